"""Runs a learner's program as the judge does: once, or many times with nothing kept between runs.

It uses no process, thread or file descriptor, so it runs in a browser too.
"""

from __future__ import annotations

import _sitebuiltins
import atexit
import builtins
import io
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import Any

NAME = "main.py"
RECURSION_LIMIT = 1000
GET_RECURSION_LIMIT, SET_RECURSION_LIMIT = sys.getrecursionlimit, sys.setrecursionlimit
MAX_INT = 2**31 - 1
MAX_OUTPUT = 16 << 20
# The status of a run that printed more than that.
FLOODED = -1
# The status of a run that did something which a host cannot see.
UNHELD = -2

# Finds how many calls fit below the top level of a program. Under plain Python it is one less than the limit.
MEASURE_DEPTH = compile(
    """
def down(calls):
    try:
        return down(calls + 1)
    except RecursionError:
        return calls
depth = down(1)
""",
    "<depth>",
    "exec",
)
# How much of the limit the calls that lead to the program use, once that is known.
spare: int | None = None


def compile_source(source: str) -> CodeType:
    return compile(source, NAME, "exec", dont_inherit=True)


def execute(code: CodeType) -> int:
    """Runs the program as __main__, and returns its exit status."""
    for name in ("exit", "quit"):
        setattr(builtins, name, _sitebuiltins.Quitter(name, "EOF"))
    sys.modules["__main__"] = main = type(sys)("__main__")
    main.__file__ = NAME
    sys.argv = [NAME]
    global spare
    if spare is None:
        measured: dict[str, int] = {}
        SET_RECURSION_LIMIT(RECURSION_LIMIT)
        exec(MEASURE_DEPTH, measured)  # noqa: S102
        spare = max(RECURSION_LIMIT - 1 - measured["depth"], 0)
    vars(sys).update(setrecursionlimit=set_recursion_limit, getrecursionlimit=get_recursion_limit)
    set_recursion_limit(RECURSION_LIMIT)
    try:
        exec(code, vars(main))  # noqa: S102
    except SystemExit as ended:
        if isinstance(ended.code, int) or ended.code is None:
            return (ended.code or 0) & 0xFF
        print(ended.code, file=sys.stderr)
        return 1
    except Exception as error:  # noqa: BLE001
        calls = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(calls), calls)
        return 1
    return 0


def set_recursion_limit(limit: Any) -> None:
    """A limit that Python refuses is passed on as it is, so that it is refused here too."""
    is_valid = isinstance(limit, int) and 0 < limit <= MAX_INT
    SET_RECURSION_LIMIT(min(limit + (spare or 0), MAX_INT) if is_valid else limit)


def get_recursion_limit() -> int:
    return GET_RECURSION_LIMIT() - (spare or 0)


class Flood(BaseException):
    """Stops a program that prints without end."""


class Output(io.BytesIO):
    def write(self, data: Any) -> int:
        if self.tell() > MAX_OUTPUT:
            raise Flood
        return super().write(data)

    def close(self) -> None:
        """Does nothing, since it is read after the program has closed it."""


class Host:
    def __init__(self, source: str) -> None:
        self.code = compile_source(source)
        self.real_open, self.real_import = builtins.open, builtins.__import__
        # Each module that the program can reach, and its attributes before any run.
        self.pristine: dict[ModuleType, dict[str, Any]] = {module: dict(vars(module)) for module in (builtins, sys)}

    def run(self, board: bytes) -> tuple[int, bytes, bytes]:
        """Returns the exit status, standard output and standard error."""
        self.stdin, self.stdout, stderr = io.BytesIO(board), Output(), Output()
        streams = [io.TextIOWrapper(buffer, "utf-8", newline="\n") for buffer in (self.stdin, self.stdout, stderr)]
        sys.stdin, sys.stdout, sys.stderr = streams
        vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)
        vars(builtins).update(open=self.open, __import__=self.remember_and_import)
        try:
            status = execute(self.code)
            finish_threads()
            atexit._run_exitfuncs()
            for stream in (sys.stdout, *streams[1:]):
                flush(stream)
        except Flood:
            status = FLOODED
        atexit._clear()
        self.restore_modules()
        return status, self.stdout.getvalue(), stderr.getvalue()

    def open(self, file: Any, mode: str = "r", *arguments: Any, **keywords: Any) -> Any:
        if file in (0, "/dev/stdin"):
            return self.stdin if "b" in mode else sys.__stdin__
        if file in (1, "/dev/stdout"):
            return self.stdout if "b" in mode else sys.__stdout__
        return self.real_open(file, mode, *arguments, **keywords)

    def remember_and_import(self, name: str, scope: Any = None, *arguments: Any, **keywords: Any) -> ModuleType:
        module = self.real_import(name, scope, *arguments, **keywords)
        if module not in self.pristine and scope is vars(sys.modules["__main__"]):
            self.pristine[module] = dict(vars(module))
        return module

    def restore_modules(self) -> None:
        for module, attributes in self.pristine.items():
            current = module.__dict__
            current.update(attributes)
            for name in current.keys() - attributes.keys():
                # A submodule is added only by its first import, so it has to stay.
                if not isinstance(current[name], type(sys)):
                    del current[name]


def finish_threads() -> None:
    threading = sys.modules.get("threading")
    for thread in threading.enumerate() if threading else []:
        if threading and not thread.daemon and thread not in (threading.current_thread(), threading.main_thread()):
            thread.join()


def flush(stream: Any) -> None:
    try:
        stream.flush()
    except ValueError:
        # The program closed it, which flushed it.
        pass
