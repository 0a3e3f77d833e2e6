# The cells are objects, and ties between groups ignore the rainbows.
class Tile:
    def __init__(self, v):
        self.v = v


n, m = map(int, input().split())
g = [[Tile(int(w)) for w in input().split()] for _ in range(n)]


def flood(r, c):
    cells = [(r, c)]
    for y, x in cells:
        for p in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
            if 0 <= p[0] < n and 0 <= p[1] < n and p not in cells and g[p[0]][p[1]].v in (0, g[r][c].v):
                cells.append(p)
    return cells


def choose():
    top = []
    for r in range(n):
        for c in range(n):
            if g[r][c].v <= 0:
                continue
            cells = flood(r, c)
            if len(cells) >= len(top):  # FAULT remove
                top = cells
    return top


def drop():
    for c in range(n):
        for r in range(n - 2, -1, -1):
            while r + 1 < n and g[r][c].v >= 0 and g[r + 1][c].v == -2:
                g[r][c], g[r + 1][c] = g[r + 1][c], g[r][c]
                r += 1


total = 0
while True:
    cells = choose()
    if len(cells) < 2:
        break
    total += len(cells) ** 2
    for r, c in cells:
        g[r][c].v = -2
    drop()
    g = [[g[c][n - 1 - r] for c in range(n)] for r in range(n)]
    drop()
print(total)
