# The search adds to the number of rows, not to the row, so it never leaves the corner.
rows, cols = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(rows)]


def blow():
    todo, seen = [(0, 0)], {(0, 0)}
    for r, c in todo:
        for a, b in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            x = c + b
            y = rows + a  # FAULT air
            if 0 <= y < rows and 0 <= x < cols and (y, x) not in seen:
                if g[y][x]:
                    g[y][x] += 1
                else:
                    seen.add((y, x))
                    todo.append((y, x))


hours = 0
while True:
    blow()
    changed = False
    for r in range(rows):
        for c in range(cols):
            if g[r][c] > 2:
                g[r][c] = 0
                changed = True
            elif g[r][c]:
                g[r][c] = 1
    if not changed:
        break
    hours += 1
print(hours)
