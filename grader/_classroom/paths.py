"""File names that are safe, and distinct, on every system."""

import hashlib
import re
import sys
import unicodedata
from collections import Counter
from itertools import count

_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)\s*(\.|$)", re.I)
_LONGEST = 80  # bytes, since Windows allows a whole path only 260 characters


def safe_name(name: str) -> str:
    name = "".join(
        each if each in "._- " or unicodedata.category(each)[0] in "LMN" else "_"
        for each in unicodedata.normalize("NFC", name)
    )
    encoding = sys.getfilesystemencoding()  # not UTF-8 on every Linux
    name = name.encode(encoding, "replace").decode(encoding).replace("?", "_")
    stem, dot, suffix = name.rpartition(".")
    if not stem or len(suffix) > 10:
        stem, dot, suffix = name, "", ""
    name = (stem.encode()[:_LONGEST].decode(errors="ignore") + dot + suffix).strip(". ")
    return f"_{name}" if not name or name[0] == "-" or _RESERVED.match(name) else name


def slugs_of(keys: list[str]) -> dict[str, str]:
    """Without spaces, so that `submissions/*/*.py` can be handed to any tool."""
    plain = {key: safe_name(re.sub(r"\s+", "_", re.sub(r"[()]", "", key))) for key in keys}
    uses = Counter(slug.casefold() for slug in plain.values())
    return {
        key: slug if uses[slug.casefold()] == 1 else f"{slug}-{_digest(key)}"
        for key, slug in plain.items()
    }


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode("utf-8", "replace")).hexdigest()[:8]


def free_name(name: str, taken: set[str]) -> str:
    """A safe form of `name` that is not in `taken`, to which it is added in lower case."""
    name = candidate = safe_name(name)
    stem, dot, suffix = name.partition(".")
    numbers = count(2)
    while candidate.casefold() in taken:
        candidate = f"{stem}_{next(numbers)}{dot}{suffix}"
    taken.add(candidate.casefold())
    return candidate
