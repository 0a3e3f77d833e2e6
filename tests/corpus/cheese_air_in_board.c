// The board starts at index 1, and air is written into it and wiped every hour.
#include <stdio.h>

#define AIR 2

int n, m, board[102][102];

void blow(int r, int c) {
    if (r < 1 || c < 1 || r > n || c > m || board[r][c] != 0) return;
    board[r][c] = AIR;
    blow(r - 1, c);
    blow(r + 1, c);
    blow(r, c - 1);
    blow(r, c + 1);
}

int melt(void) {
    int melted = 0;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) {
            if (board[r][c] != 1) continue;
            int sides = 0;
            for (int d = -1; d <= 1; d += 2) sides += (board[r + d][c] == AIR) + (board[r][c + d] == AIR);
            if (sides >= 2) {
                board[r][c] = 0;
                melted++;
            }
        }
    return melted;
}

void wipe(void) {
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++)
            if (board[r][c] == AIR) board[r][c] = 0;
}

int main(void) {
    int hours = 0;
    scanf("%d %d", &n, &m);
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= m; c++) scanf("%d", &board[r][c]);
    while (1) {
        blow(1, 1);
        if (melt() == 0) break;
        wipe();
        hours++;
    }
    printf("%d\n", hours);
    return 0;
}
