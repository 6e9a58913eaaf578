// One breadth-first search from the goal answers every board.
void solve(const Input& boards) {
    unordered_map<string, int> way_home = {{GOAL, -1}};
    queue<string> frontier;
    for (frontier.push(GOAL); !frontier.empty(); frontier.pop()) {
        for (int way = 0; way < 4; way++) {
            string next = frontier.front();
            int way_back = (way + 2) % 4;
            if (slide(next, way) && way_home.insert({next, way_back}).second) frontier.push(next);
        }
    }
    for (string board : boards) {
        if (!way_home.count(board)) {
            cout << UNSOLVABLE << '\n';
            continue;
        }
        string moves;
        for (; board != GOAL; slide(board, way_home[board])) moves += LETTERS[way_home[board]];
        cout << (WANTS_MOVES ? moves : to_string(moves.size())) << '\n';
    }
}
