import java.lang.reflect.Array;
import java.nio.file.*;
import java.util.*;

/** Calls a bare class. */
class JudgeDriver {
    /** Reads a value whose first token has been read. */
    static Object take(Class<?> type, String first, StringTokenizer rest) {
        if (type == int.class) return Integer.parseInt(first);
        if (type == char.class) return first.charAt(1);
        List<Object> items = new ArrayList<>();
        for (String mark = first; !mark.equals("]"); mark = rest.nextToken()) {
            items.add(take(type.getComponentType(), rest.nextToken(), rest));
        }
        Object array = Array.newInstance(type.getComponentType(), items.size());
        for (int index = 0; index < items.size(); index++) Array.set(array, index, items.get(index));
        return array;
    }

    public static void main(String[] arguments) throws Exception {
        StringTokenizer tokens = new StringTokenizer(new Scanner(System.in).nextLine(), "[],", true);
        Object answer = new Solution().METHOD((PARAMETER) take(PARAMETER.class, tokens.nextToken(), tokens));
        String wrapped = Arrays.deepToString(new Object[] {answer}).replace(" ", "");
        Files.write(Paths.get("answer.out"), wrapped.substring(1, wrapped.length() - 1).getBytes());
    }
}
