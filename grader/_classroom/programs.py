"""Which of a student's files are programs, and for which assignment."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import partial

from grader._classroom.files import File
from grader._classroom.intake.file_names import letters_of, without_copy_number
from grader._data.code import Code
from grader._grade.assignment import Assignment
from grader._grade.catalog import identify
from grader._grade.source.program_file import with_helpers

_MOST_CHARS = 3_000_000  # of one student's programs: telling them apart means parsing them
_FEW_LINES = 3
_USES_GRADER = re.compile(r"^[ \t]*(?:from|import) +grader\b", re.M)
_USES_TESTS = re.compile(r"^[ \t]*(?:from|import) +(?:pytest|unittest)\b", re.M)


@dataclass(frozen=True, eq=False, slots=True)
class Program:
    file: File
    code: Code
    helpers: dict[str, File]
    assignment: str | None
    is_starter: bool  # untouched, and not all that was handed in
    is_barely_begun: bool  # the starter and a few lines, and not all that was handed in

    @property
    def is_attempt(self) -> bool:
        return not self.is_starter and bool(self.code.source.strip())


def find_programs(files: list[File], assignments: Collection[Assignment]) -> list[Program]:
    sources = [(file, file.source) for file in files if file.source is not None]
    modules = _modules([file for file, _ in sources])
    data_files = sorted((f for f in files if f.text is not None), key=lambda f: f.entry.upload)
    programs = []
    room = _MOST_CHARS
    # A lone file is graded whatever it is, which spares most of a class a slow comparison.
    has_choice = sum(not file.entry.harmless for file in files) > 1
    for file, source in sorted(sources, key=lambda each: len(each[1])):
        if (room := room - len(source)) < 0:
            break
        beside = modules.get(_folder(file), {})
        readers = {
            module: partial(str, other.source)
            for module, other in beside.items()
            if other is not file
        }
        data = {
            without_copy_number(other.entry.name): partial(str, other.text)
            for other in data_files
            if _folder(other) == _folder(file)
        }
        code = with_helpers(file.entry.name, source, readers, data)
        if _is_tool(code) and all(code.name != each.filename for each in assignments):
            continue
        assignment = identify(code, assignments) or named_in(file.path, assignments)
        is_starter = has_choice and assignment and assignment.is_untouched_starter(source)
        programs.append(
            Program(
                file=file,
                code=code,
                helpers={module: beside[module] for module in code.helpers},
                assignment=assignment.name if assignment else None,
                is_starter=bool(is_starter),
                is_barely_begun=bool(
                    has_choice and assignment and _is_barely_begun(source, assignment)
                ),
            )
        )
    return programs


def named_in(path: str, assignments: Collection[Assignment]) -> Assignment | None:
    """The one assignment that the file's name, or else its nearest folder's, speaks of."""
    for part in reversed(path.split("/")):
        letters = letters_of(part)
        named = [each for each in assignments if any(word in letters for word in names_of(each))]
        if len(named) == 1:
            return named[0]
    return None


def names_of(assignment: Assignment) -> set[str]:
    return {letters_of(assignment.name), letters_of(assignment.filename.removesuffix(".py"))}


def _is_barely_begun(source: str, assignment: Assignment) -> bool:
    ours, given = _code_lines(source), _code_lines(assignment.starter.read_text(encoding="utf-8"))
    return len(ours - given) <= _FEW_LINES and len(ours & given) * 2 > len(given)


def _code_lines(source: str) -> set[str]:
    return {"".join(line.partition("#")[0].split()) for line in source.splitlines()} - {""}


def _folder(file: File) -> str:
    return file.path.rpartition("/")[0]


def _modules(files: list[File]) -> dict[str, dict[str, File]]:
    """What can be imported in each folder. Of several copies, the latest or else the original."""
    modules: dict[str, dict[str, File]] = {}
    for file in sorted(files, key=lambda file: (file.entry.upload, -len(file.path))):
        if file.entry.suffix == ".py":
            name = without_copy_number(file.entry.name)[: -len(".py")]
            modules.setdefault(_folder(file), {})[name] = file
    return modules


def _is_tool(code: Code) -> bool:
    """A workbook or a file of tests, which names the game's functions without being the game."""
    is_tests = _USES_TESTS.search(code.source) and "input(" not in code.source
    return bool(is_tests or _USES_GRADER.search(code.source))
