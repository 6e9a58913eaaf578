// The boards, each as its tiles row by row, with 0 for the blank.
using Input = vector<string>;

string read_board(Reader& in) {
    string board;
    if (LAYOUT == "array") {
        vector<string> rows = in.array(max(ROWS, COLS), GOAL);
        require(int(rows.size()) == ROWS, "the number of rows is wrong");
        for (const string& row : rows) board += row;
    } else if (LAYOUT == "digits") {
        board = in.grid(1, ROWS * COLS, GOAL)[0];
    } else {
        board = in.grid(1, ROWS * COLS, "12345678x", " ")[0];
        replace(board.begin(), board.end(), 'x', '0');
    }
    require(board.size() == GOAL.size(), "the number of tiles is wrong");
    require(is_permutation(board.begin(), board.end(), GOAL.begin()), "a tile is missing");
    return board;
}

Input read_input(Reader& in) {
    Input boards;
    do boards.push_back(read_board(in));
    while (LAYOUT == "batch" && !in.ended());
    return boards;
}
