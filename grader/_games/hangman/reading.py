"""Reading a hangman screen."""

import re
from functools import lru_cache

from grader._run.screens import template

DISPLAY = re.compile(r"word\s+so\s+far\s*:", re.I)
MISSES = re.compile(r"misses\s*:", re.I)
VICTORY = re.compile(r"you\s+guessed\s+the\s+secret\s+correctly\s*:", re.I)
LOSS = re.compile(r"\b(los[et]|over|out of|hang(ed)?|hung|dead|died|sorry|fail\w*|luck)\b", re.I)
_GRADED = re.compile(rf"{DISPLAY.pattern}\W*(\w+( \w\b)*)?|{MISSES.pattern}", re.I)


def _values(label: re.Pattern[str], screen: str) -> list[str]:
    """What follows each use of the label: the rest of its line, or else the next line."""
    uses = list(label.finditer(screen))
    # "Allowed misses:" is another label, unless it is the only one.
    alone = [
        use
        for use in uses
        if not re.search(r"[a-z] $", screen[max(use.start() - 2, 0) : use.start()])
    ]
    return [screen[use.end() :].lstrip().partition("\n")[0] for use in alone or uses]


def _spells(value: str, wanted: str) -> bool:
    """Whether `value` starts with `wanted`, spaced out or decorated as it likes."""
    letters = r"[^\w\n]*".join(map(re.escape, wanted.replace(" ", "")))
    found = re.match(rf"\W*({letters})(?!\w| *_)", value.upper())
    goes_on = found and " " in found[1] and re.match(r" [A-Z]( \w\b| *$)", value[found.end() :])
    return bool(found and not goes_on)


def shows_display(screen: str, display: str) -> bool:
    return any(_spells(value, display) for value in _values(DISPLAY, screen)[-1:])


@lru_cache(maxsize=1024)
def display_on(screen: str) -> str | None:
    values = _values(DISPLAY, screen)
    return "".join(re.findall(r"\w", MISSES.split(values[-1])[0])).upper() if values else None


@lru_cache(maxsize=1024)
def misses_on(screen: str) -> int | None:
    numbers = [re.match(r"[^\d:]*?(-?\d{1,9})", value) for value in _values(MISSES, screen)]
    return next((int(found[1]) for found in reversed(numbers) if found), None)


def announces(screen: str, secret: str) -> bool:
    letters = r"\W*".join(secret.replace(" ", ""))
    return any(re.search(rf"\b{letters}\b", value, re.I) for value in _values(VICTORY, screen))


@lru_cache(maxsize=1024)
def sentences(screen: str) -> set[str]:
    """The wording of the lines that say something: not the graded ones, nor a drawing."""
    # "There is no V" and "There is no K" are the same sentence.
    text = re.sub(r"\b[A-Za-z]\b", "?", _GRADED.sub("", screen))
    return {line for line in map(template, text.split("\n")) if re.search(r"[^\W\d_]{2}", line)}


def masked(word: str, letters: str) -> str:
    return re.sub(f"[^{letters}]" if letters else ".", "_", word)
