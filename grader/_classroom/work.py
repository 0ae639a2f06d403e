"""What to grade for one student and one assignment, and when a person should look instead."""

import math
from dataclasses import dataclass, field, replace

from grader._classroom.files import File
from grader._classroom.intake.file_names import attachment_words, without_copy_number
from grader._classroom.intake.unpack import ARCHIVE_SUFFIXES
from grader._classroom.programs import Program, named_in
from grader._grade.assignment import Assignment
from grader._grade.source.inspection import imported_modules

_MOST_RIVALS = 4


@dataclass(frozen=True)
class Course:
    known: list[Assignment]
    were_set: set[str]  # the assignments that the class handed in, graded now or not
    graded: list[Assignment]


@dataclass(frozen=True)
class Work:
    assignment: Assignment
    program: Program | None = None
    equals: list[Program] = field(default_factory=list)  # as likely as `program` to be the one
    rivals: list[Program] = field(default_factory=list)  # less likely
    doubt: str = ""  # why a person should look, if the score is under `doubt_below` of the points
    doubt_below: float = 1.0

    @property
    def programs(self) -> list[Program]:
        return [self.program, *self.equals, *self.rivals] if self.program else []


def find_work(
    assignment: Assignment, files: list[File], programs: list[Program], course: Course
) -> Work:
    helpers = {file for program in programs for file in program.helpers.values()}
    attempts = [program for program in programs if program.is_attempt]
    own = [program for program in attempts if program.assignment == assignment.name]
    unknown = [each for each in attempts if not each.assignment and each.file not in helpers]
    strays = [each for each in attempts if each.assignment not in {None, *course.were_set}]
    elsewhere = [
        *(f"{each.file.path} looks like {each.assignment}." for each in strays),
        *_in_place_of_code(assignment, files, programs, course),
    ]
    is_only_one = len(course.graded) == 1
    if own or (unknown and is_only_one and course.were_set <= {assignment.name}):
        return _choose(assignment, own + unknown, helpers, files, elsewhere)

    if is_only_one and len(attempts) == 1 and not named_in(attempts[0].file.path, course.known):
        # Only its content says that it is something else, so its score may say otherwise.
        [program] = attempts
        doubt = f"{program.file.path} may be {program.assignment or 'another assignment'} instead."
        return Work(assignment, program, doubt=doubt, doubt_below=0.5)

    unclear = [f"It is not clear which assignment {each.file.path} is for." for each in unknown]
    doubt = " ".join([*unclear, *elsewhere][:3])
    for program in programs:
        if program.assignment == assignment.name or (
            is_only_one and len(programs) == 1 and not program.assignment
        ):
            what = "the untouched starter" if program.is_starter else "empty"
            return Work(
                assignment, program, doubt=doubt and f"{program.file.path} is {what}. {doubt}"
            )
    return Work(assignment, doubt=doubt and f"No program for {assignment.name} was found. {doubt}")


def _choose(
    assignment: Assignment,
    candidates: list[Program],
    helpers: set[File],
    files: list[File],
    elsewhere: list[str],
) -> Work:
    """The likeliest counts, unless another earns more. `elsewhere` names other likely files."""
    uploads = sorted((each.file.entry for each in candidates), key=lambda entry: entry.upload)
    latest = {without_copy_number(entry.name): entry.upload for entry in uploads}

    def claim(program: Program) -> tuple[int, ...]:
        entry = program.file.entry
        name = without_copy_number(entry.name)
        return (
            program.assignment is not None,
            not program.is_barely_begun,
            name.lower() == assignment.filename.lower(),
            # Of game.py and game-1.py, the later one, where the LMS says which that is.
            entry.upload == latest[name],
            entry.name == assignment.filename,
            program.file not in helpers,
            entry.suffix == ".py",
            -entry.path.count("/"),
        )

    by_path = sorted(candidates, key=lambda each: each.file.path, reverse=True)
    claims = {program: claim(program) for program in candidates}
    best, *others = sorted(by_path, key=claims.__getitem__, reverse=True)
    # Nothing says which of two hand-ins is meant, whatever their files are called.
    firsts = {each.file.entry.origin: each for each in reversed([best, *others])}
    equals = [each for each in others if claims[each] == claims[best] or each in firsts.values()]
    rivals = [
        each for each in others if each not in equals and each.file not in best.helpers.values()
    ]
    if len(equals) > _MOST_RIVALS:
        doubt = (
            f"{len(equals) + 1} files could each be the program. If they are several "
            "students' work, grade that folder or zip on its own."
        )
        return Work(assignment, best, doubt=doubt, doubt_below=math.inf)
    work = Work(assignment, best, equals, rivals[:_MOST_RIVALS])
    if doubt := _import_out_of_reach(best, files) or _unread(best, files):
        return replace(work, doubt=doubt)
    if best.is_barely_begun and elsewhere:
        return replace(
            work, doubt=f"{best.file.path} is little more than the starter. {elsewhere[0]}"
        )
    if any(each.assignment for each in rivals[_MOST_RIVALS:]):
        return replace(
            work, doubt=f"{len(candidates)} files could be the program, too many to try."
        )
    return work


def _unread(program: Program, files: list[File]) -> str:
    """Why the program that was run may not be the one that the student wrote."""
    if program.file.may_be_misread:
        return program.file.guess
    closed = (each.entry for each in files if each.entry.suffix in ARCHIVE_SUFFIXES)
    return next(
        (
            f"{each.path} was left out. {each.problem}"
            for each in closed
            if each.problem and not each.harmless
        ),
        "",
    )


def _import_out_of_reach(program: Program, files: list[File]) -> str:
    """Only plain modules beside a program are run with it, and a student may well have more."""
    elsewhere = {
        part: file
        for file in files
        if file.entry.suffix == ".py" and not file.entry.harmless and file is not program.file
        for part in file.path.removesuffix(".py").split("/")
        if part not in program.helpers and part in program.code.source
    }
    for module in sorted(elsewhere and imported_modules(program.code.source) & elsewhere.keys()):
        return (
            f"{program.file.path} imports {module}, but was run without {elsewhere[module].path}."
        )
    return ""


def _in_place_of_code(
    assignment: Assignment, files: list[File], programs: list[Program], course: Course
) -> list[str]:
    """A sentence for each file that may hold the work, in a form that cannot be run."""
    known = {program.file for program in programs}
    has_programs = any(program.code.source.strip() for program in programs)
    reasons = []
    for file in files:
        named = named_in(file.path, course.known)
        if (
            file.entry.harmless
            or file in known
            or (has_programs and named not in (None, assignment))
        ):
            continue
        if file.entry.problem:
            reasons.append(f"{file.path} was left out. {file.entry.problem}")
        elif file.remark:
            reasons.append(file.remark)
        elif not has_programs or (_could_hold_code(file) and not attachment_words(file.path)):
            reasons.append(f"{file.path} is {file.kind or 'not a program that can be graded'}.")
    return reasons


def _could_hold_code(file: File) -> bool:
    is_text_entry = file.entry.suffix in (".txt", ".html", ".pyc")
    return bool(file.kind) or (is_text_entry and file.entry.name != "requirements.txt")
