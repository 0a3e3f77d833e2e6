// Counts of exposed sides carry over to the next hour.
#include <stdio.h>
#include <stdlib.h>

int n, m, visited[100][100];

void flood(int **board, int r, int c, int hour) {
    if (r < 0 || c < 0 || r >= n || c >= m || visited[r][c] == hour) return;
    if (board[r][c]) {
        board[r][c]++;
        return;
    }
    visited[r][c] = hour;
    flood(board, r - 1, c, hour), flood(board, r + 1, c, hour), flood(board, r, c - 1, hour), flood(board, r, c + 1, hour);
}

int main(void) {
    int hours = 0, melted = 1;
    scanf("%d %d", &n, &m);
    int **board = malloc(n * sizeof *board);
    for (int r = 0; r < n; r++) {
        board[r] = malloc(m * sizeof **board);
        for (int c = 0; c < m; c++) scanf("%d", &board[r][c]);
    }
    while (melted) {
        melted = 0;
        flood(board, 0, 0, hours + 1);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (board[r][c] >= 3) board[r][c] = 0, melted = 1;
                // FAULT melt
        hours += melted;
    }
    printf("%d\n", hours);
}
