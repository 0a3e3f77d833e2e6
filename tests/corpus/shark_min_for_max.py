# The smallest group is chosen, by a search that is also slow.
n, m = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]


def flood(r, c):
    cells = [(r, c)]
    k = 0
    while k < len(cells):
        y, x = cells[k]
        k += 1
        for dy, dx in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            p = (y + dy, x + dx)
            if not (0 <= p[0] < n and 0 <= p[1] < n):
                continue
            if p in cells:
                continue
            if g[p[0]][p[1]] in (0, g[r][c]):
                cells.append(p)
    plain = [p for p in cells if g[p[0]][p[1]]]
    return len(cells), len(cells) - len(plain), min(plain), cells


def choose():
    found = [flood(r, c) for r in range(n) for c in range(n) if g[r][c] > 0]
    found = [f for f in found if f[0] > 1]
    return min(found)[3] if found else None  # FAULT remove


def drop():
    for c in range(n):
        for r in range(n - 2, -1, -1):
            while r + 1 < n and g[r][c] >= 0 and g[r + 1][c] == -2:
                g[r + 1][c], g[r][c] = g[r][c], -2
                r += 1


total = 0
while True:
    cells = choose()
    if not cells:
        break
    total += len(cells) ** 2
    for r, c in cells:
        g[r][c] = -2
    drop()
    g = [[g[c][n - 1 - r] for c in range(n)] for r in range(n)]
    drop()
print(total)
