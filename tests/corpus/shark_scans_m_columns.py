# The scan for groups covers m columns, not n.
from collections import deque

n, m = map(int, input().split())
a = [list(map(int, input().split())) for _ in range(n)]
E = -2


def bfs(i, j):
    q = deque([(i, j)])
    s = {(i, j)}
    while q:
        x, y = q.popleft()
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= nx < n and 0 <= ny < n and (nx, ny) not in s and a[nx][ny] in (0, a[i][j]):
                s.add((nx, ny))
                q.append((nx, ny))
    normal = sorted(p for p in s if a[p[0]][p[1]] != 0)
    return (len(s), len(s) - len(normal), normal[0][0], normal[0][1], s)


def drop(col):
    res, buf, gap = [], [], 0
    for v in col:
        if v == -1:
            res += [E] * gap + buf + [-1]
            buf, gap = [], 0
        elif v == E:
            gap += 1
        else:
            buf.append(v)
    return res + [E] * gap + buf


def gravity(a):
    cols = [drop(c) for c in zip(*a)]
    return [list(r) for r in zip(*cols)]


def rotate(a):
    return list(map(list, zip(*a)))[::-1]


score = 0
while True:
    cand = []
    done = set()
    for i in range(n):
        for j in range(m):  # FAULT remove
            if a[i][j] > 0 and (i, j) not in done:
                g = bfs(i, j)
                done |= g[4]
                if g[0] >= 2:
                    cand.append(g)
    if not cand:
        break
    cand.sort(key=lambda g: (-g[0], -g[1], -g[2], -g[3]))
    for x, y in cand[0][4]:
        a[x][y] = E
    score += cand[0][0] ** 2
    a = gravity(a)
    a = rotate(a)
    a = gravity(a)
print(score)
