# The board never changes: the hour at which air reaches each cell is worked out beside it.
from collections import deque

n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
hour = [[-1] * m for _ in range(n)]
touched = [[0] * m for _ in range(n)]
hour[0][0] = 0
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= y < n and 0 <= x < m and hour[y][x] < 0:
            touched[y][x] += 1
            if board[y][x] == 0:
                hour[y][x] = hour[r][c]
                queue.appendleft((y, x))
            elif touched[y][x] == 2:
                hour[y][x] = hour[r][c] + 1
                queue.append((y, x))
print(max(map(max, hour)))
