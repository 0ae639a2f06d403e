"""Finding an assignment: by name, by folder, or from a student's file."""

import difflib
import importlib.util
import pkgutil
import re
import sys
import traceback
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.settings import AssignmentSettings, Settings
from grader._grade.assignment import Assignment
from grader._grade.sample_check import graded_words
from grader._play.drawn_cases import ENTRY
from grader._play.glossary import Glossary

__all__ = ["ENTRY", "available", "choose", "for_course", "identify", "is_built_in", "load_folder"]

BUILT_IN = Path(__file__).parent.parent / "_games"
# A wheel carries the starters inside the package. A checkout has them at its top.
STARTERS = (
    BUILT_IN / "starter" if (BUILT_IN / "starter").is_dir() else BUILT_IN.parents[1] / "starter"
)
NAME_WEIGHT, LEAST_WEIGHT = 4, 3


def _assignment_in(module: ModuleType) -> Any:
    build = getattr(module, "build", None)
    assignment = getattr(module, "assignment", None) or (build and build())
    if isinstance(assignment, Assignment):
        # Its texts are written for the usual rules.
        assignment._build, assignment.rewording, assignment.sample = build, {}, ""
    return assignment


@cache
def _built_in() -> dict[str, Assignment]:
    packages = [module.name for module in pkgutil.iter_modules([str(BUILT_IN)]) if module.ispkg]
    found = [_assignment_in(import_module(f"grader._games.{name}.assignment")) for name in packages]
    for assignment in found:
        assignment.starter_folder = STARTERS
    return {assignment.name: assignment for assignment in found}


@cache
def load_folder(folder: Path) -> Assignment:
    """Run an instructor's `assignment.py`, which must set `assignment` or define `build`."""
    path = folder / ENTRY
    spec = importlib.util.spec_from_file_location(f"_assignment_{abs(hash(folder))}", path)
    if not path.is_file() or spec is None or spec.loader is None:
        raise UserError(f"{folder} has no {ENTRY}. `grader new` lays out an assignment.")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
        assignment = _assignment_in(module)
    except Exception as error:
        lines = [
            f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == str(path)
        ]
        where = f", line {lines[-1]}" if lines else ""
        raise UserError(f"{path}{where}: {type(error).__name__}: {error}") from None
    if not isinstance(assignment, Assignment):
        raise UserError(f"{path} must set `assignment = Assignment(...)`, or define `build`.")
    for needed in (assignment.starter, assignment.handout):
        if not needed.is_file():
            raise UserError(f"The assignment {assignment.name} needs the file {needed}.")
    return assignment


def is_built_in(assignment: Assignment) -> bool:
    return assignment.folder.parent == BUILT_IN


def available(settings: Settings) -> dict[str, Assignment]:
    own = [load_folder(Path(folder).resolve()) for folder in settings.folders]
    usual = _built_in() | {assignment.name: assignment for assignment in own}
    return {name: for_course(each, settings.of(name)) for name, each in usual.items()}


def for_course(usual: Assignment, own: AssignmentSettings) -> Assignment:
    """The assignment with a course's rules and words. `build` may refuse the rules."""
    if not own.rules and not own.words:
        return usual
    return _rebuilt(usual, tuple(sorted(own.rules.items())), tuple(sorted(own.words.items())))


@cache
def _rebuilt(
    usual: Assignment, rules: tuple[tuple[str, Any], ...], words: tuple[tuple[str, str], ...]
) -> Assignment:
    built = usual._build(**dict(rules)) if usual._build and rules else usual
    own = replace(
        built,
        starter_folder=usual.starter_folder,
        clues=[*built.clues, *(re.escape(word) for _, word in words)],
        _own_rules=repr(dict(rules)) if rules else "",
        _glossary=Glossary({word: word for word in graded_words(built)} | dict(words)),
    )
    own.checks = [
        replace(check, title=own._reworded(check.title), hint=own._reworded(check.hint))
        for check in own.checks
    ]
    return own


def choose(name_or_folder: str, settings: Settings) -> Assignment:
    known = available(settings)
    name = name_or_folder.lower().removesuffix(".py").replace("_", "-")
    if assignment := known.get(name_or_folder) or known.get(name):
        return assignment
    if (Path(name_or_folder) / ENTRY).is_file():
        usual = load_folder(Path(name_or_folder).resolve())
        listed = known.get(usual.name)
        return listed if listed and listed.folder == usual.folder else usual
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
