package leetcode.medium;

public class Solution {
    public int[][] updateMatrix(int[][] mat) {
        Deque<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < mat.length; r++)
            for (int c = 0; c < mat[0].length; c++)
                if ((mat[r][c] *= -1) == 0) queue.add(new int[] {r, c});
        for (int[] at; (at = queue.poll()) != null; )
            for (int[] step : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || c < 0 || r == mat.length || c == mat[0].length || mat[r][c] >= 0) continue;
                mat[r][c] = mat[at[0]][at[1]] + 1;
                queue.add(new int[] {r, c});
            }
        return mat;
    }
}
