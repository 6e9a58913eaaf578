#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <queue>
#include <stdexcept>
#include <string>
#include <vector>
using namespace std;

void require(bool holds, const char* complaint) {
    if (!holds) throw runtime_error(complaint);
}

// Reads a text piece by piece, and throws at the first piece that is wrong.
// An exact reader minds every space and line break. A loose one skips them.
struct Reader {
    enum Spacing { EXACT, LOOSE };
    string text;
    size_t at = 0;
    Spacing spacing;

    Reader(istream& in, Spacing spacing) : spacing(spacing) {
        require(bool(in), "a file cannot be opened");
        for (char block[4096]; in.read(block, sizeof block).gcount() > 0;) text.append(block, in.gcount());
    }

    // The next byte, or -1 at the end.
    int next() const { return at < text.size() ? (unsigned char)text[at] : -1; }

    // The first byte of the next piece.
    int peek() {
        while (spacing == LOOSE && isspace(next())) at++;
        return next();
    }

    bool ended() { return peek() == -1; }

    // Reads `mark` if it comes next.
    bool take(char mark) { return peek() == mark && ++at; }

    void expect(const string& marks) {
        for (char mark : marks) {
            if (spacing == LOOSE && isspace(mark)) continue;
            require(take(mark), "a space, a line break or a mark is missing");
        }
    }

    char symbol(const string& allowed) {
        require(!ended() && allowed.find(text[at]) != string::npos, "a character is wrong or missing");
        return text[at++];
    }

    int number(int least, int most) {
        require(isdigit(peek()), "a number is missing");
        size_t first = at;
        long long value = 0;
        while (isdigit(next()) && value <= most) value = value * 10 + (text[at++] - '0');
        require(least <= value && value <= most, "a number is out of range");
        require(!isalpha(next()), "a number runs into a word");
        require(spacing == LOOSE || text[first] != '0' || at == first + 1, "a number has a leading 0");
        return value;
    }

    // The next run of visible characters, which may be empty.
    string word() {
        string result;
        for (peek(); isgraph(next());) result += text[at++];
        return result;
    }

    // Reads `wanted` if it is the next word.
    bool take_word(const string& wanted) {
        size_t before = at;
        if (word() == wanted) return true;
        at = before;
        return false;
    }

    // Lines of symbols, with `between` between two of a line.
    vector<string> grid(int rows, int cols, const string& allowed, const string& between = "") {
        vector<string> cells(rows);
        for (string& row : cells) {
            for (int col = 0; col < cols; col++) {
                row += symbol(allowed);
                expect(col + 1 < cols ? between : "\n");
            }
        }
        return cells;
    }

    // A line such as [[0,1],[1,0]], with `quote` around each symbol.
    vector<string> array(int longest_side, const string& allowed, const string& quote = "") {
        vector<string> cells;
        expect("[");
        do {
            cells.push_back("");
            expect("[");
            do {
                expect(quote);
                cells.back() += symbol(allowed);
                expect(quote);
            } while (take(','));
            expect("]");
            require(cells.back().size() == cells[0].size(), "the rows differ in length");
        } while (take(','));
        expect("]\n");
        require(int(max(cells.size(), cells[0].size())) <= longest_side, "the array is too large");
        return cells;
    }

    // A line with the numbers of rows and columns, and then the rows.
    vector<string> sized_grid(int longest_side, const string& allowed, const string& between = "") {
        int rows = number(1, longest_side);
        expect(" ");
        int cols = number(1, longest_side);
        expect("\n");
        return grid(rows, cols, allowed, between);
    }
};

// The steps to a cell's neighbors: up, right, down, left, and then the diagonals.
const int DOWN[] = {-1, 0, 1, 0, -1, -1, 1, 1}, RIGHT[] = {0, 1, 0, -1, -1, 1, 1, -1};

bool is_inside(const vector<string>& grid, int row, int col) {
    return 0 <= row && row < int(grid.size()) && 0 <= col && col < int(grid[0].size());
}
