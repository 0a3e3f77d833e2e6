# The board is one flat list, read all at once.
import sys

n, m, *board = map(int, sys.stdin.read().split())
hours = 0
while 1 in board:
    air = [False] * (n * m)
    air[0] = True
    stack = [0]
    while stack:
        at = stack.pop()
        for to in at - 1, at + 1, at - m, at + m:
            if 0 <= to < n * m and not air[to] and board[to] == 0:
                air[to] = True
                stack.append(to)
    for at in range(n * m):
        if board[at] == 1 and air[at - 1] + air[at + 1] + air[at - m] + air[at + m] >= 2:
            board[at] = 0
    hours += 1
print(hours)
