"""A shortest solution of the eight puzzle, by A*.

The input is the nine tiles row by row, with `x` for the blank.
"""

import heapq
import sys
from itertools import combinations
from typing import Optional

# The tiles row by row: cell `at` is in row `at // COLS` and column `at % COLS`.
Board = str

ROWS = 3
COLS = 3
BLANK = "x"
GOAL: Board = "12345678x"


def cell_of(tile: str, board: Board) -> int:
    return board.index(tile)


def estimate(board: Board) -> int:
    """The Manhattan distance: the rows and columns between each tile and its home, added up."""
    total = 0
    # The blank is not a tile.
    for tile in board.replace(BLANK, ""):
        at, home = cell_of(tile, board), cell_of(tile, GOAL)
        total += abs(at // COLS - home // COLS) + abs(at % COLS - home % COLS)
    return total


def inversions(board: Board) -> int:
    """How many pairs of tiles are out of order."""
    return sum(later < tile for tile, later in combinations(board.replace(BLANK, ""), 2))


def is_solvable(board: Board) -> bool:
    """No move changes whether the inversions are even or odd in number."""
    return inversions(board) % 2 == inversions(GOAL) % 2


def slides(board: Board) -> list[tuple[str, Board]]:
    """Each move of the blank, and the board that it makes."""
    blank = cell_of(BLANK, board)
    boards = []
    for letter, down, right in [("u", -1, 0), ("d", 1, 0), ("l", 0, -1), ("r", 0, 1)]:
        row, col = blank // COLS + down, blank % COLS + right
        if 0 <= row < ROWS and 0 <= col < COLS:
            tiles, other = list(board), row * COLS + col
            tiles[blank], tiles[other] = tiles[other], tiles[blank]
            boards.append((letter, "".join(tiles)))
    return boards


def shortest_moves(start: Board) -> Optional[str]:
    fewest = {start: 0}
    # `heapq` keeps a list in such an order that its least entry is quick to pop.
    queue = [(estimate(start), start, "")]
    while queue:
        _, board, moves = heapq.heappop(queue)
        if board == GOAL:
            return moves
        if len(moves) > fewest[board]:
            continue  # A shorter way to this board was found while this entry waited.
        for letter, after in slides(board):
            depth = len(moves) + 1
            if after not in fewest or depth < fewest[after]:
                fewest[after] = depth
                heapq.heappush(queue, (depth + estimate(after), after, moves + letter))
    return None


def parse(text: str) -> Optional[Board]:
    tiles = "".join(text.split())
    return tiles if sorted(tiles) == sorted(GOAL) else None


def print_answer(moves: Optional[str]) -> None:
    print("unsolvable" if moves is None else moves)


def main() -> None:
    # This encoding skips the byte order mark that Windows may put before the text.
    start = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    if start is None:
        print("expected the tiles 1 to 8 and the blank x, once each", file=sys.stderr)
        sys.exit(2)
    print_answer(shortest_moves(start) if is_solvable(start) else None)


if __name__ == "__main__":
    main()
