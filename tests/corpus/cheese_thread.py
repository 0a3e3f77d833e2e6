# The game runs in a thread with a large stack, for the sake of a recursive search.
import sys
import threading


def blow(board, air, r, c):
    air[r][c] = True
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < len(board) and 0 <= x < len(board[0]) and not air[y][x] and board[y][x] == 0:
            blow(board, air, y, x)


def main():
    n, m = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    hours = 0
    while sum(map(sum, board)) > 0:
        air = [[False] * m for _ in range(n)]
        blow(board, air, 0, 0)
        for r in range(1, n - 1):
            for c in range(1, m - 1):
                if air[r - 1][c] + air[r + 1][c] + air[r][c - 1] + air[r][c + 1] >= 2:
                    board[r][c] = 0
        hours += 1
    print(hours)


sys.setrecursionlimit(10**5)
threading.stack_size(32 * 1024 * 1024)
threading.Thread(target=main).start()
