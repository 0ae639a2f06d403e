"""A course's own graded words.

Checks are written once, in the assignment's words. So a screen is translated into those before any
check reads it, and all that students are told is translated back. On a screen, the assignment's own
spelling of a replaced word is blotted out, or last term's answer would still pass.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

BLOT = "\ufffd"


class Glossary:
    def __init__(self, words: Mapping[str, str] | None = None) -> None:
        """`words` has each graded word, with the course's word for it, which may be the same."""
        self.changes = {usual: own for usual, own in (words or {}).items() if usual != own}
        spellings = [(own, usual) for usual, own in (words or {}).items()]
        spellings += [(usual, BLOT) for usual in self.changes]
        self._spellings = sorted(spellings, key=lambda pair: -len(pair[0]))
        self._read = lru_cache(maxsize=8192)(self._translate)

    def say(self, text: str) -> str:
        """In the course's words."""
        return replace_words(text, self.changes)

    def read(self, screen: str) -> str:
        """In the assignment's words."""
        return self._read(screen) if self.changes else screen

    def _translate(self, screen: str) -> str:
        def usual_form(found: re.Match[str]) -> str:
            own, usual = self._spellings[(found.lastindex or 1) - 1]
            if own == usual:
                return found[0]
            # A loose spelling stays one, for each game to allow or not. Its handout may say
            # "in capitals", whatever the course's word is.
            is_exact = found[0] == own or (usual.isupper() and found[0] == own.upper())
            return usual if is_exact else usual.swapcase()

        pattern = _loosely(tuple(own for own, _ in self._spellings))
        return pattern.sub(usual_form, unicodedata.normalize("NFC", screen))


@cache
def _loosely(phrases: tuple[str, ...]) -> re.Pattern[str]:
    """In any letter case and spacing, with a group for each phrase."""
    spaced = (r"[^\S\n]*".join(map(re.escape, re.findall(r"\w+|\S", each))) for each in phrases)
    return re.compile("|".join(f"({pattern})" for pattern in _whole(phrases, spaced)), re.I)


def _whole(phrases: Iterable[str], patterns: Iterable[str]) -> Iterable[str]:
    """Not as part of a longer word or number. Some scripts have no spaces, so only Latin counts."""
    for phrase, pattern in zip(phrases, patterns, strict=True):
        yield f"(?<!{_neighbours(phrase[0])}){pattern}(?!{_neighbours(phrase[-1])})"


def _neighbours(end: str) -> str:
    return r"\w" if end.isdigit() else "[A-Za-z]" if end.isalpha() else "(?!)"


def replace_words(text: str, changes: Mapping[str, str]) -> str:
    """All at once, so that nothing is replaced twice."""
    if not changes:
        return text
    olds = sorted(changes, key=len, reverse=True)
    return re.sub("|".join(_whole(olds, map(re.escape, olds))), lambda old: changes[old[0]], text)
