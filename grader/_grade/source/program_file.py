"""Reading a program as its author's editor saved it."""

import os
import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.text import decode
from grader._grade.source.data_files import data_text, is_data, named_files
from grader._grade.source.inspection import imported_modules
from grader._grade.source.kinds import kind_of
from grader._grade.source.limits import FILE_BYTES, SOURCE_CHARS, megabytes
from grader._grade.source.notebook_file import is_notebook, script_of

# The grader stands in for these, so a stray `random.py` must not take their place.
_NEVER_HELPERS = {"builtins", "getpass", "os", "random", "sys", "time"}
_CODING_LINE = re.compile(rb"(?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*([-\w.]+)")

Neighbours = Mapping[str, Callable[[], str]]  # module or file name -> a way to get its text


def read_code(path: Path) -> Code:
    """The program in a script or notebook, with the modules and data beside it that it uses."""
    return with_helpers(path.name, _source_at(path), *_neighbours(path))


def source_of(name: str, data: bytes) -> str:
    """The Python in a file, with plain line ends."""
    if kind := kind_of(data):
        raise UserError(f"{name} is {kind}, not a Python program. Hand in the .py file itself.")
    text = _text_of(data).lstrip("\ufeff").rstrip("\0\x1a")
    if "\0" in text:
        raise UserError(f"{name} is not a text file. Hand in the .py file that your editor saved.")
    if is_notebook(name, text):
        text = script_of(name, text)
    if len(text) > SOURCE_CHARS:
        raise UserError(f"{name} is too long for a program: over {SOURCE_CHARS:,} characters.")
    text = text.encode("utf-8", "replace").decode("utf-8")  # JSON can spell half a character
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def with_helpers(name: str, source: str, neighbours: Neighbours, data: Neighbours) -> Code:
    """The program, and those of its neighbours that it imports, directly or not."""
    unused = set(neighbours) - _NEVER_HELPERS
    helpers: dict[str, str] = {}
    waiting = [source] if any(module in source for module in unused) else []  # seldom worth parsing
    while waiting:
        for module in sorted(imported_modules(waiting.pop()) & unused):
            unused.remove(module)
            helpers[module] = neighbours[module]()
            waiting.append(helpers[module])
    return Code(name, source, helpers, named_files([source, *helpers.values()], data))


def _text_of(data: bytes) -> str:
    if declared := _CODING_LINE.match(data[:1000]):
        encoding = declared[1].decode("ascii")
        try:
            if declared[0].decode(encoding).count("coding"):  # a line naming UTF-16 cannot be true
                return data.decode(encoding)
        except (LookupError, ValueError):
            pass  # editors change the encoding and leave the line
    return decode(data)[0]


def _source_at(path: Path) -> str:
    try:
        if not path.exists():
            raise UserError(f"There is no file {path}.")
        if not path.is_file():
            what = "a folder" if path.is_dir() else "not an ordinary file"
            raise UserError(f"{path} is {what}. Name the .py file itself.")
        if path.stat().st_size > FILE_BYTES:
            raise UserError(f"{path} is too big for a program: over {megabytes(FILE_BYTES)}.")
        return source_of(path.name, path.read_bytes())
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from None


def _data_at(path: Path) -> str:
    return data_text(path.read_bytes())


def _neighbours(path: Path) -> tuple[Neighbours, Neighbours]:
    """The modules, and the data files."""
    try:
        with os.scandir(path.parent) as entries:
            files = [e for e in entries if e.name != path.name and e.is_file(follow_symlinks=False)]
        data = [Path(entry) for entry in files if is_data(entry.name, entry.stat().st_size)]
    except OSError:
        return {}, {}
    modules = [Path(entry) for entry in files if entry.name.endswith(".py")]
    return (
        {module.stem: partial(_source_at, module) for module in modules},
        {file.name: partial(_data_at, file) for file in data},
    )
