void solve(const Input& tiles) {
    lesson::Board target;
    for (int place = 0; place < 8; place++) {
        lesson::START[place] = START[place] - '0';
        target[place] = tiles[place] - '0';
    }
    string letters = *lesson::search(target);
    if (WANTS_STEPS) cout << letters.size() << '\n';
    if (WANTS_MOVES) cout << letters << '\n';
}
