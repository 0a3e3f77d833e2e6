# Gravity turns instead of the board, and the score is cubed.
n, m = map(int, input().split())
grid = [[int(word) for word in input().split()] for _ in range(n)]


def real(y, x, turns):
    for _ in range(turns % 4):
        y, x = x, n - 1 - y
    return y, x


def group_at(start):
    cells = [start]
    for r, c in cells:
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= a < n and 0 <= b < n and (a, b) not in cells and grid[a][b] in (0, grid[start[0]][start[1]]):
                cells.append((a, b))
    return cells


def fall(turns):
    for x in range(n):
        floor = n
        for y in reversed(range(n)):
            r, c = real(y, x, turns)
            if grid[r][c] == -1:
                floor = y
            elif grid[r][c] >= 0:
                floor -= 1
                a, b = real(floor, x, turns)
                grid[r][c], grid[a][b] = grid[a][b], grid[r][c]


total = turns = 0
while True:
    best, seen = (1, 0, []), set()
    for index in range(n * n):
        r, c = real(index // n, index % n, turns)
        if grid[r][c] > 0 and (r, c) not in seen:
            cells = group_at((r, c))
            seen.update(cells)
            key = (len(cells), sum(grid[a][b] == 0 for a, b in cells), cells)
            best = key if key[:2] >= best[:2] else best
    if best[0] < 2:
        break
    for r, c in best[2]:
        grid[r][c] = -2
    total += best[0] ** 3  # FAULT answer
    fall(turns)
    turns += 1
    fall(turns)
print(total)
