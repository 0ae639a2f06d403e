"""Recording calls and steps, for the games that ask for them."""

import reprlib
import sys
from types import FrameType, ModuleType
from typing import Any

from .console import Console
from .shielding import shield

shield(globals())

MAX_CALLS = 400
MAX_STEPS = 3000
MAX_ITEMS = 200

_short = reprlib.Repr()
_short.maxlist = _short.maxset = _short.maxtuple = 12
_short.maxstring = 60


def plain(value: Any, depth: int = 0) -> Any:
    """A value as JSON, without running any of the student's code."""
    kind = type(value)
    if value is None or kind is bool or (kind is int and abs(value) < 2**62):
        return value
    if kind is str:
        return value[:2000]
    if kind is float and abs(value) < 1e300:
        return value
    if isinstance(value, list | tuple) and depth < 3:
        items = [plain(item, depth + 1) for item in value[:MAX_ITEMS]]
        return items if isinstance(value, list) else {"tuple": items}
    return {"other": kind.__name__}


def _describe(value: Any) -> str:
    if type(value).__module__ != "builtins":
        return f"<{type(value).__name__}>"
    try:
        return _short.repr(value)
    except ValueError:  # a number with too many digits
        return "..."


def call_recorder(console: Console) -> Any:
    """A profile function that notes each call of a function that the student wrote."""
    state = console.state
    calls: list[dict[str, Any]] = state.extra.setdefault("calls", [])
    running: dict[FrameType, dict[str, Any]] = {}

    def record(frame: FrameType, event: str, value: Any) -> None:
        if event == "call":
            code = frame.f_code
            if code.co_filename not in state.files or code.co_name[0] == "<":
                return
            if len(calls) >= MAX_CALLS or not code.co_flags & 1:  # a class body is no function
                return
            outer = state.frames()[1:]
            names = code.co_varnames[: code.co_argcount]
            running[frame] = {
                "function": code.co_name,
                "callers": [caller.f_code.co_name for caller in outer[:20]],
                "line": outer[0].f_lineno if outer else 0,
                "arguments": [plain(frame.f_locals.get(name)) for name in names],
                "start": (console.position(), len(console.marks)),
            }
            calls.append(running[frame])
        elif event == "return" and frame in running:
            call = running.pop(frame)
            call["returned"] = plain(value)
            call["finished"] = state.end is None
            call["stop"] = (console.position(), len(console.marks) + (state.end == "waiting"))

    return record


def step_recorder(console: Console, file: str) -> Any:
    """A trace function that notes each line of `file`, and the variables before it runs."""
    state = console.state
    steps: list[tuple[Any, ...]] = state.extra.setdefault("steps", [])

    def record(frame: FrameType, event: str, value: Any) -> Any:
        name = frame.f_code.co_name
        if frame.f_code.co_filename != file or (name[0] == "<" and name != "<module>"):
            return None
        if event == "line" and state.end is None:
            if len(steps) >= MAX_STEPS:
                state.extra["cut"] = True
                sys.settrace(None)
                return None
            variables = {
                key: _describe(item)
                for key, item in frame.f_locals.items()
                if not key.startswith("__") and not isinstance(item, ModuleType)
                if not callable(item)
            }
            depth = len(state.frames()) - 1
            steps.append(
                (frame.f_lineno, name, depth, variables, console.position(), len(console.marks))
            )
        return record

    return record
