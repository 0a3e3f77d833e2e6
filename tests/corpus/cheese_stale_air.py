# On a wide board, the right-hand columns neither melt nor lose their marks of air.
rows, cols = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(rows)]
NEAR = ((0, 1), (1, 0), (0, -1), (-1, 0))


def paint():
    todo = [(0, 0)]
    for r, c in todo:
        for a, b in NEAR:
            if 0 <= r + a < rows and 0 <= c + b < cols and g[r + a][c + b] == 0:
                g[r + a][c + b] = 2
                todo.append((r + a, c + b))


def thaw():
    gone = 0
    for r in range(rows):
        for c in range(min(rows, cols)):  # FAULT melt
            if g[r][c] == 1 and sum(g[r + a][c + b] == 2 for a, b in NEAR) > 1:
                g[r][c] = 0
                gone += 1
    for r in range(rows):
        for c in range(min(rows, cols)):  # FAULT air
            if g[r][c] == 2:
                g[r][c] = 0
    return gone


hours = 0
while True:
    paint()
    if thaw() == 0:
        break
    hours += 1
print(hours)
