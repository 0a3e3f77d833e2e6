// It stops with one cell of cheese left.
#include <stdio.h>
#include <string.h>

int n, m, cheese[100][100], touched[100][100];

void flood(int r, int c) {
    if (r < 0 || c < 0 || r >= n || c >= m || touched[r][c]++ || cheese[r][c]) return;
    flood(r - 1, c), flood(r + 1, c), flood(r, c - 1), flood(r, c + 1);
}

int solve(FILE *input) {
    int left = 0, hours = 0;
    fscanf(input, "%d %d", &n, &m);
    for (int i = 0; i < n * m; i++) fscanf(input, "%d", &cheese[i / m][i % m]), left += cheese[i / m][i % m];
    for (; left > 1; hours++) {  // FAULT end
        memset(touched, 0, sizeof touched);
        flood(0, 0);
        for (int i = 0; i < n * m; i++)
            if (cheese[i / m][i % m] && touched[i / m][i % m] >= 2) cheese[i / m][i % m] = 0, left--;
    }
    return hours;
}

int main(void) {
    printf("%d \n\n", solve(stdin));
}
