// The comparator tests the rows the same way twice.
import java.util.*;

public class Main {
    static int n;
    static int[][] g;

    static int order(List<int[]> a, List<int[]> b) {
        if (a.size() != b.size()) return b.size() - a.size();
        int[] p = a.get(0), q = b.get(0);
        if (p[2] != q[2]) return q[2] - p[2];
        if (p[0] > q[0]) return -1;
        if (p[0] > q[0]) return 1;  // FAULT remove
        return q[1] - p[1];
    }

    static List<List<int[]>> groups() {
        List<List<int[]>> all = new ArrayList<>();
        boolean[][] done = new boolean[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (g[r][c] <= 0 || done[r][c]) continue;
                boolean[][] in = new boolean[n][n];
                List<int[]> cells = new ArrayList<>();
                cells.add(new int[] {r, c, 0});
                in[r][c] = true;
                for (int k = 0; k < cells.size(); k++)
                    for (int[] d : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                        int y = cells.get(k)[0] + d[0], x = cells.get(k)[1] + d[1];
                        if (y < 0 || x < 0 || y >= n || x >= n || in[y][x]) continue;
                        if (g[y][x] != 0 && g[y][x] != g[r][c]) continue;
                        if (g[y][x] == 0) cells.get(0)[2]++;
                        in[y][x] = done[y][x] = true;
                        cells.add(new int[] {y, x});
                    }
                if (cells.size() > 1) all.add(cells);
            }
        all.sort(Main::order);
        return all;
    }

    static void drop() {
        for (int c = 0; c < n; c++)
            for (int r = n - 2; r >= 0; r--)
                for (int y = r; y + 1 < n && g[y][c] >= 0 && g[y + 1][c] == -2; y++) {
                    g[y + 1][c] = g[y][c];
                    g[y][c] = -2;
                }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        in.nextInt();
        g = new int[n][n];
        for (int[] row : g) for (int c = 0; c < n; c++) row[c] = in.nextInt();
        int total = 0;
        while (true) {
            List<List<int[]>> all = groups();
            if (all.isEmpty()) break;
            for (int[] p : all.get(0)) g[p[0]][p[1]] = -2;
            total += all.get(0).size() * all.get(0).size();
            drop();
            int[][] t = new int[n][n];
            for (int r = 0; r < n; r++) for (int c = 0; c < n; c++) t[r][c] = g[c][n - 1 - r];
            g = t;
            drop();
        }
        System.out.println(total);
    }
}
