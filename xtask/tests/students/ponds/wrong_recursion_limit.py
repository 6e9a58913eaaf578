# Fault: a large pond exceeds Python's recursion limit.
STEPS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def flood(grid: list[list[str]], row: int, col: int) -> None:
    grid[row][col] = "."
    for dr, dc in STEPS:
        if grid[row + dr][col + dc] == "W":
            flood(grid, row + dr, col + dc)


def main() -> None:
    n, m = map(int, input().split())
    grid = [list("." + input().strip() + ".") for _ in range(n)]
    grid = [["."] * (m + 2)] + grid + [["."] * (m + 2)]
    ponds = 0
    for r in range(1, n + 1):
        for c in range(1, m + 1):
            if grid[r][c] == "W":
                ponds += 1
                flood(grid, r, c)
    print(ponds)


main()
