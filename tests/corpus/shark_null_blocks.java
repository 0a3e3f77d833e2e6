// The board is lists of objects, with null for an empty cell, and a method ends the program.
import java.util.*;

public class Main {
    static class Block {
        final int colour;

        Block(int colour) {
            this.colour = colour;
        }
    }

    static int n, score;
    static List<List<Block>> board = new ArrayList<>();

    static int colourAt(int r, int c) {
        if (r < 0 || c < 0 || r >= n || c >= n || board.get(r).get(c) == null) return -1;
        return board.get(r).get(c).colour;
    }

    static void collect(int r, int c, int colour, int[][] seen, List<int[]> group) {
        if ((colourAt(r, c) != 0 && colourAt(r, c) != colour) || seen[r][c] == colour) return;
        seen[r][c] = colour;
        group.add(new int[] {r, c});
        for (int d = -1; d <= 1; d += 2) {
            collect(r + d, c, colour, seen, group);
            collect(r, c + d, colour, seen, group);
        }
    }

    static void removeBest() {
        int[][] seen = new int[n][n];
        List<int[]> best = new ArrayList<>();
        int bestRank = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (colourAt(r, c) <= 0 || seen[r][c] != 0) continue;
                List<int[]> group = new ArrayList<>();
                collect(r, c, colourAt(r, c), seen, group);
                int rank = group.size() * 1000;
                for (int[] at : group) if (colourAt(at[0], at[1]) == 0) rank++;
                if (rank >= bestRank) {
                    bestRank = rank;
                    best = group;
                }
            }
        if (best.size() < 2) {
            System.out.println(score);
            System.exit(0);
        }
        for (int[] at : best) board.get(at[0]).set(at[1], null);
        score += best.size() * best.size();
    }

    static void fall() {
        for (int c = 0; c < n; c++)
            for (int r = n - 2; r >= 0; r--)
                for (int y = r; y + 1 < n && colourAt(y, c) >= 0 && board.get(y + 1).get(c) == null; y++) {
                    board.get(y + 1).set(c, board.get(y).get(c));
                    board.get(y).set(c, null);
                }
    }

    static void rotate() {
        List<List<Block>> turned = new ArrayList<>();
        for (int c = n - 1; c >= 0; c--) {
            List<Block> row = new ArrayList<>();
            for (int r = 0; r < n; r++) row.add(board.get(r).get(c));
            turned.add(row);
        }
        board = turned;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        in.nextInt();
        for (int r = 0; r < n; r++) {
            board.add(new ArrayList<>());
            for (int c = 0; c < n; c++) board.get(r).add(new Block(in.nextInt()));
        }
        while (true) {
            removeBest();
            fall();
            rotate();
            fall();
        }
    }
}
