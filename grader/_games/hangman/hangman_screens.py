"""Reading a hangman screen."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from grader import wording

_VALUE = r"\s*:(?=\s*(\S.*))"  # the rest of the label's line, or else the next line
DISPLAY, MISSES = re.compile(rf"WORD\s+SO\s+FAR{_VALUE}"), re.compile(rf"MISSES{_VALUE}")
VICTORY = re.compile(r"YOU\s+GUESSED\s+THE\s+SECRET\s+CORRECTLY\s*:(?=\s*(.*))")
LOSS = re.compile(r"\b(los[et]|over|out of|hang(ed)?|hung|dead|died|sorry|fail\w*|luck)\b", re.I)
ONLY_A_LOSS = re.compile(r"\b(los[et]|out of|hanged)\b", re.I)
_COUNT = re.compile(r"[^\d:]*?(-?\d{1,9})")
_GRADED = re.compile(r"word\s+so\s+far\s*:\W*(\w+( \w\b)*)?|misses\s*:", re.I)


def _values(label: re.Pattern[str], screen: str) -> list[str]:
    """What follows each use of a label, in capitals: a search that ignores case is slow."""
    values = label.findall(screen.upper())
    if values[1:]:  # "Allowed misses:" is another label, unless it is the only one
        return re.findall(f"(?<![a-z] )(?i:{label.pattern})", screen) or values
    return values


@lru_cache(maxsize=4096)
def _pattern(wanted: str) -> re.Pattern[str]:
    letters = r"[^\w\n]*".join(map(re.escape, wanted.upper().replace(" ", "")))
    return re.compile(rf"\W*?({letters})(?!\w| *_)")


@lru_cache(maxsize=4096)
def spells(value: str, wanted: str) -> bool:
    """Whether `value` starts with `wanted`, spaced out or decorated as it likes."""
    found = _pattern(wanted).match(value.upper())
    goes_on = found and " " in found[1] and re.match(r" [A-Z]( \w\b| *$)", value[found.end() :])
    return bool(found and not goes_on)


def shows_display(screen: str, display: str) -> bool:
    return any(spells(value, display) for value in _values(DISPLAY, screen)[-1:])


def misses_on(screen: str) -> int | None:
    for value in reversed(_values(MISSES, screen)):
        if found := _COUNT.match(value):
            return int(found[1])
    return None


def announces(screen: str, secret: str) -> bool:
    letters = r"\W*".join(map(re.escape, secret.replace(" ", "")))
    return any(re.search(rf"(?<!\w){letters}(?!\w)", v, re.I) for v in _values(VICTORY, screen))


@lru_cache(maxsize=4096)
def sentences(screen: str) -> set[str]:
    """The wording of the lines that say something: not the graded ones, nor a drawing."""
    # "There is no V" and "There is no K" are the same sentence.
    text = re.sub(r"\b[A-Za-z]\b", "?", _GRADED.sub("", screen))
    return {line for line in map(wording, text.split("\n")) if re.search(r"[^\W\d_]{2}", line)}


class Habits(NamedTuple):
    """What a program says anyway. A message in free words is known by being none of this."""

    each_turn: set[str]
    at_a_win: set[str]
    at_a_loss: set[str]

    @classmethod
    def of(cls, win: Sequence[str], loss: Sequence[str]) -> "Habits":
        turns = set[str]().union(*map(sentences, [*win[2:-1], *loss[2:-1]]))
        return cls(turns, sentences("".join(win[-1:])), sentences("".join(loss[-1:])))


class Seen:
    def __init__(self, habits: Habits, screen: str) -> None:
        self.habits, self.screen = habits, screen
        self.display = next(reversed(_values(DISPLAY, screen)), None)
        self.misses = misses_on(screen)
        self.victory = VICTORY.search(screen.upper())

    @cached_property
    def news(self) -> set[str]:
        return sentences(self.screen) - self.habits.each_turn

    def tells_of_a_loss(self, secret: str) -> bool:
        """Not only with the goodbye that a winner also gets."""
        goodbye = self.habits.at_a_win
        return any(s not in goodbye or LOSS.search(s) or secret in s.upper() for s in self.news)

    def also_tells_of_a_loss(self) -> bool:
        shared = sentences(self.screen) & self.habits.at_a_loss
        return any("#" not in line and ONLY_A_LOSS.search(line) for line in shared)
