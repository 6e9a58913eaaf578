"""The number of ponds in a field, by flood fill.

The input is `N M`, and then N rows of `W` (water) and `.` (dry land).
"""

import sys
from collections import deque
from typing import Optional

# A row and a column, counted from 0 at the top left.
Cell = tuple[int, int]
Grid = list[list[bool]]

# Each move as (rows down, columns right): four across an edge, then four across a corner.
MOVES = [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, 1), (1, 1), (1, -1), (-1, -1)]


def neighbors(water: Grid, cell: Cell) -> list[Cell]:
    """The wet cells that are one move away from this one."""
    rows, cols = len(water), len(water[0])
    found = []
    for down, right in MOVES:
        row, col = cell[0] + down, cell[1] + right
        # Python would take an index of -1 for the far side of the grid, so test both ends.
        if 0 <= row < rows and 0 <= col < cols and water[row][col]:
            found.append((row, col))
    return found


def flood(water: Grid, marked: Grid, source: Cell) -> None:
    """Marks every cell of the pond in which `source` lies."""
    marked[source[0]][source[1]] = True
    queue = deque([source])
    while queue:
        cell = queue.popleft()
        for row, col in neighbors(water, cell):
            if not marked[row][col]:
                # A cell is marked as it joins the queue, so that it cannot join twice.
                marked[row][col] = True
                queue.append((row, col))


def count_ponds(water: Grid) -> int:
    """A wet cell that no flood has marked lies in a pond that has not been counted."""
    rows, cols = len(water), len(water[0])
    marked = [[False] * cols for _ in range(rows)]
    ponds = 0
    for row in range(rows):
        for col in range(cols):
            if water[row][col] and not marked[row][col]:
                flood(water, marked, (row, col))
                ponds += 1
    return ponds


def parse(text: str) -> Optional[Grid]:
    """The rows of the field, with `True` for water, or `None` if the text is not a field."""
    words = text.split()
    header, lines = words[:2], words[2:]
    if not lines or header != [str(len(lines)), str(len(lines[0]))]:
        return None
    if any(len(line) != len(lines[0]) or set(line) - set("W.") for line in lines):
        return None
    return [[symbol == "W" for symbol in line] for line in lines]


def main() -> None:
    # This encoding skips the byte order mark that Windows may put before the text.
    water = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    if water is None:
        print("expected `N M`, and then N rows of M characters, each `W` or `.`", file=sys.stderr)
        sys.exit(2)
    print(count_ponds(water))


if __name__ == "__main__":
    main()
