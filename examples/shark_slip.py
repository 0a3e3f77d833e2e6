"""Baekjoon 21609 with a slip of one character. `gridwhy check` shows which step it spoils."""
# An emptied cell holds -2.


def group_at(row: int, col: int, seen: set[tuple[int, int]]) -> tuple[int, int, int, int, list[tuple[int, int]]]:
    cells, taken = [(row, col)], {(row, col)}
    for r, c in cells:
        for y, x in {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} - taken:
            if 0 <= y < n and 0 <= x < n and arr[y][x] in (0, arr[row][col]):
                cells.append((y, x))
                taken.add((y, x))
    seen |= taken
    return len(cells), sum(arr[r][c] == 0 for r, c in cells), row, col, cells


def gravity() -> None:
    for c in range(n):
        for r in range(n - 2, 0, -1):
            while r + 1 < n and arr[r][c] >= 0 and arr[r + 1][c] == -2:
                arr[r][c], arr[r + 1][c] = -2, arr[r][c]
                r += 1


n, m = map(int, input().split())
arr = [list(map(int, input().split())) for _ in range(n)]
score = 0
while True:
    seen: set[tuple[int, int]] = set()
    groups = [group_at(r, c, seen) for r in range(n) for c in range(n) if arr[r][c] > 0 and (r, c) not in seen]
    if not groups or max(groups)[0] < 2:
        break
    cells = max(groups)[-1]
    score += len(cells) ** 2
    for r, c in cells:
        arr[r][c] = -2
    gravity()
    arr = [list(row) for row in zip(*arr)][::-1]
    gravity()
print(score)
