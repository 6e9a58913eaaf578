// Dries the pond around a cell.
void drain(Input& field, int first_row, int first_col) {
    queue<pair<int, int>> frontier;
    auto visit = [&](int row, int col) {
        if (!is_inside(field, row, col) || field[row][col] != WET[0]) return;
        field[row][col] = DRY[0];
        frontier.push({row, col});
    };
    for (visit(first_row, first_col); !frontier.empty(); frontier.pop()) {
        pair<int, int> cell = frontier.front();
        for (int way = 0; way < NEIGHBORS; way++) visit(cell.first + DOWN[way], cell.second + RIGHT[way]);
    }
}

void solve(Input field) {
    int ponds = 0;
    for (size_t row = 0; row < field.size(); row++) {
        for (size_t col = 0; col < field[row].size(); col++) {
            if (field[row][col] != WET[0]) continue;
            ponds++;
            drain(field, row, col);
        }
    }
    cout << ponds << '\n';
}
