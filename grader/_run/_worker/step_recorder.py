"""Recording a game line by line, for the step-through."""

import reprlib
import sys
from types import FrameType, ModuleType
from typing import Any

from .console import Console
from .shielding import shield

shield(globals())

MAX_STEPS = 3000

_short = reprlib.Repr()
_short.maxlist = _short.maxset = _short.maxtuple = 12
_short.maxstring = 60


def _describe(value: Any) -> str:
    if type(value).__module__ != "builtins":
        return f"<{type(value).__name__}>"
    try:
        return _short.repr(value)
    except ValueError:  # a number with too many digits
        return "..."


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
