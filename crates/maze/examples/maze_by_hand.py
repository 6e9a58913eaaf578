"""A shortest path through a maze, by breadth-first search.

The input is `n` or `n m` on a line, and then n rows of 0 (open) and 1 (wall). The path goes from
the top left to the bottom right.
"""

import sys
from collections import deque
from typing import Optional

# A row and a column, counted from 0 at the top left.
Cell = tuple[int, int]
Grid = list[list[bool]]
# The fewest moves from the start to each cell, or `None` where the search has not been.
Depths = list[list[Optional[int]]]

# Each move as (rows down, columns right): up, right, down and left.
MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def neighbors(is_open: Grid, cell: Cell) -> list[Cell]:
    """The open cells that are one move away from this one."""
    rows, cols = len(is_open), len(is_open[0])
    found = []
    for down, right in MOVES:
        row, col = cell[0] + down, cell[1] + right
        # Python would take an index of -1 for the far side of the grid, so test both ends.
        if 0 <= row < rows and 0 <= col < cols and is_open[row][col]:
            found.append((row, col))
    return found


def search(is_open: Grid, start: Cell, goal: Cell) -> Optional[list[Cell]]:
    """A shortest path with both of its ends, or `None` if there is no path."""
    depths: Depths = [[None] * len(row) for row in is_open]
    queue: deque[tuple[Cell, int]] = deque()
    if is_open[start[0]][start[1]]:
        depths[start[0]][start[1]] = 0
        queue.append((start, 0))
    while queue:
        cell, depth = queue.popleft()
        if cell == goal:
            return read_back(is_open, depths, goal, depth)
        for row, col in neighbors(is_open, cell):
            # Having a depth is the mark. The first depth that a cell is given is the least.
            if depths[row][col] is None:
                depths[row][col] = depth + 1
                queue.append(((row, col), depth + 1))
    return None


def read_back(is_open: Grid, depths: Depths, goal: Cell, steps: int) -> list[Cell]:
    """Walks back from a goal of depth `steps`, always to the first neighbor of one less depth."""
    path = [goal]
    for depth in reversed(range(steps)):
        for row, col in neighbors(is_open, path[-1]):
            if depths[row][col] == depth:
                path.append((row, col))
                break
    path.reverse()
    return path


def parse(text: str) -> Optional[Grid]:
    """The rows of the maze, with `True` for an open cell, or `None` if the text is not a maze."""
    header, _, body = text.strip().partition("\n")
    sizes, cells = header.split(), "".join(body.split())
    if not cells or set(cells) - set("01") or not all(size.isdecimal() for size in sizes):
        return None
    # The last number of the header is also its first when the maze is square.
    rows, cols = int(sizes[0]), int(sizes[-1])
    if len(cells) != rows * cols:
        return None
    return [[cell == "0" for cell in cells[row * cols : (row + 1) * cols]] for row in range(rows)]


def print_answer(path: Optional[list[Cell]]) -> None:
    # Printing once is much faster than printing each line of a long path.
    print("-1" if path is None else "\n".join(f"{row} {col}" for row, col in path))


def main() -> None:
    # This encoding skips the byte order mark that Windows may put before the text.
    is_open = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    if is_open is None:
        print("expected a maze of 0 and 1, in the format at the top of this program", file=sys.stderr)
        sys.exit(2)
    goal = (len(is_open) - 1, len(is_open[0]) - 1)
    print_answer(search(is_open, (0, 0), goal))


if __name__ == "__main__":
    main()
