# The board is a dictionary, which is mirrored instead of turned.
N, M = map(int, input().split())
grid = {}
for r in range(N):
    for c, v in enumerate(map(int, input().split())):
        grid[(r, c)] = v


def find():
    best = None
    seen = set()
    for r, c in sorted(grid):
        if grid[(r, c)] <= 0 or (r, c) in seen:
            continue
        st = [(r, c)]
        grp = {(r, c)}
        while st:
            y, x = st.pop()
            for p in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):
                if p in grid and p not in grp and grid[p] in (0, grid[(r, c)]):
                    grp.add(p)
                    st.append(p)
        seen |= grp
        key = (len(grp), sum(grid[p] == 0 for p in grp), r, c)
        if len(grp) > 1 and (best is None or key > best[0]):
            best = (key, grp)
    return best


def gravity():
    for c in range(N):
        for r in range(N - 2, -1, -1):
            if grid.get((r, c), -1) >= 0:
                k = r
                while k + 1 < N and (k + 1, c) not in grid:
                    k += 1
                grid[(k, c)] = grid.pop((r, c))


ans = 0
while True:
    b = find()
    if b is None:
        break
    ans += len(b[1]) ** 2
    for p in b[1]:
        del grid[p]
    gravity()
    grid = {(c, r): v for (r, c), v in grid.items()}  # FAULT rotate
    gravity()
print(ans)
