// The fewest moves that reach a target board, by a breadth-first search whose states are boards.
//
// The input is the target: the tiles 1 to 8, clockwise from the top left.

#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <optional>
#include <queue>
#include <string>
#include <vector>
using namespace std;

// The tiles, clockwise from the top left.
using Board = array<int, 8>;

// For each board seen, the board before it and the move between them. The start has neither.
using CameFrom = map<Board, optional<pair<Board, char>>>;

const Board START = {1, 2, 3, 4, 5, 6, 7, 8};

// Each move, and the board that it makes. The order A, B, C is what breaks ties.
//
//     a board      after A      after B      after C
//     a b c d      h g f e      d a b c      a g b d
//     h g f e      a b c d      e h g f      h f c e
vector<pair<char, Board>> moves(Board board) {
    auto [a, b, c, d, e, f, g, h] = board;
    return {
        {'A', {h, g, f, e, d, c, b, a}},
        {'B', {d, a, b, c, f, g, h, e}},
        {'C', {a, g, b, d, e, c, f, h}},
    };
}

// The moves from the start to `board`. Following the table meets them last first.
string read_back(const CameFrom& came_from, Board board) {
    string letters;
    while (came_from.at(board)) {
        auto [before, letter] = *came_from.at(board);
        letters += letter;
        board = before;
    }
    reverse(letters.begin(), letters.end());
    return letters;
}

// Of the shortest sequences that lead to `target`, the first in the alphabet.
optional<string> search(Board target) {
    // A board is marked by being a key of this table.
    CameFrom came_from = {{START, nullopt}};
    queue<Board> queue;
    queue.push(START);
    while (!queue.empty()) {
        Board board = queue.front();
        queue.pop();
        if (board == target) return read_back(came_from, target);
        for (auto [letter, next] : moves(board)) {
            if (came_from.count(next)) continue;
            came_from[next] = pair(board, letter);
            queue.push(next);
        }
    }
    return nullopt;
}

// The rest of the program reads the input and prints the answer.

optional<Board> parse(istream& text) {
    Board board = {};
    for (int& tile : board) text >> tile;
    if (char more; !text || text >> more) return nullopt;
    if (!is_permutation(board.begin(), board.end(), START.begin())) return nullopt;
    return board;
}

void print_answer(const string& letters) {
    cout << letters.size() << '\n';
    if (!letters.empty()) cout << letters << '\n';
}

int main() {
    optional<Board> target = parse(cin);
    if (!target) {
        cerr << "expected the tiles 1 to 8, once each\n";
        return 2;
    }
    // Every arrangement of the eight tiles can be reached.
    print_answer(*search(*target));
}
