class Solution {
    public int numIslands(char[][] grid) {
        int count = 0;
        Queue<Pair<Integer, Integer>> queue = new ArrayDeque<>();
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid[0].length; c++) {
                if (grid[r][c] == '1') count++;
                for (queue.add(new Pair<>(r, c)); !queue.isEmpty(); queue.poll()) {
                    int y = queue.peek().getKey(), x = queue.peek().getValue();
                    if (y < 0 || x < 0 || y == grid.length || x == grid[0].length || grid[y][x] != '1') continue;
                    grid[y][x] = '0';
                    for (int d = -1; d <= 1; d += 2) {
                        queue.add(new Pair<>(y + d, x));
                        queue.add(new Pair<>(y, x + d));
                    }
                }
            }
        return count;
    }
}
