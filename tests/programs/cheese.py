# 매시간 바깥 공기를 다시 찾는다
from collections import deque

n, m = map(int, input().split(" "))
board = [list(map(int, input().split(" "))) for _ in range(n)]
hours = 0
while any(map(any, board)):
    touched = [[0] * m for _ in range(n)]
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < n and 0 <= c < m:
                touched[r][c] += 1
                if touched[r][c] == 1 and not board[r][c] and (r, c) != (0, 0):
                    queue.append((r, c))
    board = [[cell if touched[r][c] < 2 else 0 for c, cell in enumerate(board[r])] for r in range(n)]
    hours += 1
print(hours)
