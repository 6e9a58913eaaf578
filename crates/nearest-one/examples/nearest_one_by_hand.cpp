// Each cell's distance to the nearest 1, by one breadth-first search from all the 1s together.
//
// The input is `N M`, and then N rows of 0 and 1.

#include <array>
#include <iostream>
#include <optional>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

// A row and a column, counted from 0 at the top left.
using Cell = pair<int, int>;

// A distance for each cell, or -1 where the search has not been.
using Distances = vector<vector<int>>;

// Up, right, down and left, whether or not they are in the grid.
array<Cell, 4> neighbors(Cell cell) {
    auto [row, col] = cell;
    return {{{row - 1, col}, {row, col + 1}, {row + 1, col}, {row, col - 1}}};
}

// The distance from each cell to the nearest of `ones`. A cell is marked by having a distance.
Distances distances(int rows, int cols, const vector<Cell>& ones) {
    Distances distance(rows, vector<int>(cols, -1));
    queue<pair<Cell, int>> queue;
    // Every source is in the queue before the first pop, so that none has a head start.
    for (auto [row, col] : ones) {
        distance[row][col] = 0;
        queue.push({{row, col}, 0});
    }
    while (!queue.empty()) {
        auto [cell, depth] = queue.front();
        queue.pop();
        for (auto [row, col] : neighbors(cell)) {
            if (0 <= row && row < rows && 0 <= col && col < cols && distance[row][col] == -1) {
                distance[row][col] = depth + 1;
                queue.push({{row, col}, depth + 1});
            }
        }
    }
    return distance;
}

// The rest of the program reads the input and prints the answer.

// The number of rows, the number of columns, and the cells that hold a 1.
optional<tuple<int, int, vector<Cell>>> parse(istream& text) {
    int rows, cols;
    if (!(text >> rows >> cols) || rows < 1 || cols < 1) return nullopt;
    vector<Cell> ones;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            char digit;
            if (!(text >> digit) || (digit != '0' && digit != '1')) return nullopt;
            if (digit == '1') ones.push_back({row, col});
        }
    }
    if (char more; text >> more) return nullopt;
    return tuple(rows, cols, ones);
}

void print_answer(const Distances& distances) {
    for (const vector<int>& row : distances) {
        for (size_t col = 0; col < row.size(); col++) {
            cout << row[col] << (col + 1 < row.size() ? ' ' : '\n');
        }
    }
}

int main() {
    ios::sync_with_stdio(false);  // This makes large inputs and outputs much faster.
    auto matrix = parse(cin);
    if (!matrix) {
        cerr << "expected `N M`, and then N rows of M digits, each 0 or 1\n";
        return 2;
    }
    auto& [rows, cols, ones] = *matrix;
    print_answer(distances(rows, cols, ones));
}
