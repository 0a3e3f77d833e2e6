# The outside air is never searched for, so enclosed holes melt cheese too.
def doomed(g, left):
    out = set()
    for r, c in left:
        if [g[r - 1][c], g[r + 1][c], g[r][c - 1], g[r][c + 1]].count(0) > 1:  # FAULT air
            out.add((r, c))
    return out


def wipe(g, cells):
    for r, c in cells:
        g[r][c] = 0
    return g


rows, cols = map(int, input().split())
g = []
left = set()
for r in range(rows):
    g.append(list(map(int, input().split())))
    left |= {(r, c) for c in range(cols) if g[r][c]}
hours = 0
while left:
    hours += 1
    cells = doomed(g, left)
    g = wipe(g, cells)
    left -= cells
print(hours)
