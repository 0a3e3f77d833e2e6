# Cheese melts during the scan, which opens holes for the cells after it.
rows, cols = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(rows)]
NEAR = ((0, 1), (1, 0), (0, -1), (-1, 0))


def outdoors(r, c):
    todo, seen = [(r, c)], {(r, c)}
    while todo:
        r, c = todo.pop()
        if r in (0, rows - 1) or c in (0, cols - 1):
            return True
        for a, b in NEAR:
            p = (r + a, c + b)
            if p not in seen and g[p[0]][p[1]] == 0:
                seen.add(p)
                todo.append(p)
    return False


def hour():
    had = {(r, c) for r in range(rows) for c in range(cols) if g[r][c]}
    for r, c in sorted(had):
        sides = [(r + a, c + b) not in had and outdoors(r + a, c + b) for a, b in NEAR]
        if sum(sides) > 1:
            g[r][c] = 0  # FAULT melt


hours = 0
while any(map(any, g)):
    hour()
    hours += 1
print(hours)
