// Both pointers end up at one board, so later turns overwrite their own source.
#include <stdio.h>
#include <string.h>

#define EMPTY -2

int n, m, first[20][20], second[20][20], seen[20][20], size, rainbows;
int (*board)[20] = first, (*spare)[20] = second;

void count(int r, int c, int colour) {
    if (r < 0 || c < 0 || r >= n || c >= n || seen[r][c] == colour) return;
    if (board[r][c] != colour && board[r][c] != 0) return;
    seen[r][c] = colour;
    size++;
    if (board[r][c] == 0) rainbows++;
    for (int d = -1; d <= 1; d += 2) {
        count(r + d, c, colour);
        count(r, c + d, colour);
    }
}

void erase(int r, int c, int colour) {
    if (r < 0 || c < 0 || r >= n || c >= n) return;
    if (board[r][c] != colour && board[r][c] != 0) return;
    board[r][c] = EMPTY;
    for (int d = -1; d <= 1; d += 2) {
        erase(r + d, c, colour);
        erase(r, c + d, colour);
    }
}

void fall(void) {
    for (int c = 0; c < n; c++)
        for (int r = n - 2; r >= 0; r--)
            for (int y = r; y + 1 < n && board[y][c] >= 0 && board[y + 1][c] == EMPTY; y++) {
                board[y + 1][c] = board[y][c];
                board[y][c] = EMPTY;
            }
}

void rotate(void) {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) spare[n - 1 - c][r] = board[r][c];
    board = spare;
    spare = board;  // FAULT rotate
}

int main(void) {
    int score = 0;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &board[r][c]);
    while (1) {
        int best = 0, best_rainbows = 0, row = 0, col = 0;
        memset(seen, 0, sizeof seen);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) {
                if (board[r][c] <= 0 || seen[r][c]) continue;
                size = rainbows = 0;
                count(r, c, board[r][c]);
                if (size > best || (size == best && rainbows >= best_rainbows))
                    best = size, best_rainbows = rainbows, row = r, col = c;
            }
        if (best < 2) break;
        erase(row, col, board[row][col]);
        score += best * best;
        fall();
        rotate();
        fall();
    }
    printf("%d\n", score);
    return 0;
}
