// Fault: the array lacks room for the far border when a side is 1000.
import java.util.*;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt(), ponds = 0;
        char[][] g = new char[1001][1001];
        for (int r = 1; r <= n; r++) in.next().getChars(0, m, g[r], 1);
        ArrayDeque<int[]> q = new ArrayDeque<>();
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= m; c++) {
                if (g[r][c] != 'W') continue;
                ponds++;
                g[r][c] = '.';
                q.add(new int[] {r, c});
                while (!q.isEmpty()) {
                    int[] p = q.poll();
                    for (int a = p[0] - 1; a <= p[0] + 1; a++)
                        for (int b = p[1] - 1; b <= p[1] + 1; b++)
                            if (g[a][b] == 'W') {
                                g[a][b] = '.';
                                q.add(new int[] {a, b});
                            }
                }
            }
        System.out.println(ponds);
    }
}
