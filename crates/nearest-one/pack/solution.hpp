// One breadth-first search that starts from all the sources at once.
void print_distances(const Matrix& matrix) {
    int rows = matrix.size(), cols = matrix[0].size();
    vector<vector<int>> distance(rows, vector<int>(cols, -1));
    queue<pair<int, int>> frontier;
    auto visit = [&](int row, int col, int steps) {
        if (!is_inside(matrix, row, col) || distance[row][col] != -1) return;
        distance[row][col] = steps;
        frontier.push({row, col});
    };
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (matrix[row][col] == SOURCE[0]) visit(row, col, 0);
        }
    }
    for (; !frontier.empty(); frontier.pop()) {
        int row = frontier.front().first, col = frontier.front().second;
        for (int way = 0; way < 4; way++) visit(row + DOWN[way], col + RIGHT[way], distance[row][col] + 1);
    }
    for (int row = 0; row < rows; row++) {
        if (PRINTS_ARRAY) cout << (row == 0 ? "[[" : "],[");
        for (int col = 0; col < cols; col++) {
            if (col > 0) cout << (PRINTS_ARRAY ? ',' : ' ');
            cout << distance[row][col];
        }
        if (!PRINTS_ARRAY) cout << '\n';
    }
    if (PRINTS_ARRAY) cout << "]]\n";
}

void solve(const Input& matrices) {
    for (const Matrix& matrix : matrices) print_distances(matrix);
}
