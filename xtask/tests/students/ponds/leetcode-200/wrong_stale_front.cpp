class Solution {
public:
    int numIslands(vector<vector<char>>& grid) {
        int n = grid.size(), m = grid[0].size(), count = 0, d[] = {0, 1, 0, -1, 0};
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) {
                if (grid[i][j] != '1') continue;
                count++;
                queue<pair<int, int>> q;
                q.push({i, j});
                grid[i][j] = '0';
                while (!q.empty()) {
                    auto& [r, c] = q.front();
                    q.pop();
                    for (int k = 0; k < 4; k++) {
                        int y = r + d[k], x = c + d[k + 1];
                        if (y < 0 || x < 0 || y >= n || x >= m || grid[y][x] != '1') continue;
                        grid[y][x] = '0';
                        q.push({y, x});
                    }
                }
            }
        return count;
    }
};
