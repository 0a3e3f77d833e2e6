// A board inside a border is mirrored instead of turned.
#include <algorithm>
#include <iostream>
#include <tuple>
#include <vector>
using namespace std;
typedef vector<vector<int>> Board;
int n, m;

void collect(const Board &board, Board &seen, int colour, int r, int c, vector<pair<int, int>> &cells) {
    if (seen[r][c] == colour || (board[r][c] != colour && board[r][c] != 0)) return;
    seen[r][c] = colour;
    cells.push_back({r, c});
    for (int d : {-1, 1}) collect(board, seen, colour, r + d, c, cells), collect(board, seen, colour, r, c + d, cells);
}

Board fallen(Board board) {
    for (int pass = 0; pass < n; pass++)
        for (int r = 1; r < n; r++)
            for (int c = 1; c <= n; c++)
                if (board[r][c] >= 0 && board[r + 1][c] == 9) swap(board[r][c], board[r + 1][c]);
    return board;
}

Board turned(Board board) {
    Board result = board;
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) result[c][r] = board[r][c];  // FAULT rotate
    return result;
}

int main() {
    cin >> n >> m;
    Board board(n + 2, vector<int>(n + 2, -1));
    for (int r = 1; r <= n; r++)
        for (int c = 1; c <= n; c++) cin >> board[r][c];
    int score = 0;
    for (;;) {
        Board seen(n + 2, vector<int>(n + 2));
        tuple<int, int, int, int, vector<pair<int, int>>> best;
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= n; c++) {
                if (board[r][c] < 1 || board[r][c] > m || seen[r][c]) continue;
                vector<pair<int, int>> cells;
                collect(board, seen, board[r][c], r, c, cells);
                int rainbows = count_if(cells.begin(), cells.end(), [&](auto at) { return !board[at.first][at.second]; });
                best = max(best, make_tuple((int)cells.size(), rainbows, r, c, cells));
            }
        if (get<0>(best) < 2) break;
        for (auto at : get<4>(best)) board[at.first][at.second] = 9;
        score += get<0>(best) * get<0>(best);
        board = fallen(turned(fallen(board)));
    }
    cout << score;
}
