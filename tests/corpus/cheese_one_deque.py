# One deque serves every hour, and only one of its starting cells is marked.
from collections import deque

rows, cols = map(int, input().split())
g = [list(map(int, input().split())) for _ in range(rows)]
met = [[False] * cols for _ in g]
work = deque()
last = 0
for r in range(rows):
    work.append((r, 0, 0))
    met[0][0] = True  # FAULT air
while work:
    r, c, t = work.popleft()
    last = max(last, t)
    for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= y < rows and 0 <= x < cols:
            if not met[y][x]:
                met[y][x] = True
                if g[y][x] == 0:
                    work.appendleft((y, x, t))
            elif g[y][x]:
                g[y][x] = 0
                work.append((y, x, t + 1))
print(last)
