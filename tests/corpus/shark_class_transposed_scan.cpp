// The board is transposed, and is scanned by columns, which breaks ties wrongly.
#include <algorithm>
#include <array>
#include <iostream>
#include <vector>
using namespace std;

class Game {
    static constexpr int EMPTY = -2;
    using Grid = array<array<int, 20>, 20>;
    int n, m;
    Grid grid{};

    void collect(int x, int y, int colour, Grid &seen, vector<pair<int, int>> &group) const {
        if (x < 0 || y < 0 || x >= n || y >= n || seen[x][y] == colour) return;
        if (grid[x][y] != colour && grid[x][y] != 0) return;
        seen[x][y] = colour;
        group.push_back({x, y});
        for (int d : {-1, 1}) {
            collect(x + d, y, colour, seen, group);
            collect(x, y + d, colour, seen, group);
        }
    }

  public:
    void read() {
        cin >> n >> m;
        for (int y = 0; y < n; y++)
            for (int x = 0; x < n; x++) cin >> grid[x][y];
    }

    int removeBest() {
        Grid seen{};
        vector<pair<int, int>> best;
        pair<size_t, int> bestRank;
        for (int x = 0; x < n; x++)  // FAULT remove
            for (int y = 0; y < n; y++) {  // FAULT remove
                if (grid[x][y] <= 0 || seen[x][y]) continue;
                vector<pair<int, int>> group;
                collect(x, y, grid[x][y], seen, group);
                pair<size_t, int> rank = {group.size(), 0};
                for (auto [a, b] : group) rank.second += grid[a][b] == 0;
                if (rank >= bestRank) bestRank = rank, best = group;
            }
        if (best.size() < 2) return 0;
        for (auto [x, y] : best) grid[x][y] = EMPTY;
        return best.size() * best.size();
    }

    void fall() {
        for (int x = 0; x < n; x++) {
            int floor = n - 1;
            for (int y = n - 1; y >= 0; y--) {
                if (grid[x][y] == -1) floor = y - 1;
                else if (grid[x][y] != EMPTY) swap(grid[x][y], grid[x][floor--]);
            }
        }
    }

    void rotate() {
        Grid old = grid;
        for (int x = 0; x < n; x++)
            for (int y = 0; y < n; y++) grid[y][n - 1 - x] = old[x][y];
    }
};

int main() {
    Game game;
    game.read();
    int score = 0;
    while (int points = game.removeBest()) {
        score += points;
        game.fall();
        game.rotate();
        game.fall();
    }
    cout << score << '\n';
}
