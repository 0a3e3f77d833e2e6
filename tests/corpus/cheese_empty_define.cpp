// A macro is defined as nothing, and cheese needs three sides to melt.
#include <iostream>
#include <queue>
#include <vector>
using namespace std;

const int dr[4] = {-1, 1, 0, 0}, dc[4] = {0, 0, -1, 1};
#define _CRT_SECURE_NO_WARNINGS 
int n, m, board[100][100];

vector<pair<int, int>> findMelting() {
    int touched[100][100] = {};
    vector<pair<int, int>> melting;
    queue<pair<int, int>> q;
    q.push({0, 0});
    touched[0][0] = 1;
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nc < 0 || nr >= n || nc >= m) continue;
            touched[nr][nc]++;
            if (board[nr][nc] == 0 && touched[nr][nc] == 1) q.push({nr, nc});
            if (board[nr][nc] == 1 && touched[nr][nc] == 3) melting.push_back({nr, nc});  // FAULT melt
        }
    }
    return melting;
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) cin >> board[r][c];
    int hours = 0;
    while (true) {
        auto melting = findMelting();
        if (melting.empty()) break;
        for (auto [r, c] : melting) board[r][c] = 0;
        hours++;
    }
    cout << hours << '\n';
}
