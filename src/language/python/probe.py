def _gridwhy_probe() -> object:
    """Returns the function that is called before each statement. It stands above the learner's program."""
    import marshal
    import sys
    import time

    # The program may take these names for its own variables.
    from builtins import all, dict, int, isinstance, iter, len, list, map, max, next, str, type, zip  # noqa: UP029
    from collections import deque
    from itertools import islice

    with open("gridwhy.probe") as file:
        height, width, fuel, time_limit, *shown = map(int, file.read().split())
    write = sys.stderr.write
    visits, last_seen, spent = [0] * len(shown), [0] * len(shown), [0.0] * len(shown)
    ran: list[int] = []
    snapshots: dict[str, object] = {}
    began = then = time.perf_counter()
    step = previous = reported = 0
    side = max(height, width) + 2
    containers = (list, tuple, deque, set, frozenset, dict, bytearray)
    is_shown: dict[type, bool] = {}

    def is_own(value: object) -> bool:
        return type(value).__module__ == "__main__" and hasattr(value, "__dict__")

    def describe(value: object, depth: int, most: int) -> str:
        """`depth` counts what the value is within, and `most` is how many items it may have."""
        if isinstance(value, int):
            return str(int(value))
        if isinstance(value, str) and value.lstrip("-").isdecimal():
            return str(int(value)) if len(value) == 1 or value[0] == "-" else str(list(map(int, value[:side])))
        if depth > 3:
            return "null"
        if is_own(value):
            inner = depth + 1 if most > side else 4
            return "{" + ",".join([f'"{name}":{describe(it, inner, most)}' for name, it in value.__dict__.items()]) + "}"
        if not isinstance(value, containers):
            return "null"
        every = value.items() if isinstance(value, dict) else value
        first = next(iter(every), None)
        items = list(islice(every, side if isinstance(first, (str, *containers)) and len(first) > 4 else most))
        if all([type(item) is int for item in items]):
            return str(items)
        return "[" + ",".join([describe(item, depth + 1, side) for item in items]) + "]"

    def show(variables: "dict[str, object]", scope: str) -> None:
        for name, value in list(variables.items()):
            if type(value) not in is_shown:
                is_shown[type(value)] = isinstance(value, containers) or is_own(value)
            if not is_shown[type(value)] or name.startswith("__"):
                continue
            try:
                # This tells far sooner that nothing has changed.
                snapshot: object = marshal.dumps(value, 2)  # type: ignore[arg-type]
            except ValueError:
                snapshot = describe(value, 0, side * side)
            if snapshots.get(f"{name}:{scope}") != snapshot:
                snapshots[f"{name}:{scope}"] = snapshot
                write(f"@@= {name}:{scope} {snapshot if isinstance(snapshot, str) else describe(value, 0, side * side)}\n")

    def visit(site: int) -> None:
        nonlocal step, previous, then, reported
        step += 1
        visits[site] += 1
        is_fresh = last_seen[site] <= reported
        last_seen[site] = step
        if time_limit:
            now = time.perf_counter()
            spent[previous] += 1000 * (now - then)
            previous, then = site, now
        if step > fuel or (time_limit and 1000 * (then - began) > time_limit) or (height and 0 < shown[site] < visits[site]):
            write("\n@@! " + ";".join([f"{a},{b},{c:.0f}" for a, b, c in zip(visits, last_seen, spent)]) + "\n")
            raise SystemExit
        if visits[site] <= shown[site]:
            write(f"\n@@ {site} {' '.join(map(str, ran))}\n")
            ran.clear()
            reported = step
            if height:
                frame = sys._getframe(1)
                show(frame.f_globals, "")
                if frame.f_locals is not frame.f_globals:
                    show(frame.f_locals, frame.f_code.co_name)
        elif is_fresh:
            ran.append(site)

    return visit


_gridwhy_ = _gridwhy_probe()
