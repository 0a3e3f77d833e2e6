import sys

try:
    with open("main.py", "rb") as source:
        compile(source.read(), "main.py", "exec")
except (SyntaxError, ValueError) as error:
    sys.excepthook(type(error), error.with_traceback(None), None)
    sys.exit(1)
