# The air is a grid of its own, which a function returns.
from collections import deque

SIDES = (1, 0), (-1, 0), (0, 1), (0, -1)


def outside():
    air = [[False] * m for _ in range(n)]
    queue = deque([(0, 0)])
    while queue:
        r, c = queue.popleft()
        for y, x in ((r + dr, c + dc) for dr, dc in SIDES):
            if 0 <= y < n and 0 <= x < m and not board[y][x] and not air[y][x]:
                air[y][x] = True
                queue.append((y, x))
    return air


n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
hours = 0
while any(map(any, board)):
    air = outside()
    for r in range(1, n - 1):
        for c in range(1, m - 1):
            if sum(air[r + dr][c + dc] for dr, dc in SIDES) >= 2:
                board[r][c] = 0
    hours += 1
print(hours)
