// The queue is peeked at, and never taken from.
import java.io.*;
import java.util.*;

class Main {
    static final int EMPTY = -2, BLACK = -1, RAINBOW = 0;
    static final int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};
    static int n;
    static int[][] board;
    static boolean[][] visited;

    static class Group implements Comparable<Group> {
        List<int[]> blocks = new ArrayList<>();
        int rainbows, row, col;

        @Override
        public int compareTo(Group other) {
            if (blocks.size() != other.blocks.size()) return other.blocks.size() - blocks.size();
            if (rainbows != other.rainbows) return other.rainbows - rainbows;
            if (row != other.row) return other.row - row;
            return other.col - col;
        }
    }

    static Group bfs(int row, int col) {
        Group group = new Group();
        group.row = row;
        group.col = col;
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {row, col});
        visited[row][col] = true;
        while (!queue.isEmpty()) {
            int[] now = queue.peek();  // FAULT remove
            group.blocks.add(now);
            for (int d = 0; d < 4; d++) {
                int nr = now[0] + dr[d], nc = now[1] + dc[d];
                if (nr < 0 || nc < 0 || nr >= n || nc >= n || visited[nr][nc]) continue;
                if (board[nr][nc] != board[row][col] && board[nr][nc] != RAINBOW) continue;
                visited[nr][nc] = true;
                queue.add(new int[] {nr, nc});
            }
        }
        for (int[] block : group.blocks) {
            if (board[block[0]][block[1]] == RAINBOW) {
                group.rainbows++;
                visited[block[0]][block[1]] = false;
            }
        }
        return group;
    }

    static void gravity() {
        for (int c = 0; c < n; c++) {
            for (int r = n - 2; r >= 0; r--) {
                if (board[r][c] <= BLACK) continue;
                for (int k = r; k + 1 < n && board[k + 1][c] == EMPTY; k++) {
                    board[k + 1][c] = board[k][c];
                    board[k][c] = EMPTY;
                }
            }
        }
    }

    static void rotate() {
        int[][] rotated = new int[n][n];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) rotated[n - 1 - c][r] = board[r][c];
        }
        board = rotated;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(new StringTokenizer(reader.readLine()).nextToken());
        board = new int[n][n];
        for (int r = 0; r < n; r++) {
            StringTokenizer tokens = new StringTokenizer(reader.readLine());
            for (int c = 0; c < n; c++) board[r][c] = Integer.parseInt(tokens.nextToken());
        }
        int score = 0;
        while (true) {
            visited = new boolean[n][n];
            PriorityQueue<Group> groups = new PriorityQueue<>();
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    if (board[r][c] > RAINBOW && !visited[r][c]) groups.add(bfs(r, c));
                }
            }
            Group best = groups.poll();
            if (best == null || best.blocks.size() < 2) break;
            score += best.blocks.size() * best.blocks.size();
            for (int[] block : best.blocks) board[block[0]][block[1]] = EMPTY;
            gravity();
            rotate();
            gravity();
        }
        System.out.println(score);
    }
}
