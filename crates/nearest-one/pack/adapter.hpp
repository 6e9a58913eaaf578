// For each cell, the source that its wave came from: that of any neighbor with a smaller distance.
vector<vector<lesson::Cell>> sources_of(const Matrix& matrix, const lesson::Distances& distance) {
    int rows = matrix.size(), cols = matrix[0].size();
    vector<vector<lesson::Cell>> layers(rows + cols), source(rows, vector<lesson::Cell>(cols));
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) layers[distance[row][col]].push_back({row, col});
    }
    for (int depth = 0; depth < rows + cols; depth++) {
        for (lesson::Cell cell : layers[depth]) {
            lesson::Cell& own = source[cell.first][cell.second] = cell;
            for (auto [row, col] : lesson::neighbors(cell)) {
                if (is_inside(matrix, row, col) && distance[row][col] < depth) own = source[row][col];
            }
        }
    }
    return source;
}

void solve(const Input& matrices) {
    for (const Matrix& matrix : matrices) {
        int rows = matrix.size(), cols = matrix[0].size();
        vector<lesson::Cell> ones;
        for (int at = 0; at < rows * cols; at++) {
            if (matrix[at / cols][at % cols] == SOURCE[0]) ones.push_back({at / cols, at % cols});
        }
        auto distance = lesson::distances(rows, cols, ones);
        auto source = sources_of(matrix, distance);
        for (int row = 0; row < rows; row++) {
            if (PRINTS_ARRAY) cout << (row == 0 ? "[[" : "],[");
            for (int col = 0; col < cols; col++) {
                if (col > 0) cout << (PRINTS_ARRAY ? ',' : ' ');
                if (PRINTS_SOURCES) cout << source[row][col].first << ',' << source[row][col].second;
                if (!PRINTS_SOURCES) cout << distance[row][col];
            }
            if (!PRINTS_ARRAY) cout << '\n';
        }
        if (PRINTS_ARRAY) cout << "]]\n";
    }
}
