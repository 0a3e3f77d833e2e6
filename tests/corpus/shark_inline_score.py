# A lone block is removed at the end, which is harmless, and the score is doubled.
n, m = map(int, input().split())
grid = [[int(word) for word in input().split()] for _ in range(n)]
total = 0
while True:
    best, done = (0, 0, 0, 0, []), set()
    for y in range(n):
        for x in range(n):
            if grid[y][x] is None or grid[y][x] <= 0 or (y, x) in done:
                continue
            cells = [(y, x)]
            for r, c in cells:
                for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if 0 <= a < n and 0 <= b < n and (a, b) not in cells and grid[a][b] in (0, grid[y][x]):
                        cells.append((a, b))
            done.update(cells)
            normal = [cell for cell in cells if grid[cell[0]][cell[1]]]
            best = max(best, (len(cells), len(cells) - len(normal), *min(normal), cells))
    for r, c in best[4]:
        grid[r][c] = None
    if best[0] < 2:
        break
    total += best[0] + best[0]  # FAULT answer
    for _ in range(n):
        for y in range(n - 1):
            for x in range(n):
                if grid[y][x] != -1 and grid[y + 1][x] is None:
                    grid[y][x], grid[y + 1][x] = None, grid[y][x]
    grid = [list(column) for column in zip(*grid)]
    grid.reverse()
    for x in range(n):
        for _ in range(n):
            for y in range(n - 1):
                if grid[y][x] != -1 and grid[y + 1][x] is None:
                    grid[y][x], grid[y + 1][x] = None, grid[y][x]
print(total)
