void solve(const Input& maze) {
    for (int way = 4; way < NEIGHBORS; way++) lesson::MOVES.push_back({DOWN[way], RIGHT[way]});
    lesson::Grid open(maze.grid.size(), vector<bool>(maze.grid[0].size()));
    for (int row = 0; row < int(open.size()); row++) {
        for (int col = 0; col < int(open[0].size()); col++) open[row][col] = maze.is_open({row, col});
    }
    auto path = lesson::search(open, {maze.start.row, maze.start.col}, {maze.goal.row, maze.goal.col});
    if (!path) {
        cout << NO_ROUTE << '\n';
        return;
    }
    if (PRINT == "verdict") cout << "YES\n";
    if (PRINT == "verdict" || PRINT == "steps") cout << path->size() - 1 << '\n';
    if (PRINT == "cells") cout << path->size() << '\n';
    string letters;
    Cell before = maze.start;
    for (auto [row, col] : *path) {
        if (PRINT == "path") cout << row << ' ' << col << '\n';
        if (PRINT == "tuples") cout << '(' << row << ", " << col << ")\n";
        for (int way = 0; way < 4; way++) {
            if (before.after(way) == Cell{row, col}) letters += LETTERS[way];
        }
        before = {row, col};
    }
    if (PRINT == "verdict" || PRINT == "moves") cout << letters << '\n';
}
