// Fault: gives up after nine steps, though ten are allowed.
import java.util.*;

class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        List<Set<String>> seen = List.of(new HashSet<>(), new HashSet<>());
        seen.get(0).add(in.next());
        seen.get(1).add(in.next());
        List<String[]> rules = new ArrayList<>();
        while (in.hasNext()) rules.add(new String[] {in.next(), in.next()});
        for (int steps = 0; steps < 10; steps++) {
            if (!Collections.disjoint(seen.get(0), seen.get(1))) {
                System.out.println(steps);
                return;
            }
            int side = seen.get(0).size() <= seen.get(1).size() ? 0 : 1;
            for (String word : new ArrayList<>(seen.get(side)))
                for (String[] rule : rules) {
                    String from = rule[side], to = rule[1 - side];
                    for (int i = word.indexOf(from); i >= 0; i = word.indexOf(from, i + 1))
                        seen.get(side).add(word.substring(0, i) + to + word.substring(i + from.length()));
                }
        }
        System.out.println("NO ANSWER!");
    }
}
