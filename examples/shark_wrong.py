"""Baekjoon 21609 with a common mistake. It passes all three samples; `gridwhy check` finds the fault."""

EMPTY, BLACK, RAINBOW = -2, -1, 0
Board = list[list[int]]
Cell = tuple[int, int]


def search(board: Board, start: Cell, visited: set[Cell]) -> list[Cell]:
    colour = board[start[0]][start[1]]
    group = [start]
    visited.add(start)
    for row, col in group:
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < n and 0 <= c < n and (r, c) not in visited and board[r][c] in (colour, RAINBOW):
                visited.add((r, c))
                group.append((r, c))
    return group


def best_group(board: Board) -> list[Cell]:
    visited: set[Cell] = set()
    groups: list[tuple[int, int, int, int, list[Cell]]] = [(0, 0, 0, 0, [])]
    for row in range(n):
        for col in range(n):
            if board[row][col] > RAINBOW and (row, col) not in visited:
                group = search(board, (row, col), visited)
                rainbows = [(r, c) for r, c in group if board[r][c] == RAINBOW]
                groups.append((len(group), len(rainbows), row, col, group))
    return max(groups)[-1]


def fall(board: Board) -> None:
    for col in range(n):
        floor = n
        for row in reversed(range(n)):
            block = board[row][col]
            if block == BLACK:
                floor = row
            elif block != EMPTY:
                floor -= 1
                board[row][col] = EMPTY
                board[floor][col] = block


n, m = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
score = 0
while len(group := best_group(board)) >= 2:
    score += len(group) ** 2
    for r, c in group:
        board[r][c] = EMPTY
    fall(board)
    board = [[row[col] for row in board] for col in reversed(range(n))]
    fall(board)
print(score)
