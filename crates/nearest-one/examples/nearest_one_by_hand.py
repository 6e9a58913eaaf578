"""Each cell's distance to the nearest 1, by one breadth-first search from all the 1s together.

The input is `N M`, and then N rows of 0 and 1.
"""

import sys
from collections import deque
from typing import Optional

# A row and a column, counted from 0 at the top left.
Cell = tuple[int, int]
# A distance for each cell, or -1 where the search has not been.
Distances = list[list[int]]


def distances(rows: int, cols: int, ones: list[Cell]) -> Distances:
    """The distance from each cell to the nearest of `ones`. Having a distance is the mark."""
    distance = [[-1] * cols for _ in range(rows)]
    queue: deque[tuple[Cell, int]] = deque()
    # Every source is in the queue before the first pop, so that none has a head start.
    for row, col in ones:
        distance[row][col] = 0
        queue.append(((row, col), 0))
    while queue:
        cell, depth = queue.popleft()
        for row, col in neighbors(cell):
            if 0 <= row < rows and 0 <= col < cols and distance[row][col] == -1:
                distance[row][col] = depth + 1
                queue.append(((row, col), depth + 1))
    return distance


def neighbors(cell: Cell) -> list[Cell]:
    """Up, right, down and left, whether or not they are in the grid."""
    row, col = cell
    return [(row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1)]


def parse(text: str) -> Optional[tuple[int, int, list[Cell]]]:
    """The number of rows, the number of columns, and the cells that hold a 1."""
    words = text.split()
    digits = "".join(words[2:])
    if not digits or set(digits) - set("01") or not (words[0] + words[1]).isdecimal():
        return None
    rows, cols = int(words[0]), int(words[1])
    if len(digits) != rows * cols:
        return None
    return rows, cols, [divmod(at, cols) for at, digit in enumerate(digits) if digit == "1"]


def print_answer(distances: Distances) -> None:
    for row in distances:
        print(" ".join(map(str, row)))


def main() -> None:
    # This encoding skips the byte order mark that Windows may put before the text.
    matrix = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    if matrix is None:
        print("expected `N M`, and then N rows of M digits, each 0 or 1", file=sys.stderr)
        sys.exit(2)
    rows, cols, ones = matrix
    print_answer(distances(rows, cols, ones))


if __name__ == "__main__":
    main()
