// The cells are objects, and cheese with three or four exposed sides does not melt.
import java.util.*;

public class Main {
    static class Cell {
        boolean cheese, outside;
    }

    static int n, m;
    static Cell[][] cells;

    static void blow(int r, int c) {
        if (r < 0 || c < 0 || r >= n || c >= m || cells[r][c].cheese || cells[r][c].outside) return;
        cells[r][c].outside = true;
        blow(r - 1, c);
        blow(r + 1, c);
        blow(r, c - 1);
        blow(r, c + 1);
    }

    static boolean melt() {
        boolean melted = false;
        for (int r = 1; r < n - 1; r++)
            for (int c = 1; c < m - 1; c++) {
                int sides = 0;
                for (Cell next : List.of(cells[r - 1][c], cells[r + 1][c], cells[r][c - 1], cells[r][c + 1]))
                    if (next.outside) sides++;
                if (cells[r][c].cheese && sides == 2) {  // FAULT melt
                    cells[r][c].cheese = false;
                    melted = true;
                }
            }
        return melted;
    }

    static void solve() {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        m = in.nextInt();
        cells = new Cell[n][m];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++) {
                cells[r][c] = new Cell();
                cells[r][c].cheese = in.nextInt() == 1;
            }
        int hours = 0;
        while (true) {
            for (Cell[] row : cells) for (Cell cell : row) cell.outside = false;
            blow(0, 0);
            if (!melt()) break;
            hours++;
        }
        System.out.println(hours);
    }

    public static void main(String[] args) {
        new Thread(null, Main::solve, "solve", 1 << 26).start();
    }
}
