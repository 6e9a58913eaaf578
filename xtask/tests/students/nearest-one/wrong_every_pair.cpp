// Fault: measures from every cell to every 1, which is quadratic.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> ones;
    for (int r = 0; r < n; r++) {
        string row;
        cin >> row;
        for (int c = 0; c < m; c++)
            if (row[c] == '1') ones.push_back({r, c});
    }
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            int best = n + m;
            for (auto p : ones) best = min(best, abs(r - p.first) + abs(c - p.second));
            printf("%d%c", ones.empty() ? -1 : best, c + 1 < m ? ' ' : '\n');
        }
}
