# Fault: pop() for popleft(), so the path may not be shortest.
from collections import deque


def main() -> None:
    n = int(input())
    grid = [input().split() for _ in range(n)]
    after = {(n - 1, n - 1): None}
    queue = deque(after)
    while queue:
        r, c = queue.pop()
        for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= a < n and 0 <= b < n and grid[a][b] == "0" and (a, b) not in after:
                after[a, b] = (r, c)
                queue.append((a, b))
    cell = (0, 0)
    while cell:
        print(*cell)
        cell = after[cell]


main()
