# Air is written into the board and kept, and spreads from the cells that melt.
from collections import deque

CHEESE, AIR = 1, 2
SIDES = (1, 0), (-1, 0), (0, 1), (0, -1)
n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]


def spread(starts):
    queue = deque(starts)
    for r, c in starts:
        board[r][c] = AIR
    while queue:
        r, c = queue.popleft()
        for dr, dc in SIDES:
            if 0 <= r + dr < n and 0 <= c + dc < m and board[r + dr][c + dc] == 0:
                board[r + dr][c + dc] = AIR
                queue.append((r + dr, c + dc))


spread([(0, 0)])
hours = 0
while True:
    melting = []
    for r in range(n):
        for c in range(m):
            if board[r][c] == CHEESE and sum(board[r + dr][c + dc] == AIR for dr, dc in SIDES) >= 2:
                melting.append((r, c))
    if not melting:
        break
    for r, c in melting:
        board[r][c] = 0
    spread(melting)
    hours += 1
print(hours)
