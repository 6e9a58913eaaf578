// The lesson's flood, with a pond's number as the mark. It gives the pond's size.
int label(const lesson::Grid& water, vector<vector<int>>& labels, lesson::Cell source, int pond) {
    vector<lesson::Cell> cells = {source};
    labels[source.first][source.second] = pond;
    for (size_t next = 0; next < cells.size(); next++) {
        for (auto [row, col] : lesson::neighbors(water, cells[next])) {
            if (labels[row][col] == 0) cells.push_back({row, col});
            labels[row][col] = pond;
        }
    }
    return cells.size();
}

void solve(const Input& field) {
    lesson::MOVES.resize(NEIGHBORS);
    lesson::Grid water;
    for (const string& row : field) {
        water.emplace_back();
        for (char cell : row) water.back().push_back(cell == WET[0]);
    }
    int rows = field.size(), cols = field[0].size(), ponds = 0;
    vector<vector<int>> labels(rows, vector<int>(cols));
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (water[row][col] && labels[row][col] == 0) {
                int size = label(water, labels, {row, col}, ++ponds);
                if (PRINT == "sizes") cout << size << '\n';
            }
            if (PRINT == "labels") cout << labels[row][col] << (col + 1 < cols ? ' ' : '\n');
        }
    }
    if (PRINT == "count") cout << ponds << '\n';
}
