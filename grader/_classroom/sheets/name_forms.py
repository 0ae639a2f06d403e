"""The ways in which one person's name turns up in downloads, folders and rosters."""

import unicodedata

# Accents of the Latin, Greek and Cyrillic alphabets only: in other scripts, marks are letters.
_PLAIN: dict[int, str | None] = dict.fromkeys(range(0x300, 0x370))
_PLAIN |= {ord(old): new for old, new in zip("øłđ\u0131", "oldi", strict=True)}


def squashed(name: str) -> str:
    """Without case, accents, spaces and punctuation, much as Canvas names its files."""
    return "".join(_words(name))


def spellings(name: str) -> set[str]:
    """The squashed name with each word leading in turn, since any may begin the family name."""
    words = _words(name)
    return {"".join(words[start:] + words[:start]) for start in range(len(words))}


def _words(name: str) -> list[str]:
    text = unicodedata.normalize("NFKD", name).casefold().translate(_PLAIN)
    return "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in text).split()
