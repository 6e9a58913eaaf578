class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        for (auto& row : mat)
            for (int& cell : row) cell *= 1 << 20;
        for (int pass = 0; pass < 2; pass++) {
            for (size_t r = 0; r < mat.size(); r++)
                for (size_t c = 0; c < mat[r].size(); c++) {
                    if (r) mat[r][c] = min(mat[r][c], mat[r - 1][c] + 1);
                    if (c) mat[r][c] = min(mat[r][c], mat[r][c - 1] + 1);
                }
            reverse(mat.begin(), mat.end());
            for (auto& row : mat) reverse(row.begin(), row.end());
        }
        cout << "done" << endl;
        return mat;
    }
};
