// Plain search, trying left, right, down, up.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string start(9, ' '), goal = "12345678x";
    for (char &c : start) cin >> c;
    int shift[] = {-1, 1, 3, -3};
    unordered_map<string, string> path = {{start, ""}};
    queue<string> q;
    for (q.push(start); !q.empty() && !path.count(goal); q.pop()) {
        string board = q.front(), moves = path[board];
        int blank = board.find('x');
        for (int k = 0; k < 4; k++) {
            int to = blank + shift[k];
            if (to < 0 || to > 8) continue;
            if (k < 2 && to / 3 != blank / 3) continue;
            swap(board[blank], board[to]);
            if (path.emplace(board, moves + "lrdu"[k]).second) q.push(board);
            swap(board[blank], board[to]);
        }
    }
    cout << (path.count(goal) ? path[goal] : "unsolvable") << endl;
}
