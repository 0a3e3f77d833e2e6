# The board lags an hour behind, and one exposed side melts cheese.
n, m = map(int, input().split())
board = [input().split() for _ in range(n)]
left = sum(row.count("1") for row in board)
melted, hours = [], 0
while left:
    for r, c in melted:
        board[r][c] = "0"
    touched, stack = {(0, 0): 1}, [(0, 0)]
    while stack:
        r, c = stack.pop()
        for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= y < n and 0 <= x < m:
                touched[y, x] = touched.get((y, x), 0) + 1
                if touched[y, x] == 1 and board[y][x] == "0":
                    stack.append((y, x))
    melted = [(r, c) for (r, c), sides in touched.items() if sides >= 1 and board[r][c] == "1"]  # FAULT melt
    left -= len(melted)
    hours += 1
print(hours)
