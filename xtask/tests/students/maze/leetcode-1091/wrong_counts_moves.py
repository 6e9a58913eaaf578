class Solution(object):
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        queue = collections.deque([(0, 0, 1)])
        while queue:
            r, c, cells = queue.popleft()
            if 0 <= r < n and 0 <= c < n and grid[r][c] == 0:
                if r == c == n - 1:
                    return cells - 1
                grid[r][c] = 1
                queue.extend((r + dr, c + dc, cells + 1) for dr, dc in product((-1, 0, 1), repeat=2))
        return -1
