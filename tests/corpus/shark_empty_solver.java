// A draft that reads the board and plays no round.
import java.util.*;

public class Main {
    static int n, total;
    static int[][] g;

    static void load() {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        in.nextInt();
        g = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                g[r][c] = in.nextInt();
            }
        }
    }

    static void play() {  // FAULT remove fall rotate
    }

    public static void main(String[] args) {
        load();
        play();
        System.out.println(total);
    }
}
