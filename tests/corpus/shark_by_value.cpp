// Gravity takes the board by value, so nothing falls.
#include <bits/stdc++.h>
using namespace std;
struct Group {
    int size, rainbow, r, c;
    vector<pair<int, int>> cells;
};
int n, m;
vector<vector<int>> a;
int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};
bool vis[20][20];

Group bfs(int sr, int sc) {
    Group g = {0, 0, sr, sc, {}};
    queue<pair<int, int>> q;
    q.push({sr, sc});
    vis[sr][sc] = true;
    while (!q.empty()) {
        auto [r, c] = q.front(); q.pop();
        g.cells.push_back({r, c});
        g.size++;
        if (a[r][c] == 0) g.rainbow++;
        for (int d = 0; d < 4; d++) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= n || vis[nr][nc]) continue;
            if (a[nr][nc] == 0 || a[nr][nc] == a[sr][sc]) {
                vis[nr][nc] = true;
                q.push({nr, nc});
            }
        }
    }
    for (auto [r, c] : g.cells) if (a[r][c] == 0) vis[r][c] = false;
    return g;
}
bool cmp(const Group& x, const Group& y) {
    return tie(x.size, x.rainbow, x.r, x.c) > tie(y.size, y.rainbow, y.r, y.c);
}
void gravity(vector<vector<int>> b) {  // FAULT fall
    for (int c = 0; c < n; c++) {
        int bottom = n - 1;
        for (int r = n - 1; r >= 0; r--) {
            if (b[r][c] == -1) bottom = r - 1;
            else if (b[r][c] >= 0) swap(b[r][c], b[bottom--][c]);
        }
    }
}
void rot() {
    auto t = a;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            a[r][c] = t[c][n - 1 - r];
}
int main() {
    cin >> n >> m;
    a.assign(n, vector<int>(n));
    for (auto& row : a) for (auto& v : row) cin >> v;
    int ans = 0;
    while (true) {
        memset(vis, 0, sizeof(vis));
        vector<Group> gs;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (a[r][c] > 0 && !vis[r][c]) {
                    Group g = bfs(r, c);
                    if (g.size >= 2) gs.push_back(g);
                }
        if (gs.empty()) break;
        sort(gs.begin(), gs.end(), cmp);
        for (auto [r, c] : gs[0].cells) a[r][c] = -2;
        ans += gs[0].size * gs[0].size;
        gravity(a);
        rot();
        gravity(a);
    }
    cout << ans;
}
