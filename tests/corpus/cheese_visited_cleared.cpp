// The cells to melt are queued, and visited is cleared before they melt.
#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
int n, m;
bool board[100][100], visited[100][100];
queue<pair<int, int>> melting;

void dfs(int r, int c) {
    visited[r][c] = true;
    for (int d = 0; d < 4; d++) {
        int y = r + dr[d], x = c + dc[d];
        if (y >= 0 && x >= 0 && y < n && x < m && !visited[y][x] && !board[y][x]) dfs(y, x);
    }
}

void findMelting() {
    for (int r = 1; r < n - 1; r++)
        for (int c = 1; c < m - 1; c++) {
            int sides = 0;
            for (int d = 0; d < 4; d++) sides += visited[r + dr[d]][c + dc[d]];
            if (board[r][c] && sides >= 2) melting.push({r, c});
        }
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) cin >> board[r][c];
    int hours = 0;
    while (true) {
        dfs(0, 0);
        findMelting();
        memset(visited, 0, sizeof visited);
        if (melting.empty()) break;
        while (!melting.empty()) {
            board[melting.front().first][melting.front().second] = false;
            melting.pop();
        }
        hours++;
    }
    cout << hours << '\n';
}
