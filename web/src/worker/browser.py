"""Puts the command's host in a browser, and stands in for the threads and descriptors that a browser lacks."""

import json
import linecache
import os
import signal
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

import host

real_fstat, real_read, real_write = os.fstat, os.read, os.write
running: host.Host


def build(source: str) -> Callable[[str, str], tuple[int, str, str]] | str:
    """Returns a function that runs the program, or else the compiler's complaint."""
    try:
        program = host.Host(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return "".join(traceback.format_exception_only(error))
    lines = source.splitlines(keepends=True)

    def run(board: str, files: str) -> tuple[int, str, str]:
        global running
        running = program
        # A trace quotes the source from here.
        linecache.cache[host.NAME] = (len(source), None, lines, host.NAME)
        for name in os.listdir():
            if os.path.isfile(name):
                os.remove(name)
        for name, text in json.loads(files):
            Path(name).write_text(text, encoding="utf-8")
        status, stdout, stderr = program.run(board.encode())
        return status, stdout.decode(errors="replace"), stderr.decode(errors="replace")

    return run


def stop(_signal: int, frame: FrameType | None) -> None:
    """The signal comes again and again once time is up. It must end the program, and not the host."""
    while frame and frame.f_code.co_filename != host.NAME:
        frame = frame.f_back
    if frame:
        raise host.Flood


def start_thread(thread: threading.Thread) -> None:
    """Solutions start a thread only for its stack, so it runs at once."""
    try:
        thread.run()
    except SystemExit:
        pass
    except Exception:  # noqa: BLE001
        traceback.print_exc()


def fstat(descriptor: int) -> os.stat_result:
    if descriptor == 0:
        return os.stat_result((0, 0, 0, 0, 0, 0, len(running.stdin.getvalue()), 0, 0, 0))
    return real_fstat(descriptor)


def read(descriptor: int, count: int) -> bytes:
    return running.stdin.read(count) if descriptor == 0 else real_read(descriptor, count)


def write(descriptor: int, data: Any) -> int:
    return running.stdout.write(data) if descriptor == 1 else real_write(descriptor, data)


def imitate_linux() -> None:
    stand_ins: list[tuple[object, dict[str, object]]] = [
        (threading, {"stack_size": lambda size=0: 0}),
        (threading.Thread, {"start": start_thread, "join": lambda thread, timeout=None: None}),
        (os, {"fstat": fstat, "read": read, "write": write, "_exit": sys.exit}),
        (sys, {"platform": "linux"}),
        (
            sys.modules.setdefault("resource", ModuleType("resource")),
            {"setrlimit": lambda *_: None, "RLIMIT_STACK": 3, "RLIM_INFINITY": -1},
        ),
    ]
    for owner, attributes in stand_ins:
        for name, value in attributes.items():
            setattr(owner, name, value)


signal.signal(signal.SIGINT, stop)
os.chdir(tempfile.mkdtemp())
imitate_linux()
