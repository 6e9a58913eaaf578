const string LETTERS = "URDL";

struct Cell {
    int row, col;
    Cell after(int way) const { return {row + DOWN[way], col + RIGHT[way]}; }
    bool operator==(Cell other) const { return row == other.row && col == other.col; }
};

struct Input {
    vector<string> grid;
    Cell start, goal;

    bool is_open(Cell cell) const {
        if (!is_inside(grid, cell.row, cell.col)) return false;
        return grid[cell.row][cell.col] != '1' && grid[cell.row][cell.col] != '#';
    }

    // Each cell's distance to the goal, or -1, by breadth-first search.
    vector<vector<int>> distances() const {
        vector<vector<int>> distance(grid.size(), vector<int>(grid[0].size(), -1));
        queue<Cell> frontier;
        auto visit = [&](Cell cell, int steps) {
            if (!is_open(cell) || distance[cell.row][cell.col] != -1) return;
            distance[cell.row][cell.col] = steps;
            frontier.push(cell);
        };
        for (visit(goal, 0); !frontier.empty(); frontier.pop()) {
            Cell cell = frontier.front();
            for (int way = 0; way < NEIGHBORS; way++) visit(cell.after(way), distance[cell.row][cell.col] + 1);
        }
        return distance;
    }
};

Cell find_only(const vector<string>& grid, char mark) {
    vector<Cell> found;
    for (int row = 0; row < int(grid.size()); row++) {
        for (int col = 0; col < int(grid[0].size()); col++) {
            if (grid[row][col] == mark) found.push_back({row, col});
        }
    }
    require(found.size() == 1, "there must be one A and one B");
    return found[0];
}

Input read_input(Reader& in) {
    vector<string> grid;
    if (LAYOUT == "drawn") {
        grid = in.sized_grid(LONGEST_SIDE, ".#AB");
        return {grid, find_only(grid, 'A'), find_only(grid, 'B')};
    } else if (LAYOUT == "array") {
        grid = in.array(LONGEST_SIDE, "01");
        require(grid.size() == grid[0].size(), "the maze must be square");
    } else if (LAYOUT == "rectangle") {
        grid = in.sized_grid(LONGEST_SIDE, "01", " ");
    } else if (LAYOUT == "square") {
        int side = in.number(1, LONGEST_SIDE);
        in.expect("\n");
        grid = in.grid(side, side, "01", " ");
    } else {
        grid = in.grid(LONGEST_SIDE, LONGEST_SIDE, "01", " ");
    }
    Input maze = {grid, {0, 0}, {int(grid.size()) - 1, int(grid[0].size()) - 1}};
    require(LAYOUT == "array" || maze.distances()[0][0] != -1, "the maze must have a route");
    return maze;
}
