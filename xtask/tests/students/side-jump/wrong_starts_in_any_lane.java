// Fault: every lane is free at the start, but the frog starts in lane 2.
import java.io.*;

class Main {
    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        in.nextToken();
        int[] cost = new int[4];
        int best = 0;
        while (in.nextToken() != StreamTokenizer.TT_EOF) {
            int blocked = (int) in.nval;
            cost[blocked] = 1000000000;
            best = Math.min(cost[1], Math.min(cost[2], cost[3]));
            for (int lane = 1; lane <= 3; lane++)
                if (lane != blocked) cost[lane] = Math.min(cost[lane], best + 1);
        }
        System.out.println(best);
    }
}
