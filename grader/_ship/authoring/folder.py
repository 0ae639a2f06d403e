"""Where an assignment's files lie, and a new folder that works from the start."""

import re
import sys
import unicodedata
from pathlib import Path
from string import Template

from msgspec.structs import replace

from grader._data.atomic import write_atomically
from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.settings import Settings
from grader._grade.assignment import Assignment
from grader._grade.catalog import BUILT_IN, ENTRY, available, is_built_in
from grader._grade.source.program_file import read_code
from grader._ship.starter_files import program_text

_TEMPLATES = {
    ENTRY: "assignment.txt",
    "starter/$stem.py": "starter.txt",
    "starter/$stem.md": "handout.txt",
    "solution/$stem.py": "program.txt",
    "transcripts/right.txt": "right.txt",
    "transcripts/wrong.txt": "wrong.txt",
}
# A student's file of one of these names would stand in the way of the real one.
_TAKEN = {*sys.stdlib_module_names, "grader", "hypothesis", "pytest", "install", "conftest"}


def lay_out(folder: Path) -> list[Path]:
    """Write a small working assignment, named after its folder."""
    name = _name_of(folder)
    words = {"name": name, "stem": name.replace("-", "_")}
    words["title"] = name.replace("-", " ").capitalize()
    paths = {folder / Template(path).substitute(words): file for path, file in _TEMPLATES.items()}
    for path in paths:
        if path.exists():
            raise UserError(f"{path} is already there, so nothing was written. Name a new folder.")
    for path, file in paths.items():
        text = (Path(__file__).parent / "template" / file).read_text(encoding="utf-8")
        write_atomically(path, Template(text).substitute(words))
    return list(paths)


def _name_of(folder: Path) -> str:
    letters = unicodedata.normalize("NFKD", folder.resolve().name).encode("ascii", "ignore")
    name = "-".join(re.findall(r"[a-z0-9]+", letters.decode("ascii").lower()))
    if not name:
        raise UserError(f"{folder} names the assignment, so it needs a Latin letter or a digit.")
    if name in available(Settings()) or name.replace("-", "_") in _TAKEN:
        raise UserError(f"{name} is the name of a built-in game or a module. Name another folder.")
    return name


def solution_of(assignment: Assignment, given: Path | None) -> Code:
    """The reference, under the course's rules and words. `given` may be a file or its folder."""
    # A built-in game's is in the checkout, which an installed grader may be run from.
    homes = [BUILT_IN.parents[1], Path()] if is_built_in(assignment) else [assignment.folder]
    usual = [(home / "solution" / assignment.filename).resolve() for home in homes]
    path = given or next((path for path in usual if path.is_file()), None)
    if path is None:
        raise UserError(
            f"The solution of {assignment.name} is not at {usual[-1]}. A built-in game's is in"
            " guesslab's checkout: run this from there. `record` and `verify` take --solution FILE."
        )
    path = path / assignment.filename if path.is_dir() else path
    code = read_code(path)
    is_reference = not given or path.resolve() in usual[:1]
    return replace(code, source=program_text(code.source, assignment)) if is_reference else code
