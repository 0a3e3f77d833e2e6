"""launch.py (compile | run | serve) STACK

Compiles the program, runs it once, or runs it for each request. Unless STACK is 0, that is done on a thread with so
many bytes of stack. Where a process has stack enough, a single run needs none of this.
"""

from __future__ import annotations

import builtins
import os
import sys

import host

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def serve(source: str) -> None:
    # The program must not reach the requests and replies, even by their descriptors.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(os.open(".stray", os.O_WRONLY | os.O_CREAT), 1)
    warm, fstat = host.Host(source), os.fstat
    status, stdout, stderr = 0, b"", b""
    while True:
        replies.write(b"gridwhy %d %d %d\n%b%b" % (status, len(stdout), len(stderr), stdout, stderr))
        replies.flush()
        length = requests.readline()
        if not length:
            return
        status, stdout, stderr = warm.run(requests.read(int(length)))
        if fstat(1).st_size:
            status = host.UNHELD


def launch(mode: str) -> int:
    path = os.path.join(sys.path.pop(0), host.NAME)
    with open(path, encoding="utf-8") as file:
        source = file.read()
    try:
        code = host.compile_source(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        return 1
    if mode == "serve":
        serve(source)
    return host.execute(code) if mode == "run" else 0


def launch_on_thread(mode: str, stack: int) -> int:
    import threading

    threading.stack_size(stack)
    imitate_linux(threading)
    statuses: list[int] = []
    thread = threading.Thread(target=lambda: statuses.append(launch(mode)))
    thread.start()
    thread.join()
    host.finish_threads()
    return statuses[0] if statuses else 1


def imitate_linux(threading: Any) -> None:
    """Stands in for what Windows lacks, or does otherwise."""
    real_open = open

    def open_device(file: Any, *arguments: Any, **keywords: Any) -> Any:
        return real_open(0 if file == "/dev/stdin" else 1 if file == "/dev/stdout" else file, *arguments, **keywords)

    vars(builtins)["open"] = open_device
    # Windows refuses a thread a stack of 256 MB, so every thread keeps the launcher's size.
    threading.stack_size = lambda size=0: 0
    if os.name == "nt":
        # The judge's shell knows neither "pause" nor "cls".
        vars(os)["system"] = lambda command: 127 << 8
        resource = sys.modules["resource"] = type(os)("resource")
        vars(resource).update(RLIMIT_STACK=3, RLIM_INFINITY=-1, getrlimit=lambda _: (-1, -1), setrlimit=lambda *_: None)


mode, stack = sys.argv[1], int(sys.argv[2])
sys.exit(launch_on_thread(mode, stack) if stack else launch(mode))
