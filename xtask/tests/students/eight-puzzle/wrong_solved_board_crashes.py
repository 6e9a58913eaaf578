# Fault: assumes at least one move, and crashes on a solved board.
from collections import deque

GOAL = "12345678x"


def main() -> None:
    start = "".join(input().split())
    tiles = start.replace("x", "")
    if sum(a > b for i, a in enumerate(tiles) for b in tiles[i:]) % 2:
        print("unsolvable")
        return
    path = {start: ""}
    queue = deque([start])
    while True:
        board = queue.popleft()
        r, c = divmod(board.index("x"), 3)
        for move, a, b in ("u", r - 1, c), ("d", r + 1, c), ("l", r, c - 1), ("r", r, c + 1):
            if 0 <= a < 3 and 0 <= b < 3:
                tile = board[3 * a + b]
                new = board.replace("x", "_").replace(tile, "x").replace("_", tile)
                if new not in path:
                    path[new] = path[board] + move
                    if new == GOAL:
                        print(path[new])
                        return
                    queue.append(new)


main()
