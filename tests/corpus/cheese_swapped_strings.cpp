// Two boards of strings are swapped every hour.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int n, m;

void blow(const vector<string> &board, vector<vector<bool>> &air, int r, int c) {
    if (r < 0 || c < 0 || r >= n || c >= m || air[r][c] || board[r][c] == '1') return;
    air[r][c] = true;
    for (int d : {-1, 1}) {
        blow(board, air, r + d, c);
        blow(board, air, r, c + d);
    }
}

int main() {
    cin >> n >> m;
    const vector<string> blank(n, string(m, '0'));
    vector<string> now = blank, next = blank;
    for (string &row : now)
        for (char &cell : row) cin >> cell;
    int hours = 0;
    while (now != blank) {
        vector<vector<bool>> air(n, vector<bool>(m));
        blow(now, air, 0, 0);
        for (int r = 1; r < n - 1; r++)
            for (int c = 1; c < m - 1; c++) {
                int sides = air[r - 1][c] + air[r + 1][c] + air[r][c - 1] + air[r][c + 1];
                next[r][c] = sides >= 2 ? '0' : now[r][c];
            }
        swap(now, next);
        hours++;
    }
    cout << hours << '\n';
}
