// The fewest steps that turn one string into another, by a breadth-first search from both ends.
//
// The input is `start goal`, and then one rule `from to` a line.

#include <iostream>
#include <optional>
#include <string>
#include <tuple>
#include <unordered_set>
#include <utility>
#include <vector>
using namespace std;

const int MOST_STEPS = 10;

// The part to find, and what replaces it.
using Rule = pair<string, string>;

// One of the two searches. Between turns, its queue holds exactly one layer.
struct Side {
    vector<Rule> rules;
    vector<string> queue;
    unordered_set<string> seen;

    Side(string source, vector<Rule> rules) : rules(rules), queue{source}, seen{source} {}
};

// Every word that one rule, used at one place, makes of `word`.
vector<string> rewrites(const string& word, const vector<Rule>& rules) {
    vector<string> words;
    for (const auto& [from, to] : rules) {
        for (size_t at = 0; at < word.size(); at++) {
            if (word.compare(at, from.size(), from) == 0) {
                words.push_back(word.substr(0, at) + to + word.substr(at + from.size()));
            }
        }
    }
    return words;
}

optional<int> fewest_steps(const string& start, const string& goal, const vector<Rule>& rules) {
    if (start == goal) return 0;
    vector<Rule> reversed;
    for (const auto& [from, to] : rules) reversed.push_back({to, from});
    Side side(start, rules), other(goal, reversed);
    for (int steps = 1; steps <= MOST_STEPS; steps++) {
        if (other.queue.size() < side.queue.size()) swap(side, other);
        if (side.queue.empty()) return nullopt;
        // Taking the queue leaves an empty one, in which the next layer gathers.
        vector<string> layer = exchange(side.queue, {});
        for (const string& word : layer) {
            for (const string& next : rewrites(word, side.rules)) {
                if (other.seen.count(next)) return steps;
                // No turn follows the last, so its layer need not be stored.
                if (steps < MOST_STEPS && side.seen.insert(next).second) side.queue.push_back(next);
            }
        }
    }
    return nullopt;
}

// The rest of the program reads the input and prints the answer.

// The start, the goal and the rules.
optional<tuple<string, string, vector<Rule>>> parse(istream& text) {
    string start, goal;
    if (!(text >> start >> goal)) return nullopt;
    vector<Rule> rules;
    for (string from, to; text >> from;) {
        if (!(text >> to)) return nullopt;
        rules.push_back({from, to});
    }
    return tuple(start, goal, rules);
}

int main() {
    auto puzzle = parse(cin);
    if (!puzzle) {
        cerr << "expected `start goal`, and then one rule `from to` a line\n";
        return 2;
    }
    auto& [start, goal, rules] = *puzzle;
    optional<int> steps = fewest_steps(start, goal, rules);
    cout << (steps ? to_string(*steps) : "NO ANSWER!") << '\n';
}
