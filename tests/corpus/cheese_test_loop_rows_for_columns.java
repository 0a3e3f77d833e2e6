// Inside a loop over tests, the two sizes are read in the wrong order.
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0}, DC = {0, 0, -1, 1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder out = new StringBuilder();
        int tests = 1;
        for (int test = 1; test <= tests; test++) {
            int m = in.nextInt(), n = in.nextInt(), left = 0, hours = 0;  // FAULT read
            int[][] map = new int[n][m];
            for (int r = 0; r < n; r++)
                for (int c = 0; c < m; c++) {
                    map[r][c] = in.nextInt();
                    left += map[r][c];
                }
            while (left > 0) {
                boolean[][] air = new boolean[n][m];
                Queue<int[]> queue = new ArrayDeque<>();
                queue.add(new int[] {0, 0});
                air[0][0] = true;
                while (!queue.isEmpty()) {
                    int[] at = queue.poll();
                    for (int d = 0; d < 4; d++) {
                        int r = at[0] + DR[d], c = at[1] + DC[d];
                        if (r < 0 || c < 0 || r >= n || c >= m || air[r][c] || map[r][c] == 1) continue;
                        air[r][c] = true;
                        queue.add(new int[] {r, c});
                    }
                }
                for (int r = 1; r < n - 1; r++)
                    for (int c = 1; c < m - 1; c++) {
                        int sides = 0;
                        for (int d = 0; d < 4; d++) if (air[r + DR[d]][c + DC[d]]) sides++;
                        if (map[r][c] == 1 && sides >= 2) {
                            map[r][c] = 0;
                            left--;
                        }
                    }
                hours++;
            }
            out.append(hours).append('\n');
        }
        System.out.print(out);
    }
}
