# visited is not cleared between hours, so a board that needs two never ends.
n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
visited = {(0, 0)}  # FAULT air
hours = 0
while any(map(any, board)):
    touched = [[0] * m for _ in range(n)]
    stack = [(0, 0)]
    while stack:
        row, col = stack.pop()
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < n and 0 <= c < m and (r, c) not in visited:
                touched[r][c] += 1
                if board[r][c] == 0:
                    visited.add((r, c))
                    stack.append((r, c))
    board = [[board[r][c] if touched[r][c] < 2 else 0 for c in range(m)] for r in range(n)]
    hours += 1
print(hours)
