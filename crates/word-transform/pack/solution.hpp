// One half of a bidirectional search.
struct Half {
    vector<Rule> rules;
    vector<string> layer;
    unordered_map<string, bool> seen;

    Half(const string& first, const vector<Rule>& rules) : rules(rules), layer{first} { seen[first] = true; }

    // Expands a whole layer, and says whether it met the other half.
    bool advance(const Half& other) {
        vector<string> next_layer;
        for (const string& word : layer) {
            for (const Rule& rule : rules) {
                for (size_t at = 0; (at = word.find(rule.first, at)) != string::npos; at++) {
                    string next = string(word).replace(at, rule.first.size(), rule.second);
                    if (other.seen.count(next)) return true;
                    if (seen.insert({next, true}).second) next_layer.push_back(next);
                }
            }
        }
        layer.swap(next_layer);
        return false;
    }
};

void solve(const Input& puzzle) {
    vector<Rule> reversed;
    for (const Rule& rule : puzzle.rules) reversed.push_back({rule.second, rule.first});
    Half forward(puzzle.start, puzzle.rules), backward(puzzle.goal, reversed);
    int steps = 0;
    bool met = puzzle.start == puzzle.goal;
    for (; !met && steps < MOST_STEPS; steps++) {
        bool is_forward_smaller = forward.layer.size() <= backward.layer.size();
        met = is_forward_smaller ? forward.advance(backward) : backward.advance(forward);
    }
    cout << (met ? to_string(steps) : "NO ANSWER!") << '\n';
}
