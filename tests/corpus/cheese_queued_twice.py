# The search starts from a cell that is not marked, so its neighbours are counted twice.
import sys
from collections import deque

input = sys.stdin.readline
dr = [-1, 1, 0, 0]
dc = [0, 0, -1, 1]


def find_melting():
    visited = [[False] * m for _ in range(n)]
    touched = [[0] * m for _ in range(n)]
    queue = deque([(0, 0), (2, 0)])  # FAULT air melt
    visited[0][0] = True
    melting = []
    while queue:
        r, c = queue.popleft()
        for d in range(4):
            nr, nc = r + dr[d], c + dc[d]
            if 0 <= nr < n and 0 <= nc < m and not visited[nr][nc]:
                if board[nr][nc] == 1:
                    touched[nr][nc] += 1
                    if touched[nr][nc] == 2:
                        melting.append((nr, nc))
                else:
                    visited[nr][nc] = True
                    queue.append((nr, nc))
    return melting


n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
hours = 0
while True:
    melting = find_melting()
    if not melting:
        break
    for r, c in melting:
        board[r][c] = 0
    hours += 1
print(hours)
