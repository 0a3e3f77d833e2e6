"""Compiles a program so that it can be stopped: each turn of a loop, and each call, first takes a turn from here.

Once a run is stopped, every turn raises. A loop takes its turn outside any `try` in its body, so no `except` keeps
it going.
"""

import ast
import builtins
from itertools import chain, repeat, takewhile
from time import perf_counter
from types import CodeType
from typing import NoReturn

import host

# The name, among the builtins, of an iterator that gives `True` for each turn.
TURNS = "_gridwhy_turns_"
# Reading the clock costs far more than a turn of a loop.
TURNS_BETWEEN_LOOKS = 200

is_late = False


def compile_guarded(source: str) -> CodeType:
    tree = ast.parse(source, host.NAME)
    for node in list(ast.walk(tree)):
        if isinstance(node, (ast.While, ast.For, ast.AsyncFor, ast.FunctionDef, ast.AsyncFunctionDef)):
            # A docstring must stay first.
            has_docstring = isinstance(node.body[0], ast.Expr) and isinstance(node.body[0].value, ast.Constant)
            node.body.insert(has_docstring, ast.copy_location(ast.Expr(turn_at(node)), node))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, turn_at(node.iter))
        elif isinstance(node, ast.Lambda):
            node.body = ast.copy_location(ast.BoolOp(ast.And(), [turn_at(node), node.body]), node)
    return compile(tree, host.NAME, "exec", dont_inherit=True)


def turn_at(node: ast.AST) -> ast.expr:
    """`True in turns` takes one, and costs less than a call."""
    true, turns = ast.copy_location(ast.Constant(True), node), ast.copy_location(ast.Name(TURNS, ast.Load()), node)
    return ast.copy_location(ast.Compare(true, [ast.In()], [turns]), node)


def allow(seconds: float) -> None:
    """Until time is up a turn calls no Python, which would be slow and would count against the recursion limit."""
    global is_late
    is_late = False
    looks = takewhile(bool, map((perf_counter() + seconds).__gt__, iter(perf_counter, None)))
    turns = chain.from_iterable(map(repeat, looks, repeat(TURNS_BETWEEN_LOOKS)))
    setattr(builtins, TURNS, chain(turns, iter(refuse_as_late, None)))


def stop() -> None:
    setattr(builtins, TURNS, iter(refuse, None))


def refuse() -> NoReturn:
    # The host ends a run at this without a trace.
    raise host.Flood


def refuse_as_late() -> NoReturn:
    global is_late
    is_late = True
    refuse()
