// The board turns clockwise.
#include <iostream>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;

const int EMPTY = -2, BLACK = -1, RAINBOW = 0;
const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
int n, m, board[20][20];

struct Group {
    vector<pair<int, int>> blocks;
    int rainbows = 0, row = 0, col = 0;

    bool operator<(const Group& other) const {
        return make_tuple(blocks.size(), rainbows, row, col) <
               make_tuple(other.blocks.size(), other.rainbows, other.row, other.col);
    }
};

Group bfs(int row, int col, bool visited[20][20]) {
    Group group;
    group.row = row;
    group.col = col;
    queue<pair<int, int>> q;
    q.push({row, col});
    visited[row][col] = true;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        group.blocks.push_back({r, c});
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nc < 0 || nr >= n || nc >= n || visited[nr][nc]) continue;
            if (board[nr][nc] != board[row][col] && board[nr][nc] != RAINBOW) continue;
            visited[nr][nc] = true;
            q.push({nr, nc});
        }
    }
    for (auto [r, c] : group.blocks) {
        if (board[r][c] == RAINBOW) {
            group.rainbows++;
            visited[r][c] = false;
        }
    }
    return group;
}

void gravity() {
    for (int c = 0; c < n; c++) {
        for (int r = n - 2; r >= 0; r--) {
            if (board[r][c] <= BLACK) continue;
            for (int k = r; k + 1 < n && board[k + 1][c] == EMPTY; k++) swap(board[k][c], board[k + 1][c]);
        }
    }
}

void rotate() {
    int rotated[20][20];
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) rotated[c][n - 1 - r] = board[r][c];  // FAULT rotate
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) board[r][c] = rotated[r][c];
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) cin >> board[r][c];
    int score = 0;
    while (true) {
        bool visited[20][20] = {};
        Group best;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (board[r][c] > RAINBOW && !visited[r][c]) best = max(best, bfs(r, c, visited));
        int size = best.blocks.size();
        if (size < 2) break;
        score += size * size;
        for (auto [r, c] : best.blocks) board[r][c] = EMPTY;
        gravity();
        rotate();
        gravity();
    }
    cout << score << '\n';
}
