"""The fewest moves that reach a target board, by a breadth-first search whose states are boards.

The input is the target: the tiles 1 to 8, clockwise from the top left.
"""

import sys
from collections import deque
from typing import Optional

# The tiles, clockwise from the top left. A tuple can be a key of a table, and a list cannot.
Board = tuple[int, ...]
# For each board seen, the board before it and the move between them. The start has neither.
CameFrom = dict[Board, Optional[tuple[Board, str]]]

START: Board = (1, 2, 3, 4, 5, 6, 7, 8)


def moves(board: Board) -> list[tuple[str, Board]]:
    """Each move, and the board that it makes. The order A, B, C is what breaks ties.

    a board      after A      after B      after C
    a b c d      h g f e      d a b c      a g b d
    h g f e      a b c d      e h g f      h f c e
    """
    a, b, c, d, e, f, g, h = board
    return [
        ("A", (h, g, f, e, d, c, b, a)),
        ("B", (d, a, b, c, f, g, h, e)),
        ("C", (a, g, b, d, e, c, f, h)),
    ]


def search(target: Board) -> str:
    """Of the shortest sequences that lead to `target`, the first in the alphabet."""
    # A board is marked by being a key of this table.
    came_from: CameFrom = {START: None}
    queue = deque([START])
    # Every arrangement of the eight tiles can be reached, so the queue never empties.
    while True:
        board = queue.popleft()
        if board == target:
            return read_back(came_from, target)
        for letter, after in moves(board):
            if after not in came_from:
                came_from[after] = (board, letter)
                queue.append(after)


def read_back(came_from: CameFrom, board: Board) -> str:
    """The moves from the start to `board`. Following the table meets them last first."""
    letters = []
    while (step := came_from[board]) is not None:
        board, letter = step
        letters.append(letter)
    return "".join(reversed(letters))


def parse(text: str) -> Optional[Board]:
    words = text.split()
    return tuple(map(int, words)) if sorted(words) == list("12345678") else None


def print_answer(letters: str) -> None:
    print(len(letters))
    if letters:
        print(letters)


def main() -> None:
    # This encoding skips the byte order mark that Windows may put before the text.
    target = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    if target is None:
        print("expected the tiles 1 to 8, once each", file=sys.stderr)
        sys.exit(2)
    print_answer(search(target))


if __name__ == "__main__":
    main()
