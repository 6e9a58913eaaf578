// Recursive flood fill. It needs the large stack that judges give.
#include <bits/stdc++.h>
using namespace std;

int n, m;
char g[1005][1005];

void flood(int r, int c) {
    g[r][c] = '.';
    for (int a = r - 1; a <= r + 1; a++)
        for (int b = c - 1; b <= c + 1; b++)
            if (g[a][b] == 'W') flood(a, b);
}

int main() {
    cin >> n >> m;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) cin >> g[r][c];
    int ponds = 0;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++)
            if (g[r][c] == 'W') flood(r, c), ponds++;
    cout << ponds << endl;
}
