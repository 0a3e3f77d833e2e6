// The board is a map, and the second fall is missing.
import java.util.*;

public class Main {
    static int n;
    static Map<Integer, Integer> blocks = new HashMap<>();

    static void collect(int r, int c, int colour, Set<Integer> group) {
        if (r < 0 || c < 0 || r >= n || c >= n) return;
        int block = blocks.getOrDefault(r * n + c, -1);
        if ((block != 0 && block != colour) || !group.add(r * n + c)) return;
        collect(r - 1, c, colour, group);
        collect(r + 1, c, colour, group);
        collect(r, c - 1, colour, group);
        collect(r, c + 1, colour, group);
    }

    static Set<Integer> bestGroup() {
        Set<Integer> best = new HashSet<>(), done = new HashSet<>();
        int bestRainbows = 0;
        for (int at = 0; at < n * n; at++) {
            if (blocks.getOrDefault(at, -1) <= 0 || done.contains(at)) continue;
            Set<Integer> group = new HashSet<>();
            collect(at / n, at % n, blocks.get(at), group);
            done.addAll(group);
            int rainbows = 0;
            for (int cell : group) if (blocks.get(cell) == 0) rainbows++;
            if (group.size() > best.size() || (group.size() == best.size() && rainbows >= bestRainbows)) {
                best = group;
                bestRainbows = rainbows;
            }
        }
        return best;
    }

    static void fall() {
        for (int at = n * n - 1; at >= 0; at--) {
            if (blocks.getOrDefault(at, -1) < 0) continue;
            int to = at;
            while (to + n < n * n && !blocks.containsKey(to + n)) to += n;
            blocks.put(to, blocks.remove(at));
        }
    }

    static void rotate() {
        Map<Integer, Integer> turned = new HashMap<>();
        blocks.forEach((at, block) -> turned.put((n - 1 - at % n) * n + at / n, block));
        blocks = turned;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        in.nextInt();
        for (int at = 0; at < n * n; at++) blocks.put(at, in.nextInt());
        int score = 0;
        for (Set<Integer> group = bestGroup(); group.size() >= 2; group = bestGroup()) {
            score += group.size() * group.size();
            blocks.keySet().removeAll(group);
            fall();
            rotate();
            // FAULT fall
        }
        System.out.println(score);
    }
}
