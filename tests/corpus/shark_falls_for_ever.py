# The loop that drops a block never moves on.
import sys
from collections import deque

input = sys.stdin.readline
EMPTY, BLACK, RAINBOW = -2, -1, 0
dr = [-1, 1, 0, 0]
dc = [0, 0, -1, 1]


def bfs(row, col, visited):
    colour = board[row][col]
    queue = deque([(row, col)])
    visited[row][col] = True
    blocks, rainbows = [], []
    while queue:
        r, c = queue.popleft()
        blocks.append((r, c))
        if board[r][c] == RAINBOW:
            rainbows.append((r, c))
        for d in range(4):
            nr, nc = r + dr[d], c + dc[d]
            if 0 <= nr < n and 0 <= nc < n and not visited[nr][nc] and board[nr][nc] in (colour, RAINBOW):
                visited[nr][nc] = True
                queue.append((nr, nc))
    for r, c in rainbows:
        visited[r][c] = False
    return len(blocks), len(rainbows), row, col, blocks


def gravity():
    for c in range(n):
        for r in range(n - 2, -1, -1):
            if board[r][c] > BLACK:
                k = r
                while k + 1 < n and board[k + 1][c] == EMPTY:
                    board[k + 1][c], board[k][c] = EMPTY, EMPTY  # FAULT fall


n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
score = 0
while True:
    visited = [[False] * n for _ in range(n)]
    groups = []
    for r in range(n):
        for c in range(n):
            if board[r][c] > RAINBOW and not visited[r][c]:
                group = bfs(r, c, visited)
                if group[0] >= 2:
                    groups.append(group)
    if not groups:
        break
    blocks = max(groups)[4]
    score += len(blocks) ** 2
    for r, c in blocks:
        board[r][c] = EMPTY
    gravity()
    board = [list(row) for row in zip(*board)][::-1]
    gravity()
print(score)
