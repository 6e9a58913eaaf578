// Fault: searches from the start only, too slow when the rules branch widely.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string start, goal, a, b;
    cin >> start >> goal;
    vector<pair<string, string>> rules;
    while (cin >> a >> b) rules.push_back({a, b});
    map<string, int> dist = {{start, 0}};
    queue<string> q;
    for (q.push(start); !q.empty() && !dist.count(goal); q.pop()) {
        string word = q.front();
        int steps = dist[word];
        if (steps == 10) break;
        for (auto &rule : rules)
            for (size_t i = 0; (i = word.find(rule.first, i)) != string::npos; i++) {
                string changed = word;
                changed.replace(i, rule.first.size(), rule.second);
                if (dist.emplace(changed, steps + 1).second) q.push(changed);
            }
    }
    if (dist.count(goal)) cout << dist[goal] << endl;
    else cout << "NO ANSWER!" << endl;
}
