"""One student's files, each read once and kept as little more than a digest."""

import ast
import hashlib
import re
from dataclasses import dataclass, replace
from functools import partial

from grader._classroom.intake.entry import Entry
from grader._classroom.intake.file_names import attachment_words, without_copy_number
from grader._classroom.intake.hand_in import Submission
from grader._classroom.intake.unpack import PROGRAM_SUFFIXES, unpack
from grader._data.errors import UserError
from grader._data.text import decode
from grader._grade.source.data_files import data_text, is_data, named_files
from grader._grade.source.inspection import parse
from grader._grade.source.kinds import kind_of
from grader._grade.source.notebook_file import is_notebook
from grader._grade.source.program_file import source_of


@dataclass(frozen=True, eq=False, slots=True)
class File:
    entry: Entry  # without its way of reading, which may hold a whole zip in memory
    digest: str = ""
    kind: str | None = None  # what it is, if it is a PDF, a picture or the like
    source: str | None = None  # its Python, if it is a program
    is_converted: bool = False  # from a notebook or UTF-16, which other tools cannot read
    remark: str = ""
    guess: str = ""  # says so, if the program's encoding had to be guessed
    text: str | None = None  # if it is a data file that a program names

    @property
    def path(self) -> str:
        return self.entry.path

    @property
    def may_be_misread(self) -> bool:
        """A wrong guess can turn the letters of a variable's name into symbols."""
        source = self.source or ""
        return (
            bool(self.guess) and not _parses(source) and _parses(re.sub(r"[^\0-\x7f]", "x", source))
        )


def read_files(submission: Submission) -> list[File]:
    """In the order of `unpack`."""
    files, readers = [], {}
    for entry, data in unpack(submission.entries):
        files.append(file := _file(entry, data))
        if file.source is None and not entry.problem and is_data(entry.name, len(data)):
            readers[file] = {without_copy_number(entry.name): partial(data_text, data)}
    sources = [file.source for file in files if file.source]
    texts = {f: text for f in readers for text in named_files(sources, readers[f]).values()}
    return [replace(file, text=texts[file]) if file in texts else file for file in files]


def _file(entry: Entry, data: bytes) -> File:
    entry = entry.without_content()
    digest = hashlib.sha256(data or entry.problem.encode()).hexdigest()
    says_python = entry.suffix in PROGRAM_SUFFIXES or ".py." in entry.name.lower()
    kind = kind_of(data)
    if entry.problem or not (says_python or entry.suffix in ("", ".txt", ".zip")):
        return File(entry, digest, kind)
    try:
        source = source_of(entry.name, data)
    except UserError as error:
        return File(entry, digest, kind, remark=str(error) if says_python else "")
    if (says_python and "pseudocode" not in attachment_words(entry.name)) or _is_program(source):
        is_converted = b"\0" in data or is_notebook(entry.name, data.decode("latin-1"))
        encoding = "utf-8" if source.isascii() else decode(data)[1]
        guess = (
            ""
            if encoding.startswith("utf")
            else f"{entry.path} is not in UTF-8, and was read as {encoding}."
        )
        return File(entry, digest, source=source, is_converted=is_converted, guess=guess)
    return File(entry, digest)


def _parses(text: str) -> bool:
    return isinstance(parse(text), ast.Module)


def _is_program(text: str) -> bool:
    return "input(" in text and _parses(text)
