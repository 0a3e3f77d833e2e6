# The cheese is a set of cells, and needs three sides to melt.
n, m = map(int, input().split())
cheese = set()
for r in range(n):
    for c, word in enumerate(input().split()):
        if word == "1":
            cheese.add((r, c))


def around(r, c):
    return (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)


def outside():
    air, stack = {(0, 0)}, [(0, 0)]
    while stack:
        for r, c in around(*stack.pop()):
            if 0 <= r < n and 0 <= c < m and (r, c) not in air and (r, c) not in cheese:
                air.add((r, c))
                stack.append((r, c))
    return air


hours = 0
while cheese:
    air = outside()
    cheese -= {cell for cell in cheese if sum(side in air for side in around(*cell)) > 2}  # FAULT melt
    hours += 1
print(hours)
