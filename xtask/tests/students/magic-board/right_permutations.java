// Each move is a table of the places that the squares come from.
import java.io.*;
import java.util.*;

class Main {
    static final int[][] MOVES = {
        {7, 6, 5, 4, 3, 2, 1, 0}, {3, 0, 1, 2, 5, 6, 7, 4}, {0, 6, 1, 3, 4, 2, 5, 7}
    };

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String target = in.readLine().replaceAll("\\s", "");
        Map<String, String> path = new HashMap<>();
        path.put("12345678", "");
        Queue<String> q = new ArrayDeque<>(path.keySet());
        while (!path.containsKey(target)) {
            String board = q.poll();
            for (int k = 0; k < 3; k++) {
                char[] cells = new char[8];
                for (int i = 0; i < 8; i++) cells[i] = board.charAt(MOVES[k][i]);
                String next = new String(cells);
                if (path.putIfAbsent(next, path.get(board) + "ABC".charAt(k)) == null) q.add(next);
            }
        }
        String moves = path.get(target);
        System.out.println(moves.length());
        if (!moves.isEmpty()) System.out.println(moves);
    }
}
