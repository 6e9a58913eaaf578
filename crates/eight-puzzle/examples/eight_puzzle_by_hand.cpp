// A shortest solution of the eight puzzle, by A*.
//
// The input is the nine tiles row by row, with `x` for the blank.

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <iostream>
#include <optional>
#include <queue>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>
using namespace std;

// The tiles row by row: cell `at` is in row `at / COLS` and column `at % COLS`.
using Board = string;

const int ROWS = 3;
const int COLS = 3;
const char BLANK = 'x';
const Board GOAL = "12345678x";

int cell_of(char tile, const Board& board) { return board.find(tile); }

// The Manhattan distance: the rows and columns between each tile and its home, added up. The
// blank is not a tile.
int estimate(const Board& board) {
    int sum = 0;
    for (char tile : board) {
        int at = cell_of(tile, board), home = cell_of(tile, GOAL);
        if (tile != BLANK) sum += abs(at / COLS - home / COLS) + abs(at % COLS - home % COLS);
    }
    return sum;
}

// How many pairs of tiles are out of order.
int inversions(const Board& board) {
    string tiles = string(board).erase(cell_of(BLANK, board), 1);
    int count = 0;
    for (size_t at = 0; at < tiles.size(); at++) {
        for (size_t later = at + 1; later < tiles.size(); later++) count += tiles[later] < tiles[at];
    }
    return count;
}

// No move changes whether the inversions are even or odd in number.
bool is_solvable(const Board& board) { return inversions(board) % 2 == inversions(GOAL) % 2; }

// Each move of the blank, and the board that it makes.
vector<pair<char, Board>> slides(const Board& board) {
    const tuple<char, int, int> steps[] = {{'u', -1, 0}, {'d', 1, 0}, {'l', 0, -1}, {'r', 0, 1}};
    int blank = cell_of(BLANK, board);
    vector<pair<char, Board>> boards;
    for (auto [letter, down, right] : steps) {
        int row = blank / COLS + down, col = blank % COLS + right;
        if (0 <= row && row < ROWS && 0 <= col && col < COLS) {
            Board next = board;
            swap(next[blank], next[row * COLS + col]);
            boards.push_back({letter, next});
        }
    }
    return boards;
}

optional<string> shortest_moves(const Board& start) {
    unordered_map<Board, int> fewest = {{start, 0}};
    // A `priority_queue` pops its greatest entry, and `greater` turns the order around.
    using Entry = tuple<int, Board, string>;
    priority_queue<Entry, vector<Entry>, greater<Entry>> queue;
    queue.push({estimate(start), start, ""});
    while (!queue.empty()) {
        auto [priority, board, moves] = queue.top();
        queue.pop();
        if (board == GOAL) return moves;
        // This entry is stale if a shorter way to its board was found while it waited.
        if (int(moves.size()) > fewest[board]) continue;
        for (auto [letter, next] : slides(board)) {
            int depth = moves.size() + 1;
            if (!fewest.count(next) || depth < fewest[next]) {
                fewest[next] = depth;
                queue.push({depth + estimate(next), next, moves + letter});
            }
        }
    }
    return nullopt;
}

// The rest of the program reads the input and prints the answer.

optional<Board> parse(istream& text) {
    Board tiles;
    for (char tile; text >> tile;) tiles += tile;
    if (!is_permutation(tiles.begin(), tiles.end(), GOAL.begin(), GOAL.end())) return nullopt;
    return tiles;
}

void print_answer(const optional<string>& moves) { cout << moves.value_or("unsolvable") << '\n'; }

int main() {
    optional<Board> start = parse(cin);
    if (!start) {
        cerr << "expected the tiles 1 to 8 and the blank x, once each\n";
        return 2;
    }
    print_answer(is_solvable(*start) ? shortest_moves(*start) : nullopt);
}
