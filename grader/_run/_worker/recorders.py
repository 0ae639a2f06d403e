"""Recording calls, for the games that ask for them."""

from types import CodeType, FrameType
from typing import Any

from .console import Console
from .shielding import shield

shield(globals())

MAX_CALLS = 400
RESULT_ITEMS, RECORDED_ITEMS = 1_000_000, 2000  # in one value, counting each character
MAX_DEPTH = 40


class _TooLarge(Exception):
    pass


def plain(value: Any, most: int = RESULT_ITEMS) -> Any:
    """A value as JSON, whole or not at all, without running any of the student's code."""
    try:
        return _plain(value, [most], 0)
    except _TooLarge:
        return {"other": f"{type(value).__name__} that is too large to read"}


def _plain(value: Any, budget: list[int], depth: int) -> Any:
    kind = type(value)
    budget[0] -= 1 + (len(value) if kind in (str, bytes) else 0)
    budget[0] -= value.bit_length() // 4 if kind is int else 0
    if budget[0] < 0 or depth > MAX_DEPTH:
        raise _TooLarge
    if value is None or kind in (bool, str) or (kind is int and abs(value) < 2**62):
        return value
    if kind in (int, float, bytes):
        return {kind.__name__: hex(value) if kind is int else value.hex()}
    for base in (list, tuple, set, frozenset, dict):
        if issubclass(kind, base):
            parts = dict.items(value) if base is dict else base.__iter__(value)
            items = [_plain(item, budget, depth + 1) for item in parts]
            return items if base is list else {base.__name__: items}
    return {"other": kind.__name__}


def call_recorder(console: Console, stand_ins: dict[CodeType, int]) -> Any:
    """A profile function that notes each call of a function that the student wrote, or of a
    stand-in. `stand_ins` says how many of each one's first arguments are the grader's own."""
    state = console.state
    calls: list[dict[str, Any]] = state.extra.setdefault("calls", [])
    running: dict[FrameType, dict[str, Any]] = {}

    def record(frame: FrameType, event: str, value: Any) -> None:
        if event == "call":
            code = frame.f_code
            own = code.co_filename in state.files
            if not (own or code in stand_ins) or code.co_name[0] == "<":
                return
            if len(calls) >= MAX_CALLS or not code.co_flags & 1:  # a class body is no function
                return
            outer = state.frames()[own:]
            names = code.co_varnames[stand_ins.get(code, 0) : code.co_argcount]
            running[frame] = {
                "function": code.co_name,
                "callers": [caller.f_code.co_name for caller in outer[:20]],
                "line": outer[0].f_lineno if outer else 0,
                "arguments": [plain(frame.f_locals.get(name), RECORDED_ITEMS) for name in names],
                "start": (console.position(), len(console.marks)),
            }
            calls.append(running[frame])
        elif event == "return" and frame in running:
            call = running.pop(frame)
            call["returned"] = plain(value, RECORDED_ITEMS)
            call["finished"] = state.end is None
            call["stop"] = (console.position(), len(console.marks) + (state.end == "waiting"))

    return record
