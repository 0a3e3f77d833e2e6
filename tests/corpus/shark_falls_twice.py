# Gravity is called twice over each time, to be safe.
EMPTY = -2
n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def best_group():
    best, done = (0, 0, 0, 0, set()), set()
    for row in range(n):
        for col in range(n):
            if board[row][col] <= 0 or (row, col) in done:
                continue
            cells, stack = {(row, col)}, [(row, col)]
            while stack:
                r, c = stack.pop()
                for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if 0 <= y < n and 0 <= x < n and (y, x) not in cells and board[y][x] in (0, board[row][col]):
                        cells.add((y, x))
                        stack.append((y, x))
            done |= cells
            best = max(best, (len(cells), sum(board[r][c] == 0 for r, c in cells), row, col, cells))
    return best[4]


def gravity():
    for c in range(n):
        for start in range(n - 2, -1, -1):
            r = start
            while r + 1 < n and board[r][c] >= 0 and board[r + 1][c] == EMPTY:
                board[r + 1][c], board[r][c] = board[r][c], EMPTY
                r += 1


score = 0
while True:
    cells = best_group()
    if len(cells) < 2:
        break
    score += len(cells) ** 2
    for r, c in cells:
        board[r][c] = EMPTY
    for _ in range(2):
        gravity()
    board = [list(row) for row in zip(*board)][::-1]
    for _ in range(2):
        gravity()
print(score)
