# The marks of outside air are never cleared, so the search stops at once in the second hour.
from collections import deque

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
D = [(1, 0), (-1, 0), (0, 1), (0, -1)]
visited = [[False] * m for _ in range(n)]  # FAULT air


def bfs():
    q = deque([(0, 0)])
    visited[0][0] = True
    while q:
        r, c = q.popleft()
        for a, b in D:
            y, x = r + a, c + b
            if 0 <= y < n and 0 <= x < m and not visited[y][x] and board[y][x] == 0:
                visited[y][x] = True
                q.append((y, x))


def melt():
    gone = []
    for r in range(n):
        for c in range(m):
            if board[r][c] == 1 and sum(visited[r + a][c + b] for a, b in D) >= 2:
                gone.append((r, c))
    for r, c in gone:
        board[r][c] = 0


t = 0
while any(map(any, board)):
    bfs()
    melt()
    t += 1
print(t)
