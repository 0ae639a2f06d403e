"""Whether an assignment's checks tell right from wrong."""

import ast
import re
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from grader._data.code import Code
from grader._data.results import CheckResult, Result
from grader._data.settings import Settings
from grader._data.text import decode
from grader._grade.assignment import Assignment
from grader._grade.examining import OWN_FAULT
from grader._grade.one_file import all_passed
from grader._grade.pool import Job, grade_many
from grader._grade.sample_check import graded_words
from grader._grade.scoring import active_checks
from grader._grade.source.program_file import read_code
from grader._grade.submission import grade_one
from grader._run.instrument import parse
from grader._ship.authoring.faults import faults_on
from grader._ship.authoring.harmless import harmless_variants
from grader._ship.authoring.mutants import Mutant, mutants
from grader._ship.off_checks import OFF_FILE, passages, pattern_of
from grader._ship.starter_files import starter_text

GENEROUS = 0.15  # of the points, for an untouched starter


class Trial(NamedTuple):
    solution: Result
    starter: Result
    faults: list[str]  # of the checks themselves
    notes: list[str]

    @property
    def starter_is_full(self) -> bool:
        return self.starter.score >= self.starter.max_score

    @property
    def is_sound(self) -> bool:
        return all_passed(self.solution) and not self.starter_is_full and not self.faults


class Survey(NamedTuple):
    total: int
    missed: list[Mutant]
    undecided: list[Mutant]
    faults: list[str]


def try_both(assignment: Assignment, solution: Code, settings: Settings) -> Trial:
    starter = replace(read_code(assignment.starter), source=starter_text(assignment, settings))
    programs = {"the solution": solution, "the starter": starter}
    results = [grade_one(assignment, code, settings) for code in programs.values()]
    faults: dict[str, str] = {}
    for (name, code), result in zip(programs.items(), results, strict=True):
        for fault in _faults(result, assignment, code, settings):
            faults.setdefault(fault, f"On {name}: {fault}")
    notes = _notes(assignment, results[1], settings)
    return Trial(results[0], results[1], list(faults.values()), notes)


def _faults(result: Result, assignment: Assignment, code: Code, settings: Settings) -> list[str]:
    if not result.message.startswith(OWN_FAULT):
        return []
    return faults_on(assignment, code, settings) or [result.message]


def _notes(assignment: Assignment, starter: Result, settings: Settings) -> list[str]:
    notes = []
    if GENEROUS * starter.max_score < starter.score < starter.max_score:
        free = ", ".join(f"`{check.id}`" for check in starter.checks if check.status == "passed")
        notes.append(f"The untouched starter earns over {GENEROUS:.0%} of the points, from {free}.")
    if starter.status == "error":
        notes.append(f"The starter cannot be run. {starter.message}")
    lines = decode(assignment.handout.read_bytes())[0].splitlines()
    rows = [row[1] for line in lines if (row := re.match(r"\| `([^`]+)` \| [\d.]+ \|", line))]
    ids = [check.id for check in assignment.checks]
    notes += [
        f"The table of marks in {assignment.handout.name} has no row for `{check.id}`."
        for check in active_checks(assignment, settings)
        if check.id not in rows
    ]
    texts = "\n".join(lines) + "\n" + assignment.starter.read_text(encoding="utf-8")
    notes += [
        f"{OFF_FILE} has a passage that is in neither the handout nor the starter: {old!r}"
        for _, old, _ in passages(assignment)
        if not pattern_of(old).search(texts)
    ]
    return notes + [
        f"The table of marks in {assignment.handout.name} lists `{row}`, which is not a check."
        for row in rows
        if row not in ids
    ]


def _bare_passes(assignment: Assignment, solution: Code, settings: Settings) -> set[str]:
    """Copies lose the solution's comments and layout, and a check that minds that tells nothing."""
    bare = replace(solution, source=ast.unparse(parse(solution.source, solution.name)) + "\n")
    return {c.id for c in grade_one(assignment, bare, settings).checks if c.status == "passed"}


def try_harmless(
    assignment: Assignment, solution: Code, settings: Settings, processes: int
) -> dict[str, list[CheckResult]]:
    """The checks that each harmless variant of the solution loses."""
    words = [assignment._glossary.say(word) for word in graded_words(assignment)]
    variants = list(harmless_variants(solution.source, words))
    telling = _bare_passes(assignment, solution, settings)
    jobs = [Job(assignment, replace(solution, source=each.source)) for each in variants]
    results = dict(grade_many(jobs, settings, processes))
    return {
        each.change: [c for c in results[n].checks if c.id in telling and c.status != "passed"]
        for n, each in enumerate(variants)
    }


def try_mutants(
    assignment: Assignment,
    solution: Code,
    settings: Settings,
    processes: int,
    progress: Callable[[int, int], None],
) -> Survey:
    changed = mutants(solution.source)
    telling = _bare_passes(assignment, solution, settings)
    jobs = [Job(assignment, replace(solution, source=mutant.source)) for mutant in changed]
    results: dict[int, Result] = {}
    for index, result in grade_many(jobs, settings, processes):
        results[index] = result
        progress(len(results), len(jobs))

    missed: list[Mutant] = []
    undecided: list[Mutant] = []
    faults: dict[str, str] = {}
    for index, mutant in enumerate(changed):
        result = results[index]
        statuses = {check.status for check in result.checks if check.id in telling}
        if not statuses & {"failed", "blocked"}:
            (undecided if "needs-review" in statuses else missed).append(mutant)
        for fault in _faults(result, assignment, jobs[index].code, settings):
            faults.setdefault(
                fault, f"On the mutant of line {mutant.line}, {mutant.change}: {fault}"
            )
    return Survey(len(changed), missed, undecided, list(faults.values()))
