// The cells are structs, and scanf is given a value for an address.
#include <stdio.h>
#include <stdlib.h>

struct cell {
    int cheese, aired;
} plate[100][100];
int n, m, hour;

void blow(int r, int c) {
    if (r < 0 || c < 0 || r >= n || c >= m || plate[r][c].cheese || plate[r][c].aired == hour) return;
    plate[r][c].aired = hour;
    for (int d = -1; d <= 1; d += 2) {
        blow(r + d, c);
        blow(r, c + d);
    }
}

void melt(void) {
    for (int r = 1; r < n - 1; r++)
        for (int c = 1; c < m - 1; c++) {
            int sides = 0;
            for (int d = -1; d <= 1; d += 2) sides += (plate[r + d][c].aired == hour) + (plate[r][c + d].aired == hour);
            if (sides >= 2) plate[r][c].cheese = 0;
        }
}

void stop_if_melted(void) {
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++)
            if (plate[r][c].cheese) return;
    printf("%d\n", hour);
    exit(0);
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) scanf("%d", plate[r][c].cheese);  // FAULT read
    for (;;) {
        stop_if_melted();
        hour++;
        blow(0, 0);
        melt();
    }
}
