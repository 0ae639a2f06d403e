"""The ways in which one person's name turns up in downloads, folders and rosters."""

import re
import unicodedata
from functools import cache

# Accents of the Latin, Greek and Cyrillic alphabets only: in other scripts, marks are letters.
_PLAIN: dict[int, str | None] = dict.fromkeys(range(0x300, 0x370))
_PLAIN |= {ord(old): new for old, new in zip("øłđ\u0131", "oldi", strict=True)}


def squashed(name: str) -> str:
    """Without case, accents, spaces and punctuation, much as Canvas names its files."""
    return "".join(words_of(name))


def spellings(name: str) -> set[str]:
    """The squashed name with each word leading in turn, since any may begin the family name."""
    words = words_of(name)
    return {"".join(words[start:] + words[:start]) for start in range(len(words))}


def masked(name: str) -> str:
    """With one stand-in for all letters outside ASCII; empty if they are over half of the name."""
    text, count = re.subn(r"[^\0-\x7f]|\?", "þ", unicodedata.normalize("NFC", name))
    return text if count * 2 <= len(squashed(text)) else ""


@cache
def words_of(name: str) -> tuple[str, ...]:
    text = unicodedata.normalize("NFKD", name).casefold().translate(_PLAIN)
    return tuple("".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split())
