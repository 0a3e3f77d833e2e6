# A copy of the input is kept beside the board, which a recursive function replaces every hour.
import copy

SIDES = (1, 0), (-1, 0), (0, 1), (0, -1)


def outside(board):
    air = [[0] * m for _ in range(n)]
    air[0][0] = 1
    stack = [(0, 0)]
    while stack:
        r, c = stack.pop()
        for dr, dc in SIDES:
            y, x = r + dr, c + dc
            if 0 <= y < n and 0 <= x < m and board[y][x] == 0 and air[y][x] == 0:
                air[y][x] = 1
                stack.append((y, x))
    return air


def solve(board, hours):
    if not any(1 in row for row in board):
        return hours
    air = outside(board)
    after = copy.deepcopy(board)
    for r in range(1, n - 1):
        for c in range(1, m - 1):
            if sum(air[r + dr][c + dc] for dr, dc in SIDES) >= 2:
                after[r][c] = 0
    return solve(after, hours + 1)


n, m = map(int, input().split())
original = [list(map(int, input().split())) for _ in range(n)]
print(solve(copy.deepcopy(original), 0))
