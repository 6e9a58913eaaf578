// Fault: the queue holds N cells, not N squared.
#include <bits/stdc++.h>
using namespace std;

const int N = 1005;
int n, wall[N][N], came[N][N];
int dr[] = {0, 1, 0, -1, 0}, dc[] = {0, 0, -1, 0, 1};
pair<int, int> q[N];

int main() {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &wall[r][c]);
    int head = 0, tail = 1;
    wall[0][0] = 1;
    while (head < tail) {
        int r = q[head].first, c = q[head].second;
        head++;
        for (int k = 1; k <= 4; k++) {
            int a = r + dr[k], b = c + dc[k];
            if (a < 0 || b < 0 || a >= n || b >= n || wall[a][b]) continue;
            wall[a][b] = 1;
            came[a][b] = k;
            q[tail++] = {a, b};
        }
    }
    vector<pair<int, int>> path;
    for (int r = n - 1, c = n - 1; came[r][c];) {
        path.push_back({r, c});
        int k = came[r][c];
        r -= dr[k], c -= dc[k];
    }
    path.push_back({0, 0});
    reverse(path.begin(), path.end());
    for (auto p : path) printf("%d %d\n", p.first, p.second);
}
