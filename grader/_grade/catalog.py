"""Finding an assignment: by name, by folder, or from a student's file."""

import difflib
import importlib.util
import pkgutil
import re
import sys
import traceback
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from pathlib import Path

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.settings import Settings
from grader._grade.assignment import Assignment
from grader._play.drawn_cases import ENTRY

__all__ = ["ENTRY", "available", "choose", "identify", "load_folder"]

BUILT_IN = Path(__file__).parent.parent / "_games"
# A wheel carries the starters inside the package. A checkout has them at its top.
STARTERS = (
    BUILT_IN / "starter" if (BUILT_IN / "starter").is_dir() else BUILT_IN.parents[1] / "starter"
)
NAME_WEIGHT, LEAST_WEIGHT = 4, 3


@cache
def _built_in() -> dict[str, Assignment]:
    packages = [module.name for module in pkgutil.iter_modules([str(BUILT_IN)]) if module.ispkg]
    found = [import_module(f"grader._games.{name}.assignment").assignment for name in packages]
    for assignment in found:
        assignment.starter_folder = STARTERS
    return {assignment.name: assignment for assignment in found}


@cache
def load_folder(folder: Path) -> Assignment:
    """Run an instructor's `assignment.py`, which must set `assignment`."""
    path = folder / ENTRY
    spec = importlib.util.spec_from_file_location(f"_assignment_{abs(hash(folder))}", path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise UserError(f"{folder} has no {ENTRY}. `grader new` lays out an assignment.")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except Exception as error:
        lines = [
            f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)
        ]
        where = f", line {lines[-1]}" if lines else ""
        raise UserError(f"{path}{where}: {type(error).__name__}: {error}") from None
    assignment = getattr(module, "assignment", None)
    if not isinstance(assignment, Assignment):
        raise UserError(f"{path} must set `assignment = Assignment(...)`.")
    for needed in (assignment.starter, assignment.handout):
        if not needed.is_file():
            raise UserError(f"The assignment {assignment.name} needs the file {needed}.")
    return assignment


def available(settings: Settings) -> dict[str, Assignment]:
    own = [load_folder(Path(folder).resolve()) for folder in settings.folders]
    return _built_in() | {assignment.name: assignment for assignment in own}


def choose(name_or_folder: str, settings: Settings) -> Assignment:
    known = available(settings)
    name = name_or_folder.lower().removesuffix(".py").replace("_", "-")
    if assignment := known.get(name_or_folder) or known.get(name):
        return assignment
    if (Path(name_or_folder) / ENTRY).is_file():
        return load_folder(Path(name_or_folder).resolve())
    close = difflib.get_close_matches(name, known, 1)
    fix = f"Did you mean {close[0]}?" if close else f"Choose one of {', '.join(known)},"
    rest = "" if close else f" or give a folder that holds an {ENTRY}."
    raise UserError(f"There is no assignment called {name_or_folder}. {fix}{rest}")


def _weight(code: Code, assignment: Assignment) -> int:
    wanted, name = (
        re.sub(r"[\W_]", "", Path(n).stem.lower()) for n in (assignment.filename, code.name)
    )
    clues = [*assignment.clues, *(rf"def\s+{function}\b" for function in assignment.functions)]
    found = sum(bool(re.search(clue, code.source)) for clue in clues)
    return NAME_WEIGHT * (wanted in name) + found


def identify(code: Code, assignments: Iterable[Assignment]) -> Assignment | None:
    """The assignment that the file's name and content point to, if one stands out."""
    weights = sorted(((_weight(code, a), a) for a in assignments), key=lambda pair: -pair[0])
    if not weights or weights[0][0] < LEAST_WEIGHT:
        return None
    return weights[0][1] if len(weights) == 1 or weights[0][0] > weights[1][0] else None
