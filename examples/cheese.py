"""Baekjoon 2638, 치즈: `python3 examples/cheese.py < samples/cheese/1.in`.

Each hour has three steps: find the outside air, list the cheese that melts, and only then remove it.
docs/cheese.md builds it up. It needs Python 3.9 or later.
"""

from collections import deque

EMPTY, CHEESE = 0, 1
SIDES = [(-1, 0), (1, 0), (0, -1), (0, 1)]

Board = list[list[int]]
Air = list[list[bool]]
Cell = tuple[int, int]


def outside_air(board: Board) -> Air:
    """Marks the empty cells that are joined to the border. A hole stays unmarked."""
    n, m = len(board), len(board[0])
    air = [[False] * m for _ in range(n)]
    # The border is empty and all joined, so one corner reaches all of it.
    air[0][0] = True
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for dr, dc in SIDES:
            r, c = row + dr, col + dc
            if 0 <= r < n and 0 <= c < m and not air[r][c] and board[r][c] == EMPTY:
                air[r][c] = True  # Mark it as it is queued, so that it is queued once.
                queue.append((r, c))
    return air


def melting(board: Board, air: Air) -> list[Cell]:
    """The cheese with two sides or more on outside air. It changes nothing."""
    cells = []
    for row in range(len(board)):
        for col in range(len(board[0])):
            if board[row][col] == CHEESE:
                # Cheese is never on the border, so all four neighbours exist.
                exposed = sum(air[row + dr][col + dc] for dr, dc in SIDES)
                if exposed >= 2:
                    cells.append((row, col))
    return cells


def main() -> None:
    n, _m = map(int, input().split())
    board = [list(map(int, input().split())) for _ in range(n)]
    hours = 0
    while any(CHEESE in row for row in board):
        air = outside_air(board)  # Afresh, since the last hour may have opened a hole.
        for row, col in melting(board, air):
            board[row][col] = EMPTY
        hours += 1
    print(hours)


if __name__ == "__main__":
    main()
