# One search from all the ones at once.
from collections import deque


def main() -> None:
    n, m = map(int, input().split())
    dist = [[0 if cell == "1" else -1 for cell in input().strip()] for _ in range(n)]
    queue = deque((r, c) for r in range(n) for c in range(m) if dist[r][c] == 0)
    while queue:
        r, c = queue.popleft()
        for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= a < n and 0 <= b < m and dist[a][b] < 0:
                dist[a][b] = dist[r][c] + 1
                queue.append((a, b))
    for row in dist:
        print(" ".join(map(str, row)))


main()
