"""What becomes of each file: graded, attached as evidence, or left out for a reason."""

import hashlib
from typing import Literal

from msgspec.structs import replace

from grader._classroom.files import File
from grader._classroom.intake.file_names import attachment_words, letters_of
from grader._classroom.programs import Program, named_in
from grader._classroom.records import HandedIn, Use
from grader._classroom.work import Course, Work
from grader._grade.assignment import Assignment
from grader._grade.source.kinds import DOCUMENT, PICTURE

Uses = dict[File, list[HandedIn]]  # several for, say, a helper that two games share

_ATTACHMENTS: tuple[Literal["pseudocode", "flowchart"], ...] = ("pseudocode", "flowchart")


def find_uses(
    files: list[File], programs: list[Program], works: list[Work], course: Course
) -> Uses:
    uses: Uses = {file: [] for file in files}
    for work in works:
        if work.program:
            name = work.assignment.name
            uses[work.program.file].append(_use(work.program.file, "graded", name))
            for helper in work.program.helpers.values():
                uses[helper].append(_use(helper, "helper", name))
    chosen = {work.assignment.name: work.program for work in works}
    for program in programs:
        if not uses[program.file]:
            uses[program.file].append(_not_graded(program, chosen))
    worked_on = {program.assignment for program in programs} | chosen.keys()
    owners = [each for each in course.known if each.name in worked_on]
    rest = [file for file in files if not uses[file]]
    for file in rest:
        uses[file] = _by_name(file, owners, course)
    for owner in owners:
        _guess_by_kind(owner, rest, uses)
    return uses


def fingerprint_of(assignment: str, uses: Uses) -> str:
    """By content alone, since an LMS renames files from one download to the next."""
    digests = {
        file.digest
        for file, each in uses.items()
        if not file.entry.harmless and any(use.assignment in (None, assignment) for use in each)
    }
    return hashlib.sha256("".join(sorted(digests)).encode()).hexdigest()


def _use(file: File, use: Use, assignment: str | None, reason: str = "") -> HandedIn:
    return HandedIn(path=file.path, stored=None, use=use, assignment=assignment, reason=reason)


def _not_graded(program: Program, chosen: dict[str, Program | None]) -> HandedIn:
    file, assignment = program.file, program.assignment
    if not program.is_attempt:
        reason = "The untouched starter." if program.is_starter else "It is empty."
        return _use(file, "skipped", assignment, reason)
    if assignment is None:
        return _use(file, "evidence", None, "A program for no known assignment.")
    if instead := chosen.get(assignment):
        return _use(file, "evidence", assignment, f"{instead.file.path} was graded instead.")
    return _use(file, "evidence", assignment, f"It looks like {assignment}, which was not graded.")


def _marked_by_hand(assignment: Assignment) -> list[str]:
    return [check.id for check in assignment.checks if check.manual]


def _by_name(file: File, owners: list[Assignment], course: Course) -> list[HandedIn]:
    if file.entry.problem:
        return [_use(file, "skipped", None, file.entry.problem)]
    named = named_in(file.path, course.known)
    if file.text is not None and not attachment_words(file.entry.name):
        return [_use(file, "evidence", None, "A data file that a program names.")]
    words = attachment_words(file.entry.name) or attachment_words(file.path)
    found = []
    for owner in [named] if named else owners:
        for check in _marked_by_hand(owner):
            if check in _ATTACHMENTS:
                found += [
                    _use(file, use, owner.name)
                    for use in _ATTACHMENTS
                    if use == check and use in words
                ]
            elif letters_of(check) in letters_of(file.entry.name):
                found.append(_use(file, "evidence", owner.name, f"For {check}."))
    return found or [_use(file, "evidence", named.name if named else None, file.remark)]


def _guess_by_kind(owner: Assignment, files: list[File], uses: Uses) -> None:
    """Where no name says so, a picture is likely the flowchart, and a text the pseudocode."""
    for wanted in _ATTACHMENTS:
        if wanted not in _marked_by_hand(owner) or any(
            (use.use, use.assignment) == (wanted, owner.name)
            for file in files
            for use in uses[file]
        ):
            continue
        for file in files:
            use = uses[file][0]
            is_free = use.use == "evidence" and use.assignment in (None, owner.name)
            if is_free and not use.reason and _kind_suggests(file) == wanted:
                reason = "Going by its kind of file."
                uses[file] = [replace(use, use=wanted, assignment=owner.name, reason=reason)]


def _kind_suggests(file: File) -> str | None:
    if file.kind == PICTURE or file.entry.suffix in (".svg", ".vsdx", ".fprg", ".mmd", ".pptx"):
        return "flowchart"
    is_prose = file.kind == DOCUMENT or file.entry.suffix == ".txt"
    is_stock = file.entry.name.lower().startswith(("readme", "requirements", "license", "receipt"))
    return "pseudocode" if is_prose and not is_stock else None
