// USACO reads and writes files.
#include <bits/stdc++.h>
using namespace std;

int from[3][8] = {{7, 6, 5, 4, 3, 2, 1, 0}, {3, 0, 1, 2, 5, 6, 7, 4}, {0, 6, 1, 3, 4, 2, 5, 7}};

int main() {
    freopen("msquare.in", "r", stdin);
    freopen("msquare.out", "w", stdout);
    string target(8, ' ');
    for (char &c : target) cin >> c;
    map<string, string> path = {{"12345678", ""}};
    queue<string> q;
    for (q.push("12345678"); !path.count(target); q.pop())
        for (int k = 0; k < 3; k++) {
            string board;
            for (int i : from[k]) board += q.front()[i];
            if (path.emplace(board, path[q.front()] + "ABC"[k]).second) q.push(board);
        }
    cout << path[target].size() << endl;
    if (!path[target].empty()) cout << path[target] << endl;
}
