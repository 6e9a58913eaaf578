// For A, B and C: the place from which each place gets its tile.
const int SOURCES[3][8] = {{7, 6, 5, 4, 3, 2, 1, 0}, {3, 0, 1, 2, 5, 6, 7, 4}, {0, 6, 1, 3, 4, 2, 5, 7}};

// Trying the moves in the order A, B, C finds the alphabetically first shortest sequence.
void solve(const Input& target) {
    unordered_map<string, string> moves_to = {{START, ""}};
    queue<string> frontier;
    for (frontier.push(START); !moves_to.count(target); frontier.pop()) {
        string board = frontier.front();
        for (int move = 0; move < 3; move++) {
            string next;
            for (int place : SOURCES[move]) next += board[place];
            if (moves_to.insert({next, moves_to[board] + "ABC"[move]}).second) frontier.push(next);
        }
    }
    string moves = moves_to[target];
    cout << moves.size() << '\n';
    if (!moves.empty()) cout << moves << '\n';
}
