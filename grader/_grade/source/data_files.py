"""Data files that a student keeps beside a program."""

import re
from collections.abc import Callable, Iterable, Mapping

from grader._data.text import decode

SUFFIXES = (".txt", ".csv", ".tsv", ".dat", ".json")
MOST_BYTES = 1_000_000  # of one file
MOST_FILES = 10
_QUOTED_NAME = re.compile(r"""(?<=["'/\\])[^"'/\\:*?<>|\n]{1,100}\.\w{3,4}(?=["'])""")


def is_data(name: str, size: int) -> bool:
    return name.lower().endswith(SUFFIXES) and size <= MOST_BYTES


def data_text(data: bytes) -> str:
    return decode(data)[0].replace("\r\n", "\n")


def named_files(sources: Iterable[str], beside: Mapping[str, Callable[[], str]]) -> dict[str, str]:
    """Those that the code names in quotes, in any letter case, as on Windows."""
    readers = {name.lower(): read for name, read in beside.items()}
    names = {name for text in sources for name in _QUOTED_NAME.findall(text)} if readers else ()
    found = sorted(name for name in names if name.lower() in readers)
    return {name: readers[name.lower()]() for name in found[:MOST_FILES]}
