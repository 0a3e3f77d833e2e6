package 백준.골드;

import java.util.Scanner;

// The class, its package and its file are all named differently, and the recursion needs a large stack.
public class 치즈_2638 {
    static int n, m;
    static int[][] cheese, touched;

    static void flood(int r, int c) {
        if (r < 0 || c < 0 || r >= n || c >= m || touched[r][c]++ > 0 || cheese[r][c] == 1) return;
        flood(r - 1, c);
        flood(r + 1, c);
        flood(r, c - 1);
        flood(r, c + 1);
    }

    public static void main(String[] args) {
        String[] 수 = new Scanner(System.in).useDelimiter("\\A").next().split("\\s+");
        n = Integer.parseInt(수[0]);
        m = Integer.parseInt(수[1]);
        cheese = new int[n][m];
        int left = 0, hours = 0;
        for (int i = 0; i < n * m; i++) left += cheese[i / m][i % m] = Integer.parseInt(수[i + 2]);
        for (; left > 0; hours++) {
            touched = new int[n][m];
            flood(0, 0);
            for (int i = 0; i < n * m; i++) {
                if (cheese[i / m][i % m] == 1 && touched[i / m][i % m] >= 2) {
                    cheese[i / m][i % m] = 0;
                    left--;
                }
            }
        }
        System.out.println(hours);
    }
}
