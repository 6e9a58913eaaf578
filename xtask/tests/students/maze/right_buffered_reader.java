// Finds the distances to the goal, then walks downhill.
import java.io.*;
import java.util.*;

class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(in.readLine().trim());
        boolean[][] open = new boolean[n + 2][n + 2];
        for (int r = 1; r <= n; r++) {
            StringTokenizer row = new StringTokenizer(in.readLine());
            for (int c = 1; c <= n; c++) open[r][c] = row.nextToken().equals("0");
        }
        int[] dr = {0, 0, 1, -1}, dc = {1, -1, 0, 0};
        int[][] dist = new int[n + 2][n + 2];
        ArrayDeque<int[]> q = new ArrayDeque<>();
        q.add(new int[] {n, n});
        dist[n][n] = 1;
        while (!q.isEmpty()) {
            int[] p = q.poll();
            for (int k = 0; k < 4; k++) {
                int a = p[0] + dr[k], b = p[1] + dc[k];
                if (!open[a][b] || dist[a][b] != 0) continue;
                dist[a][b] = dist[p[0]][p[1]] + 1;
                q.add(new int[] {a, b});
            }
        }
        StringBuilder out = new StringBuilder("0 0\n");
        for (int r = 1, c = 1; dist[r][c] > 1; ) {
            int k = 0;
            while (dist[r + dr[k]][c + dc[k]] != dist[r][c] - 1) k++;
            r += dr[k];
            c += dc[k];
            out.append(r - 1).append(' ').append(c - 1).append('\n');
        }
        System.out.print(out);
    }
}
