# main is called twice, and the second call has nothing to read.
def main():
    rows, cols = map(int, input().split())
    g = [list(map(int, input().split())) for _ in range(rows)]
    NEAR = ((0, 1), (1, 0), (0, -1), (-1, 0))

    def outside():
        todo, seen = [(0, 0)], {(0, 0)}
        for r, c in todo:
            for a, b in NEAR:
                p = (r + a, c + b)
                if 0 <= p[0] < rows and 0 <= p[1] < cols and p not in seen and g[p[0]][p[1]] == 0:
                    seen.add(p)
                    todo.append(p)
        return seen

    left, hours = sum(map(sum, g)), 0
    while left:
        hours += 1
        air = outside()
        for r in range(rows):
            for c in range(cols):
                if g[r][c] and sum((r + a, c + b) in air for a, b in NEAR) > 1:
                    g[r][c] = 0
                    left -= 1
    print(hours)


main()
main()  # FAULT read
