"""Recording a game for the step-through.

Python's trace hook reports each call, line, error and return. Each report is kept as an event,
with the variables of every call that is open at that moment. Calls are numbered, and 0 is the top
level, whose variables are the globals. To keep the message small, an event holds only the calls
whose variables have changed.
"""

import sys
from collections import deque
from itertools import count, islice
from opcode import opname
from types import FrameType, ModuleType
from typing import Any

from .console import Console
from .shielding import shield
from .wire import CALLS_WATCHED, RETURN_VALUE, STATEMENT_MARK

shield(globals())

MAX_LINES = 3000
MAX_DEPTH = 200  # near Python's own limit, the recorder would be what overflows the stack
_MAX_ITEMS = 30
_MAX_CHARS = 200
_BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", deque: "[]"}
_SCALARS = (str, int, float, bool, complex, bytes, range, type(None))
# The hook says "return" however a call is left, and "exception" when a loop's items run out.
# The instruction that is running tells them apart.
_WAYS_OUT = {"RETURN": "return", "YIELD": "yield", "RESUME": "yield"}
_ITERATING = ("FOR_ITER", "END_FOR", "SEND", "END_SEND", "YIELD_FROM")
_set_trace = sys.settrace


def step_recorder(console: Console, file: str) -> Any:
    """A trace function that follows the code of `file`."""
    state = console.state
    events: list[tuple[Any, ...]] = state.extra.setdefault("steps", [])
    stack: list[tuple[int, FrameType]] = []
    known: dict[int, dict[str, str]] = {}
    numbers, lines = count(1), count(1)

    def note(kind: str, value: Any = None) -> None:
        call, frame = stack[-1]
        if state.end is not None:
            kind, value = "stop", None
            _set_trace(None)
        elif len(stack) > MAX_DEPTH or (kind == "line" and next(lines) > MAX_LINES):
            kind, value, state.extra["cut"] = "stop", None, True
            _set_trace(None)
        now = {n: _variables(each.f_locals) for n, each in stack[-CALLS_WATCHED:] if n}
        now[0] = _variables(frame.f_globals)
        if kind == "return":
            if call:
                now[call][RETURN_VALUE] = _describe(value)
            value = None
        changed = {n: variables for n, variables in now.items() if known.get(n) != variables}
        known.update(changed)
        where = call, frame.f_code.co_name, frame.f_lineno or 0
        events.append((kind, *where, value, changed, console.position(), len(console.marks)))

    def follower(call: int) -> Any:
        def follow(frame: FrameType, event: str, value: Any) -> Any:
            if event == "call":
                stack.append((call, frame))
                note("call")
            elif event == "line":
                note("line")
            elif event == "exception":
                if value[0] is not StopIteration or _instruction(frame) not in _ITERATING:
                    note("error", _error_text(value[1]))
            elif event == "return":
                kind = _WAYS_OUT.get(_instruction(frame).partition("_")[0], "unwind")
                note(kind, value if kind == "return" else None)
                stack.pop()
            return follow

        return follow

    def enter(frame: FrameType, event: str, value: Any) -> Any:
        code = frame.f_code
        if code.co_filename != file:
            return None
        if code.co_varnames == (STATEMENT_MARK,) and stack and frame.f_back is stack[-1][1]:
            note("mark", frame.f_locals[STATEMENT_MARK])
        is_function = code.co_flags & 1 and code.co_name[0] != "<"  # and no class, or lambda
        if not is_function and code.co_name != "<module>":
            return None
        # A generator that is resumed still has its follower.
        follow = frame.f_trace or follower(next(numbers) if is_function else 0)
        return follow(frame, event, value)

    return enter


def line_recorder(console: Console, file: str, watch: dict[int, list[str]]) -> Any:
    """A much lighter trace function: the lines that run, and the last values of a few names."""
    state = console.state
    lines: list[tuple[int, int]] = state.extra.setdefault("lines", [])
    values: dict[int, dict[str, str]] = state.extra.setdefault("values", {})

    def follow(frame: FrameType, event: str, value: Any) -> Any:
        if event == "line" and state.end is None and len(lines) < MAX_LINES:
            lines.append((line := frame.f_lineno, len(console.marks)))
            if line in watch:
                known = {**frame.f_globals, **frame.f_locals}
                values[line] = _variables({n: known[n] for n in watch[line] if n in known})
        return follow

    def enter(frame: FrameType, event: str, value: Any) -> Any:
        code = frame.f_code
        whole = code.co_name == "<module>" or code.co_name[0] != "<"
        return follow if code.co_filename == file and whole else None

    return enter


def _instruction(frame: FrameType) -> str:
    return opname[frame.f_code.co_code[frame.f_lasti]]


def _variables(namespace: dict[str, Any]) -> dict[str, str]:
    return {
        name: _describe(value)
        for name, value in namespace.items()
        if type(name) is str and not name.startswith("__")
        if not callable(value) and not issubclass(type(value), ModuleType)
    }


def _error_text(error: BaseException) -> str:
    words = [each[:_MAX_CHARS] for each in error.args if type(each) is str]
    return ": ".join([type(error).__name__, *words[:1]])


def _describe(value: Any, depth: int = 0) -> str:
    """Its `repr`, cut short, and without running a `__repr__` of the student's."""
    kind = type(value)
    if kind in _SCALARS:
        try:
            text = repr(value[:_MAX_CHARS] if kind in (str, bytes) else value)
        except ValueError:  # a number with too many digits
            text = "..."
    else:
        text = "..." if depth > 2 else _describe_parts(value, depth + 1)
    return text if len(text) <= _MAX_CHARS else f"{text[:_MAX_CHARS]}..."


def _describe_parts(value: Any, depth: int) -> str:
    kind = type(value)
    base: Any = next((each for each in (dict, *_BRACKETS) if issubclass(kind, each)), None)
    if base is None:
        is_students = kind.__module__ in ("__main__", "student") and kind.__dictoffset__
        fields = object.__getattribute__(value, "__dict__") if is_students else {}
        if "_name_" in fields:  # a member of an Enum
            return f"{kind.__name__}.{fields['_name_']}"
        parts = [f"{name}={_describe(item, depth)}" for name, item in fields.items()]
        return f"{kind.__name__}({', '.join(parts)})" if is_students else f"<{kind.__name__}>"
    if base is dict:
        pairs = islice(dict.items(value), _MAX_ITEMS)
        parts = [f"{_describe(key, depth)}: {_describe(item, depth)}" for key, item in pairs]
    else:
        parts = [_describe(item, depth) for item in islice(base.__iter__(value), _MAX_ITEMS)]
    if base in (set, frozenset) and not parts:
        return f"{kind.__name__}()"
    brackets = _BRACKETS.get(base, "{}")
    rest = (
        ", ..." if base.__len__(value) > len(parts) else "," * (base is tuple and len(parts) == 1)
    )
    text = f"{brackets[0]}{', '.join(parts)}{rest}{brackets[1]}"
    return text if kind in (list, tuple, set, dict) else f"{kind.__name__}({text})"
