// Fault: max(n, m) stands for infinity, but distances reach n + m - 2.
#include <bits/stdc++.h>
using namespace std;

int d[1005][1005];

int main() {
    int n, m;
    cin >> n >> m;
    for (int r = 0; r <= n + 1; r++) fill(d[r], d[r] + m + 2, max(n, m));
    for (int r = 1; r <= n; r++) {
        string row;
        cin >> row;
        for (int c = 1; c <= m; c++)
            d[r][c] = row[c - 1] == '1' ? 0 : min(d[r - 1][c], d[r][c - 1]) + 1;
    }
    for (int r = n; r >= 1; r--)
        for (int c = m; c >= 1; c--)
            d[r][c] = min({d[r][c], d[r + 1][c] + 1, d[r][c + 1] + 1});
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= m; c++) printf("%d ", d[r][c]);
        puts("");
    }
}
