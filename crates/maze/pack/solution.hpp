void print_cell(Cell cell) {
    if (PRINT == "path") cout << cell.row << ' ' << cell.col << '\n';
    if (PRINT == "tuples") cout << '(' << cell.row << ", " << cell.col << ")\n";
}

void solve(const Input& maze) {
    vector<vector<int>> distance = maze.distances();
    auto steps_from = [&](Cell cell) { return maze.is_open(cell) ? distance[cell.row][cell.col] : -1; };
    Cell here = maze.start;
    int steps = steps_from(here);
    if (steps == -1) {
        cout << NO_ROUTE << '\n';
        return;
    }
    if (PRINT == "verdict") cout << "YES\n" << steps << '\n';
    if (PRINT == "steps") cout << steps << '\n';
    if (PRINT == "cells") cout << steps + 1 << '\n';
    bool wants_letters = PRINT == "moves" || PRINT == "verdict";
    print_cell(here);
    while (steps-- > 0) {
        int way = 0;
        while (steps_from(here.after(way)) != steps) way++;
        here = here.after(way);
        print_cell(here);
        if (wants_letters) cout << LETTERS[way];
    }
    if (wants_letters) cout << '\n';
}
