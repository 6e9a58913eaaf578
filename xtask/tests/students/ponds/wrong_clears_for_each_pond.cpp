// Fault: clears the whole table for each pond, too slow when there are many.
#include <bits/stdc++.h>
using namespace std;

int n, m;
char g[1005][1005];
int seen[1005][1005];

void flood(int row, int col) {
    memset(seen, 0, sizeof seen);
    queue<pair<int, int>> q;
    q.push({row, col});
    seen[row][col] = 1;
    while (!q.empty()) {
        int r = q.front().first, c = q.front().second;
        q.pop();
        g[r][c] = '.';
        for (int a = max(r - 1, 0); a <= min(r + 1, n - 1); a++)
            for (int b = max(c - 1, 0); b <= min(c + 1, m - 1); b++)
                if (g[a][b] == 'W' && !seen[a][b]) {
                    seen[a][b] = 1;
                    q.push({a, b});
                }
    }
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) cin >> g[r][c];
    int ponds = 0;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (g[r][c] == 'W') flood(r, c), ponds++;
    cout << ponds << endl;
}
