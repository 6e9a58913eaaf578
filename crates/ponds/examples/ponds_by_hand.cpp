// The number of ponds in a field, by flood fill.
//
// The input is `N M`, and then N rows of `W` (water) and `.` (dry land).

#include <iostream>
#include <optional>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// A row and a column, counted from 0 at the top left.
using Cell = pair<int, int>;
using Grid = vector<vector<bool>>;

// Each move as (rows down, columns right): four across an edge, then four across a corner.
const vector<Cell> MOVES = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, 1}, {1, 1}, {1, -1}, {-1, -1}};

// The wet cells that are one move away from this one.
vector<Cell> neighbors(const Grid& water, Cell cell) {
    int rows = water.size(), cols = water[0].size();
    vector<Cell> found;
    for (auto [down, right] : MOVES) {
        int row = cell.first + down, col = cell.second + right;
        if (0 <= row && row < rows && 0 <= col && col < cols && water[row][col]) {
            found.push_back({row, col});
        }
    }
    return found;
}

// Marks every cell of the pond in which `source` lies.
void flood(const Grid& water, Grid& marked, Cell source) {
    queue<Cell> queue;
    marked[source.first][source.second] = true;
    queue.push(source);
    while (!queue.empty()) {
        Cell cell = queue.front();
        queue.pop();
        for (auto [row, col] : neighbors(water, cell)) {
            if (!marked[row][col]) {
                // A cell is marked as it joins the queue, so that it cannot join twice.
                marked[row][col] = true;
                queue.push({row, col});
            }
        }
    }
}

// A wet cell that no flood has marked lies in a pond that has not been counted.
int count_ponds(const Grid& water) {
    int rows = water.size(), cols = water[0].size();
    Grid marked(rows, vector<bool>(cols, false));
    int ponds = 0;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (water[row][col] && !marked[row][col]) {
                flood(water, marked, {row, col});
                ponds += 1;
            }
        }
    }
    return ponds;
}

// The rest of the program reads the input and prints the answer.

// The rows of the field, with `true` for water, or nothing if the text is not a field.
optional<Grid> parse(istream& text) {
    size_t rows, cols;
    if (!(text >> rows >> cols)) return nullopt;
    Grid water;
    for (string word; text >> word;) {
        if (word.size() != cols || word.find_first_not_of("W.") != string::npos) return nullopt;
        water.emplace_back();
        for (char symbol : word) water.back().push_back(symbol == 'W');
    }
    if (rows == 0 || water.size() != rows) return nullopt;
    return water;
}

int main() {
    optional<Grid> water = parse(cin);
    if (!water) {
        cerr << "expected `N M`, and then N rows of M characters, each `W` or `.`\n";
        return 2;
    }
    cout << count_ponds(*water) << '\n';
}
