Cell read_cell(Reader& reply) {
    bool is_tuple = PRINT == "tuples";
    reply.expect(is_tuple ? "(" : "");
    int row = reply.number(0, LONGEST_SIDE);
    reply.expect(is_tuple ? "," : "");
    int col = reply.number(0, LONGEST_SIDE);
    reply.expect(is_tuple ? ")" : "");
    return {row, col};
}

// Walks the route, and gives its number of steps, or -1 if the reply says that there is none.
vector<int> measure(const Input& maze, Reader& reply) {
    if (reply.take_word(NO_ROUTE)) return {-1};
    bool has_letters = PRINT == "moves" || PRINT == "verdict";
    int stated = 0, steps = 0;
    if (PRINT == "verdict") {
        require(reply.take_word("YES"), "the first word must be YES or NO");
        stated = reply.number(0, LONGEST_SIDE * LONGEST_SIDE);
    }
    Cell here = has_letters ? maze.start : read_cell(reply);
    require(here == maze.start && maze.is_open(here), "the route does not begin at an open start");
    for (; !reply.ended(); steps++) {
        Cell next = has_letters ? here.after(LETTERS.find(reply.symbol(LETTERS))) : read_cell(reply);
        int way = 0;
        while (way < NEIGHBORS && !(here.after(way) == next)) way++;
        require(way < NEIGHBORS, "a step goes to a cell that is no neighbor");
        require(maze.is_open(next), "a step goes into a wall or out of the maze");
        here = next;
    }
    require(here == maze.goal, "the route does not end at the goal");
    require(PRINT != "verdict" || steps == stated, "the length is not the number of letters");
    return {steps};
}
