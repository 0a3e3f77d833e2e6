# The cheese is a set, and a debug print is left in.
rows, cols = map(int, input().split())
left = {(r, c) for r in range(rows) for c, v in enumerate(input().split()) if v == "1"}
NEAR = ((0, 1), (1, 0), (0, -1), (-1, 0))
hours = 0
while left:
    air, todo = {(0, 0)}, [(0, 0)]
    for r, c in todo:
        for p in ((r + a, c + b) for a, b in NEAR):
            if 0 <= p[0] < rows and 0 <= p[1] < cols and p not in air and p not in left:
                air.add(p)
                todo.append(p)
    left = {(r, c) for r, c in left if sum((r + a, c + b) in air for a, b in NEAR) < 2}
    print("*", end="")  # FAULT answer
    hours += 1
print(hours)
