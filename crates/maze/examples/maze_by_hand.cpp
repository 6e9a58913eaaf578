// A shortest path through a maze, by breadth-first search.
//
// The input is `n` or `n m` on a line, and then n rows of 0 (open) and 1 (wall). The path goes from
// the top left to the bottom right.

#include <algorithm>
#include <iostream>
#include <optional>
#include <queue>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

// A row and a column, counted from 0 at the top left.
using Cell = pair<int, int>;
using Grid = vector<vector<bool>>;
using Path = vector<Cell>;

// The fewest moves from the start to each cell, or -1 where the search has not been.
using Depths = vector<vector<int>>;

// Each move as (rows down, columns right): up, right, down and left.
const vector<Cell> MOVES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

// The open cells that are one move away from this one.
vector<Cell> neighbors(const Grid& open, Cell cell) {
    int rows = open.size(), cols = open[0].size();
    vector<Cell> found;
    for (auto [down, right] : MOVES) {
        int row = cell.first + down, col = cell.second + right;
        if (0 <= row && row < rows && 0 <= col && col < cols && open[row][col]) {
            found.push_back({row, col});
        }
    }
    return found;
}

// Walks back from a goal of depth `steps`, always to the first neighbor whose depth is one less.
Path read_back(const Grid& open, const Depths& depths, Cell goal, int steps) {
    Path path = {goal};
    for (int depth = steps - 1; depth >= 0; depth--) {
        for (auto [row, col] : neighbors(open, path.back())) {
            if (depths[row][col] == depth) {
                path.push_back({row, col});
                break;
            }
        }
    }
    reverse(path.begin(), path.end());
    return path;
}

// A shortest path with both of its ends, or nothing if there is no path.
optional<Path> search(const Grid& open, Cell start, Cell goal) {
    Depths depths(open.size(), vector<int>(open[0].size(), -1));
    queue<pair<Cell, int>> queue;
    if (open[start.first][start.second]) {
        depths[start.first][start.second] = 0;
        queue.push({start, 0});
    }
    while (!queue.empty()) {
        auto [cell, depth] = queue.front();
        queue.pop();
        if (cell == goal) return read_back(open, depths, goal, depth);
        for (auto [row, col] : neighbors(open, cell)) {
            // Having a depth is the mark. The first depth that a cell is given is the least.
            if (depths[row][col] == -1) {
                depths[row][col] = depth + 1;
                queue.push({{row, col}, depth + 1});
            }
        }
    }
    return nullopt;
}

// The rest of the program reads the input and prints the answer.

// The rows of the maze, with `true` for an open cell, or nothing if the text is not a maze.
optional<Grid> parse(istream& text) {
    string line;
    getline(text >> ws, line);
    istringstream header(line);
    size_t rows, cols;
    if (!(header >> rows) || rows == 0) return nullopt;
    if (!(header >> cols)) cols = rows;
    Grid open;
    for (char cell; text >> cell;) {
        if (cell != '0' && cell != '1') return nullopt;
        if (open.empty() || open.back().size() == cols) open.emplace_back();
        open.back().push_back(cell == '0');
    }
    if (open.size() != rows || open.back().size() != cols) return nullopt;
    return open;
}

void print_answer(const optional<Path>& path) {
    if (!path) {
        cout << "-1\n";
        return;
    }
    for (auto [row, col] : *path) cout << row << ' ' << col << '\n';
}

int main() {
    ios::sync_with_stdio(false);  // This makes large inputs and outputs much faster.
    optional<Grid> open = parse(cin);
    if (!open) {
        cerr << "expected a maze of 0 and 1, in the format at the top of this program\n";
        return 2;
    }
    Cell goal = {open->size() - 1, open->front().size() - 1};
    print_answer(search(*open, {0, 0}, goal));
}
