// Air that is written into the board blocks the next hour's search.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    private final int n, m;
    private final int[][] plate;

    Main(Scanner input) {
        n = input.nextInt();
        m = input.nextInt();
        plate = new int[n][m];
        for (int[] row : plate) for (int c = 0; c < m; c++) row[c] = input.nextInt();
    }

    boolean hasCheese() {
        for (int[] row : plate) for (int cell : row) if (cell == 1) return true;
        return false;
    }

    void blow(int r, int c, boolean[][] seen) {
        if (r < 0 || c < 0 || r >= n || c >= m || seen[r][c] || plate[r][c] != 0) return;  // FAULT air
        seen[r][c] = true;
        plate[r][c] = -1;
        for (int d = -1; d <= 1; d += 2) {
            blow(r + d, c, seen);
            blow(r, c + d, seen);
        }
    }

    void melt() {
        List<int[]> melting;
        melting = new ArrayList<>();
        for (int r = 1; r < n - 1; r++)
            for (int c = 1; c < m - 1; c++) {
                int sides = 0;
                for (int next : new int[] {plate[r - 1][c], plate[r + 1][c], plate[r][c - 1], plate[r][c + 1]})
                    if (next == -1) sides++;
                if (plate[r][c] == 1 && sides >= 2) melting.add(new int[] {r, c});
            }
        melting.forEach(at -> { plate[at[0]][at[1]] = 0; });
    }

    int hours() {
        int hours = 0;
        while (hasCheese()) {
            System.err.print("hour " + hours);
            blow(0, 0, new boolean[n][m]);
            melt();
            hours++;
        }
        return hours;
    }

    public static void main(String[] args) {
        System.out.println(new Main(new Scanner(System.in)).hours());
    }
}
