// Prints a step from `word` after which `left` more reach the goal, and gives the string that it makes.
string print_step(const Input& puzzle, const string& word, int left) {
    lesson::MOST_STEPS = left;
    for (const auto& [from, to] : puzzle.rules) {
        for (size_t at = 0; (at = word.find(from, at)) != string::npos; at++) {
            string next = string(word).replace(at, from.size(), to);
            if (!lesson::fewest_steps(next, puzzle.goal, puzzle.rules)) continue;
            cout << next << " by " << from << " -> " << to << " at " << at << '\n';
            return next;
        }
    }
    throw logic_error("a shortest way has a first step");
}

void solve(const Input& puzzle) {
    lesson::MOST_STEPS = MOST_STEPS;
    auto steps = lesson::fewest_steps(puzzle.start, puzzle.goal, puzzle.rules);
    cout << (!steps ? "NO ANSWER!" : WANTS_DERIVATION ? puzzle.start : to_string(*steps)) << '\n';
    string word = puzzle.start;
    for (int left = WANTS_DERIVATION ? steps.value_or(0) : 0; left-- > 0;) word = print_step(puzzle, word, left);
}
