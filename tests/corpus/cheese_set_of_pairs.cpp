// The cheese and the air are sets of pairs.
#include <iostream>
#include <set>
using namespace std;
using Cells = set<pair<int, int>>;

int n, m;
Cells cheese, air;

void blow(int r, int c) {
    if (r < 0 || c < 0 || r >= n || c >= m || cheese.count({r, c}) || !air.insert({r, c}).second) return;
    for (int d : {-1, 1}) {
        blow(r + d, c);
        blow(r, c + d);
    }
}

int main() {
    cin >> n >> m;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            int cell;
            cin >> cell;
            if (cell == 1) cheese.insert({r, c});
        }
    int hours = 0;
    for (; !cheese.empty(); hours++) {
        air.clear();
        blow(0, 0);
        Cells left;
        for (auto [r, c] : cheese) {
            int sides = air.count({r - 1, c}) + air.count({r + 1, c}) + air.count({r, c - 1}) + air.count({r, c + 1});
            if (sides < 2) left.insert({r, c});
        }
        cheese = left;
    }
    cout << hours << '\n';
}
