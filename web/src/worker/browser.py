"""Puts the command's host in a browser, and stands in for the threads and descriptors that a browser lacks.

The command confirms what its host finds in a fresh process. A browser has none, so a run that may have gone otherwise
at the judge says what it lacked, and gets no verdict.
"""

import gc
import io
import json
import linecache
import os
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NoReturn

import guard
import host
from lacks import is_lack

# For the `__del__` methods of a program that has ended.
FINALIZING_SECONDS = 0.1


@dataclass
class Run:
    program: host.Host
    lacked: str | None = None
    has_overflowed: bool = False
    last_error: BaseException | None = None
    # The status and the output at `os._exit`, which flushes nothing.
    cut_short: tuple[int, bytes] | None = None


real_fstat, real_read, real_write = os.fstat, os.read, os.write
running: Run


def build(source: str) -> Callable[[str, str, float], str] | str:
    """Returns a function that runs the program and gives its result as JSON, or else the compiler's complaint."""
    # A host puts back the builtins that it first saw, so the guard's must be among them.
    guard.stop()
    try:
        program = host.Host(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "".join(traceback.format_exception_only(error))
    program.code = guard.compile_guarded(source)
    lines = source.splitlines(keepends=True)

    def run(board: str, files: str, seconds: float) -> str:
        global running
        running = Run(program)
        # A trace quotes the source from here.
        linecache.cache[host.NAME] = (len(source), None, lines, host.NAME)
        for name in os.listdir():
            if os.path.isfile(name):
                os.remove(name)
        for name, text in json.loads(files):
            Path(name).write_text(text, encoding="utf-8")
        guard.allow(seconds)
        status, _, stderr = program.run(board.encode())
        is_late = guard.is_late
        finalize()
        status, stdout = running.cut_short or (status, program.stdout.getvalue())
        texts = {"stdout": stdout.decode(errors="replace"), "stderr": stderr.decode(errors="replace")}
        signs = {"isLate": is_late, "hasOverflowed": running.has_overflowed, "lacked": running.lacked}
        return json.dumps({"status": status, **texts, **signs})

    return run


def finalize() -> None:
    """Destroys the program's objects, as Python does at its end. That flushes any buffer that it made for itself."""
    guard.allow(FINALIZING_SECONDS)
    drop_last_error()
    sys.modules["__main__"] = ModuleType("__main__")
    gc.collect()
    # So that the next collection looks only at what is new.
    gc.freeze()
    sys.stdout.flush()


def drop_last_error() -> None:
    """One call at a time. Python frees a trace by recursion, and a long one overflows the browser's stack."""
    trace = running.last_error.__traceback__ if running.last_error else None
    running.last_error = None
    frames = []
    while trace:
        frames.append(trace.tb_frame)
        trace.tb_next, trace = None, trace.tb_next
    # Each holds its caller, so the innermost goes first.
    while frames:
        frames.pop()


def see_raise(code: CodeType, _offset: int, error: BaseException) -> None:
    """Sees each exception that reaches the program, whether or not the program catches it."""
    if code.co_filename != host.NAME:
        return
    running.last_error = error
    # There may be no room for another call.
    if isinstance(error, RecursionError):
        running.has_overflowed |= "Stack overflow" in str(error)
    elif isinstance(error, host.Flood):
        guard.stop()
    elif is_new(error) and is_lack(error):
        running.lacked = f"{type(error).__name__}: {error}"


def is_new(error: BaseException) -> bool:
    """Whether it has not come from another call of the program's. It may pass through thousands."""
    inner = error.__traceback__ and error.__traceback__.tb_next
    return not inner or inner.tb_frame.f_code.co_filename != host.NAME


def start_thread(thread: threading.Thread) -> None:
    """Solutions start a thread only for its stack, so it runs at once."""
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception:  # noqa: BLE001
        traceback.print_exc()


def exit_at_once(status: int) -> NoReturn:
    running.cut_short = running.cut_short or (status & 0xFF, running.program.stdout.getvalue())
    guard.refuse()


def fstat(descriptor: int) -> os.stat_result:
    if descriptor == 0:
        return os.stat_result((0, 0, 0, 0, 0, 0, len(running.program.stdin.getvalue()), 0, 0, 0))
    return real_fstat(descriptor)


def read(descriptor: int, count: int) -> bytes:
    return running.program.stdin.read(count) if descriptor == 0 else real_read(descriptor, count)


def write(descriptor: int, data: Any) -> int:
    return running.program.stdout.write(data) if descriptor == 1 else real_write(descriptor, data)


def open_file(*arguments: Any, **keywords: Any) -> Any:
    return running.program.open(*arguments, **keywords)


class File(io.FileIO):
    def __new__(cls, file: Any, *_arguments: Any, **_keywords: Any) -> Any:
        return open_file(file, "b") if file in (0, 1, "/dev/stdin", "/dev/stdout") else super().__new__(cls)


def imitate_linux() -> None:
    unlimited = -1
    limits = {"RLIMIT_STACK": 3, "RLIM_INFINITY": unlimited}
    stand_ins: list[tuple[object, dict[str, object]]] = [
        (threading, {"stack_size": lambda size=0: 0}),
        (threading.Thread, {"start": start_thread, "join": lambda thread, timeout=None: None}),
        (io, {"open": open_file, "FileIO": File}),
        (os, {"fstat": fstat, "read": read, "write": write, "_exit": exit_at_once}),
        (sys, {"platform": "linux", "maxsize": 2**63 - 1}),
        (
            sys.modules.setdefault("resource", ModuleType("resource")),
            {"getrlimit": lambda _: (unlimited, unlimited), "setrlimit": lambda *_: None, **limits},
        ),
    ]
    for owner, attributes in stand_ins:
        for name, value in attributes.items():
            setattr(owner, name, value)


# Printing every call of a runaway recursion takes seconds.
sys.tracebacklimit = 1000
os.chdir(tempfile.mkdtemp())
imitate_linux()
sys.monitoring.use_tool_id(sys.monitoring.DEBUGGER_ID, "gridwhy")
sys.monitoring.register_callback(sys.monitoring.DEBUGGER_ID, sys.monitoring.events.RAISE, see_raise)
sys.monitoring.set_events(sys.monitoring.DEBUGGER_ID, sys.monitoring.events.RAISE)
