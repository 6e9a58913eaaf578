void solve(const Input& boards) {
    lesson::ROWS = ROWS;
    lesson::COLS = COLS;
    lesson::BLANK = '0';
    lesson::GOAL = GOAL;
    for (const string& board : boards) {
        // The lesson's test holds only for an odd width. The other boards are few enough to search.
        bool may_be_solvable = COLS % 2 == 0 || lesson::is_solvable(board);
        auto moves = may_be_solvable ? lesson::shortest_moves(board) : nullopt;
        cout << (!moves ? UNSOLVABLE : WANTS_MOVES ? *moves : to_string(moves->size())) << '\n';
    }
}
