# The board is a field of an object, and blocks land on top of black ones, replacing them.
EMPTY = -2


class Game:
    def __init__(self):
        self.n = int(input().split()[0])
        self.board = [list(map(int, input().split())) for _ in range(self.n)]
        self.score = 0

    def group_at(self, row, col):
        cells, seen = [(row, col)], {(row, col)}
        for r, c in cells:
            for y, x in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                inside = 0 <= y < self.n and 0 <= x < self.n
                if inside and (y, x) not in seen and self.board[y][x] in (0, self.board[row][col]):
                    seen.add((y, x))
                    cells.append((y, x))
        return cells

    def best_group(self):
        best, best_key, done = [], (0, 0), set()
        for r in range(self.n):
            for c in range(self.n):
                if self.board[r][c] > 0 and (r, c) not in done:
                    cells = self.group_at(r, c)
                    done.update(cells)
                    key = len(cells), sum(self.board[y][x] == 0 for y, x in cells)
                    if key >= best_key:
                        best, best_key = cells, key
        return best

    def remove(self, cells):
        for r, c in cells:
            self.board[r][c] = EMPTY
        self.score += len(cells) ** 2

    def fall(self):
        for c in range(self.n):
            floor = self.n - 1
            for r in range(self.n - 1, -1, -1):
                block = self.board[r][c]
                if block == -1:
                    floor = r  # FAULT fall
                elif block != EMPTY:
                    self.board[r][c] = EMPTY
                    self.board[floor][c] = block
                    floor -= 1

    def rotate(self):
        self.board = [list(row) for row in zip(*self.board)][::-1]


game = Game()
while len(group := game.best_group()) >= 2:
    game.remove(group)
    game.fall()
    game.rotate()
    game.fall()
print(game.score)
