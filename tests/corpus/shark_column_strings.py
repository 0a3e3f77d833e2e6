# The board is kept transposed, as one string for each column.
n, m = map(int, input().split())
rows = [input().replace("-1", "#").split() for _ in range(n)]
columns = ["".join(column) for column in zip(*rows)]


def best_group():
    best, done = (0, 0, 0, 0, set()), set()
    for row in range(n):
        for col in range(n):
            colour = columns[col][row]
            if colour in "#.0" or (row, col) in done:
                continue
            cells, stack = {(row, col)}, [(row, col)]
            while stack:
                r, c = stack.pop()
                for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if 0 <= y < n and 0 <= x < n and (y, x) not in cells and columns[x][y] in ("0", colour):
                        cells.add((y, x))
                        stack.append((y, x))
            done |= cells
            best = max(best, (len(cells), sum(columns[c][r] == "0" for r, c in cells), row, col, cells))
    return best[4]


def fallen(column):
    return "#".join(part.replace(".", "").rjust(len(part), ".") for part in column.split("#"))


score = 0
while True:
    cells = best_group()
    if len(cells) < 2:
        break
    score += len(cells) ** 2
    columns = ["".join("." if (r, c) in cells else columns[c][r] for r in range(n)) for c in range(n)]
    columns = [fallen(column) for column in columns]
    columns = ["".join(row)[::-1] for row in zip(*columns)]
    columns = [fallen(column) for column in columns]
print(score)
