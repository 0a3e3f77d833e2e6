"""Tells the errors that only a browser would raise from a program's own."""

import io
import re
import sys
import traceback
from types import ModuleType

# Modules of which a browser has only a part.
PARTIAL = {"mmap", "os", "resource", "select", "signal", "socket"}
# A browser has no threads or processes, and its C integers have 32 bits.
SIGNS = re.compile(r"thread|C ssize_t|C long|index-sized|sys\.maxsize", re.IGNORECASE)


def is_lack(error: BaseException) -> bool:
    # Pyodide puts its own code in the place of some of Python's, such as the event loop.
    modules = (frame.f_globals.get("__name__") for frame, _ in traceback.walk_tb(error.__traceback__))
    if any("pyodide" in str(module) for module in modules):
        return True
    if isinstance(error, ModuleNotFoundError):
        return (error.name or "").partition(".")[0] in sys.stdlib_module_names
    if isinstance(error, ImportError):
        return error.name in PARTIAL
    if isinstance(error, AttributeError):
        if isinstance(error.obj, ModuleType):
            return error.obj.__name__ in PARTIAL
        # The host's streams are in memory, and the judge's are files.
        return isinstance(error.obj, io.IOBase) and error.name in {*dir(io.BufferedRandom), *dir(io.FileIO)}
    if isinstance(error, OSError):
        return not isinstance(error, FileNotFoundError)
    return isinstance(error, (RuntimeError, OverflowError, ValueError)) and bool(SIGNS.search(str(error)))
