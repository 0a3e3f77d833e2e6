# Blocks rightly slide left before the turn, but the standard block is the last, not the first.
EMPTY = -2


def group_at(row: int, col: int) -> tuple[int, int, tuple[int, int], list[tuple[int, int]]]:
    cells = [(row, col)]
    for r, c in cells:
        for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= y < n and 0 <= x < n and arr[y][x] in (0, arr[row][col]) and (y, x) not in cells:
                cells.append((y, x))
    normal = [(r, c) for r, c in cells if arr[r][c] > 0]
    return len(cells), len(cells) - len(normal), max(normal), cells  # FAULT remove


def gravity() -> None:
    for c in range(n):
        for r in range(n - 2, -1, -1):
            while r + 1 < n and arr[r][c] >= 0 and arr[r + 1][c] == EMPTY:
                arr[r][c], arr[r + 1][c] = EMPTY, arr[r][c]
                r += 1


def slide_left():
    for r in range(n):
        for c in range(1, n):
            while c > 0 and arr[r][c] >= 0 and arr[r][c - 1] == EMPTY:
                arr[r][c], arr[r][c - 1] = EMPTY, arr[r][c]
                c -= 1


n, m = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(n)]
score = 0
while True:
    groups = [group_at(r, c) for r in range(n) for c in range(n) if arr[r][c] > 0]
    if not groups or max(groups)[0] < 2:
        break
    cells = max(groups)[-1]
    score += len(cells) ** 2
    for r, c in cells:
        arr[r][c] = EMPTY
    gravity()
    slide_left()
    arr = [list(row) for row in zip(*arr)][::-1]
print(score)
