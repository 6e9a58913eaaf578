const string LETTERS = "urdl";

// Moves the blank, unless that would take it off the board.
bool slide(string& board, int way) {
    int blank = board.find('0'), row = blank / COLS + DOWN[way], col = blank % COLS + RIGHT[way];
    if (row < 0 || row >= ROWS || col < 0 || col >= COLS) return false;
    swap(board[blank], board[row * COLS + col]);
    return true;
}

bool solves(string board, const string& moves) {
    for (char letter : moves) {
        size_t way = LETTERS.find(letter);
        if (way == string::npos || !slide(board, way)) return false;
    }
    return board == GOAL;
}

// Plays each solution. It measures -1 if it is said not to exist, and 0 if any length will do.
vector<int> measure(const Input& boards, Reader& reply) {
    vector<int> lengths;
    for (const string& board : boards) {
        if (board != GOAL && reply.take_word(UNSOLVABLE)) {
            lengths.push_back(-1);
            continue;
        }
        size_t before = reply.at;
        string moves = reply.word();
        // The letters of the only answer may be spaced.
        while (boards.size() == 1 && isgraph(reply.peek())) moves += reply.word();
        // A solved board may have an empty line, and then the word belongs to a later board.
        if (board == GOAL && !solves(board, moves)) {
            reply.at = before;
            moves = "";
        }
        require(solves(board, moves), "the moves are illegal, or do not lead to the goal");
        lengths.push_back(MUST_BE_SHORTEST ? moves.size() : 0);
    }
    return lengths;
}
