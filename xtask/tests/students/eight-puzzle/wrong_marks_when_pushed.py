import heapq
import sys

GOAL = "12345678x"


def estimate(board):
    homes = ((at, GOAL.index(tile)) for at, tile in enumerate(board) if tile != "x")
    return sum(abs(at // 3 - home // 3) + abs(at % 3 - home % 3) for at, home in homes)


def solve(start):
    tiles = start.replace("x", "")
    if sum(a > b for i, a in enumerate(tiles) for b in tiles[i:]) % 2:
        return "unsolvable"
    seen, heap = {start}, [(0, start, "")]
    while True:
        _, board, moves = heapq.heappop(heap)
        if board == GOAL:
            return moves
        blank = board.index("x")
        for letter, down, right in ("u", -1, 0), ("r", 0, 1), ("d", 1, 0), ("l", 0, -1):
            row, col = blank // 3 + down, blank % 3 + right
            if 0 <= row < 3 and 0 <= col < 3:
                cells = list(board)
                cells[blank], cells[row * 3 + col] = cells[row * 3 + col], "x"
                after = "".join(cells)
                if after not in seen:
                    seen.add(after)
                    heapq.heappush(heap, (len(moves) + 1 + estimate(after), after, moves + letter))


print(solve("".join(sys.stdin.read().split())))
