// The board is characters, and the cheese that is left waits in a queue.
import java.io.*;
import java.util.*;

public class Main {
    static final int[] DR = {-1, 1, 0, 0}, DC = {0, 0, -1, 1};
    static char[][] map;
    static boolean[][] air;

    static void blow(int r, int c) {
        air[r][c] = true;
        for (int d = 0; d < 4; d++) {
            int y = r + DR[d], x = c + DC[d];
            if (y < 0 || x < 0 || y >= map.length || x >= map[0].length) continue;
            if (!air[y][x] && map[y][x] == '0') blow(y, x);
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] size = in.readLine().split(" ");
        int n = Integer.parseInt(size[0]), m = Integer.parseInt(size[1]);
        map = new char[n][];
        Queue<int[]> cheese = new ArrayDeque<>();
        for (int r = 0; r < n; r++) {
            map[r] = in.readLine().replace(" ", "").toCharArray();
            for (int c = 0; c < m; c++) if (map[r][c] == '1') cheese.add(new int[] {r, c});
        }
        int hours = 0;
        while (!cheese.isEmpty()) {
            air = new boolean[n][m];
            blow(0, 0);
            for (int left = cheese.size(); left > 0; left--) {
                int[] at = cheese.poll();
                int sides = 0;
                for (int d = 0; d < 4; d++) if (air[at[0] + DR[d]][at[1] + DC[d]]) sides++;
                if (sides >= 2) map[at[0]][at[1]] = '0';
                else cheese.add(at);
            }
            hours++;
        }
        System.out.println(hours);
    }
}
