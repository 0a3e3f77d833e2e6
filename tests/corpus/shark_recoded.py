# Blocks are recoded as they are read, and the loop's own condition removes a group.
EMPTY, RAINBOW, BLACK = 0, 8, 9
n, m = map(int, input().split())
board = [[{0: RAINBOW, -1: BLACK}.get(int(word), int(word)) for word in input().split()] for _ in range(n)]
scores = []


def remove_best():
    def group_at(row, col):
        cells = [(row, col)]
        for r, c in cells:
            for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if 0 <= y < n and 0 <= x < n and (y, x) not in cells and board[y][x] in (RAINBOW, board[row][col]):
                    cells.append((y, x))
        normal = [(r, c) for r, c in cells if board[r][c] != RAINBOW]
        return len(cells), -len(normal), min(normal), cells

    groups, done = [], set()
    for r in range(n):
        for c in range(n):
            if 1 <= board[r][c] <= m and (r, c) not in done:
                groups.append(group_at(r, c))
                done.update(groups[-1][3])
    if not groups or max(groups)[0] < 2:
        return False
    scores.append(max(groups)[0] ** 2)
    for r, c in max(groups)[3]:
        board[r][c] = EMPTY
    return True


def fall():
    for index in reversed(range(n * (n - 1))):
        r, c = divmod(index, n)
        while r + 1 < n and board[r][c] not in (BLACK, EMPTY) and board[r + 1][c] == EMPTY:
            board[r][c], board[r + 1][c] = EMPTY, board[r][c]
            r += 1


while remove_best():
    fall()
    board = [list(row) for row in zip(*board)][::-1]
    fall()
print(sum(scores))
