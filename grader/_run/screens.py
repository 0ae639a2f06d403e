"""Reading what a program printed as a person would see it."""

import re
from functools import lru_cache

_CODES = re.compile(
    r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(?:\x07|\x1b\\)|[@-Zc])"
    r"|[\x00-\x08\x0b-\x1f\x7f-\x9f]"
)
_CLEARS = re.compile(r"\x1b\[[23]J|\x1bc|\x1b\[(?:[01];[01])?H\x1b\[0?J|\x0c")


@lru_cache(maxsize=4096)
def without_codes(text: str) -> str:
    """Drop colour codes and other control characters."""
    return _CODES.sub("", text.replace("\r\n", "\n").replace("\r", "\n"))


def after_last_clear(text: str) -> str | None:
    """What is on screen after `text` has cleared it, or None if it does not."""
    *cleared, rest = _CLEARS.split(text)
    return rest if cleared else None


_NUMBERS = re.compile(r"-?\d+(?:\.\d+)?")


@lru_cache(maxsize=4096)
def wording(text: str) -> str:
    """The wording of `text`, whatever numbers are in it."""
    return _NUMBERS.sub("#", text).strip()
