# The standard block takes its row and its column from different blocks.
n, m = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(n)]


def play():
    global total
    best, top = (0,), []
    seen = set()
    for r in range(n):
        for c in range(n):
            if g[r][c] <= 0 or (r, c) in seen:
                continue
            cells = [(r, c)]
            wild, left = 0, c
            for y, x in cells:
                for a, b in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
                    if not (0 <= a < n and 0 <= b < n) or (a, b) in cells:
                        continue
                    if g[a][b] not in (0, g[r][c]):
                        continue
                    cells.append((a, b))
                    seen.add((a, b))
                    wild += g[a][b] == 0
                    # the standard block
                    if g[a][b]:
                        left = min(left, b)  # FAULT remove
            if (len(cells), wild, r, left) > best:
                best, top = (len(cells), wild, r, left), cells
    if len(top) < 2:
        return False
    total += len(top) ** 2
    for r, c in top:
        g[r][c] = -2
    return True


def drop():
    for c in range(n):
        for r in range(n - 2, -1, -1):
            while r + 1 < n and g[r][c] >= 0 and g[r + 1][c] == -2:
                g[r + 1][c], g[r][c] = g[r][c], -2
                r += 1


total = 0
while True:
    if not play():
        break
    drop()
    g = [[g[c][n - 1 - r] for c in range(n)] for r in range(n)]
    drop()
print(total)
