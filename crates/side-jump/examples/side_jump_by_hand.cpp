// The fewest jumps that take the frog to the end of the road, by 0-1 BFS.
//
// The input is a count, and then a value for each point: 0, or the blocked lane from 1 to 3.

#include <array>
#include <climits>
#include <deque>
#include <iostream>
#include <optional>
#include <tuple>
#include <vector>
using namespace std;

// `blocked[point]` is the lane that is blocked there, or 0.
int fewest_jumps(const vector<int>& blocked) {
    int points = blocked.size();
    // The least cost found so far for each point and lane. There is no lane 0.
    vector<array<int, 4>> best(points, {INT_MAX, INT_MAX, INT_MAX, INT_MAX});
    best[0][2] = 0;
    deque<tuple<int, int, int>> deque = {{0, 2, 0}};
    // Two points in a row block at most two lanes, so the third leads on and the deque never empties.
    while (true) {
        auto [point, lane, cost] = deque.front();
        deque.pop_front();
        // This entry is stale if a cheaper way was found while it waited.
        if (cost > best[point][lane]) continue;
        if (point + 1 == points) return cost;
        // A run is free, so it goes to the front.
        if (blocked[point + 1] != lane && cost < best[point + 1][lane]) {
            best[point + 1][lane] = cost;
            deque.push_front({point + 1, lane, cost});
        }
        // A jump costs 1, so it goes to the back.
        for (int other : {1, 2, 3}) {
            if (blocked[point] != other && cost + 1 < best[point][other]) {
                best[point][other] = cost + 1;
                deque.push_back({point, other, cost + 1});
            }
        }
    }
}

// The rest of the program reads the input and prints the answer.

optional<vector<int>> parse(istream& text) {
    vector<int> blocked;
    for (int number; text >> number;) blocked.push_back(number);
    if (!text.eof() || blocked.empty()) return nullopt;
    // A road starts with 0, so anything else is a count: of the points, or of the gaps between them.
    if (size_t count = blocked[0]; count != 0) {
        blocked.erase(blocked.begin());
        if (count != blocked.size() && count + 1 != blocked.size()) return nullopt;
    }
    if (blocked.empty() || blocked.front() != 0 || blocked.back() != 0) return nullopt;
    for (int lane : blocked) {
        if (lane < 0 || lane > 3) return nullopt;
    }
    return blocked;
}

int main() {
    optional<vector<int>> blocked = parse(cin);
    if (!blocked) {
        cerr << "expected a count, and then values from 0 to 3, with 0 at both ends\n";
        return 2;
    }
    cout << fewest_jumps(*blocked) << '\n';
}
