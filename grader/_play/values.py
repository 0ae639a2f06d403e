"""Values from the student's process, which cross as JSON, made into Python values again."""

from collections.abc import Callable
from typing import Any


class Other:
    """A value of a kind that does not cross from the student's process."""

    def __init__(self, kind: object) -> None:
        self.kind = kind

    def __repr__(self) -> str:
        return f"<a {self.kind}>"


_MAKERS: dict[str, Callable[[Any], Any]] = {
    "int": lambda digits: int(digits, 16),
    "float": float.fromhex,
    "bytes": bytes.fromhex,
    "tuple": tuple,
    "set": set,
    "frozenset": frozenset,
    "dict": dict,
    "other": Other,
}


def revive(value: Any) -> Any:
    if isinstance(value, list):
        return [revive(item) for item in value]
    if not isinstance(value, dict):
        return value
    try:
        [(kind, content)] = value.items()
        return _MAKERS[kind](revive(content))
    except (ValueError, TypeError, KeyError, OverflowError):
        return Other("value that cannot be read")


def brief(value: Any, most: int = 500) -> str:
    try:
        text = repr(value)
    except ValueError:  # Python refuses to write out a number of over 4,300 digits
        return "<a huge number>"
    return text if len(text) <= most else f"{text[:most]}..."
