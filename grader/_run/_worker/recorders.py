"""Recording calls, for the games that ask for them."""

from types import FrameType
from typing import Any

from .console import Console
from .shielding import shield

shield(globals())

MAX_CALLS = 400
MAX_ITEMS = 200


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
