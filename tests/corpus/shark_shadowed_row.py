# An inner loop reuses the names of the scan's row and column.
n, m = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]


def choose():
    top, top_wild = [], 0
    mark = [[False] * n for _ in range(n)]
    for r in range(n):
        for c in range(n):
            if g[r][c] <= 0 or mark[r][c]:
                continue
            cells = [(r, c)]
            mark[r][c] = True
            for y, x in cells:
                for a, b in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                    if 0 <= a < n and 0 <= b < n and not mark[a][b] and g[a][b] in (0, g[r][c]):
                        mark[a][b] = True
                        cells.append((a, b))
            wild = [(y, x) for y, x in cells if g[y][x] == 0]
            if (len(cells), len(wild)) >= (len(top), top_wild):
                top, top_wild = cells, len(wild)
            for r, c in wild:  # FAULT remove
                mark[r][c] = False
    return top


def drop():
    for c in range(n):
        for r in range(n - 2, -1, -1):
            while r + 1 < n and g[r][c] >= 0 and g[r + 1][c] == -2:
                g[r + 1][c], g[r][c] = g[r][c], -2
                r += 1


total = 0
while True:
    cells = choose()
    if len(cells) < 2:
        break
    total += len(cells) ** 2
    for r, c in cells:
        g[r][c] = -2
    drop()
    g = [[g[c][n - 1 - r] for c in range(n)] for r in range(n)]
    drop()
print(total)
