"""The whole way from a download to the output folder."""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from grader._classroom.copies.class_pairs import pairs_in_class
from grader._classroom.intake.contents import as_entry, open_source
from grader._classroom.intake.download import is_one_students_zip
from grader._classroom.intake.entry import Entry
from grader._classroom.intake.hand_in import Hints
from grader._classroom.kept_downloads import KeptDownloads
from grader._classroom.memory import OPTIONS, Memory, Place, load_memory, save_memory
from grader._classroom.mix_ups import check_export, check_nobody_is_lost, check_same_assignment
from grader._classroom.output_folder import STATE, check_output, is_output, locked
from grader._classroom.outputs import precheck, write_outputs
from grader._classroom.plan import plan_class
from grader._classroom.programs import names_of
from grader._classroom.records import Classroom
from grader._classroom.running import Progress, Run, run_plans, unused_dialogues
from grader._classroom.sheets.exports import read_export
from grader._classroom.sheets.roster import read_roster
from grader._classroom.submission_copies import store_submissions
from grader._data.errors import UserError
from grader._data.results import Result
from grader._grade.assignment import Assignment
from grader._grade.catalog import ENTRY, available, choose
from grader._grade.course.load import load_settings
from grader._run.protection import KERNEL, require_sandbox


@dataclass(frozen=True, kw_only=True)
class Request:
    source: Path | None  # None for the downloads that `out` remembers
    out: Path
    assignments: Sequence[str] = ()
    jobs: int | None = None
    settings: Path | None = None
    roster: Path | None = None
    gradebook: Path | None = None
    column: str | None = None
    require_sandbox: bool = False
    use_cache: bool = True
    accept_marks: bool = False
    forget: bool = False

    @property
    def files(self) -> dict[str, Path]:
        files = {"settings": self.settings, "roster": self.roster, "gradebook": self.gradebook}
        return {option: path for option, path in files.items() if path}


@dataclass(frozen=True)
class Outcome:
    classroom: Classroom
    run: Run
    lines: list[str]  # what writing the outputs has to tell the instructor
    remembered: list[str]  # the options that were taken from earlier runs


def grade_class(request: Request, progress: Progress = lambda done, total: None) -> Outcome:
    out = request.out
    try:
        if request.source:
            check_output(request.source, out)
        elif request.forget or not load_memory(out).graded:
            raise UserError(f"Name the download to grade: {out} remembers none.")
        with locked(out):
            return _grade_class(request, progress)
    except OSError as error:
        raise UserError(
            f"{error.filename2 or error.filename or out}: {error.strerror or error}. "
            "Put that right and run the same command again: what was graded is kept."
        ) from None


def _grade_class(request: Request, progress: Progress) -> Outcome:
    # Whatever can be wrong with the call comes out before anything is written or run.
    out = request.out
    memory = Memory() if request.forget else load_memory(out)
    files = {option: request.files.get(option) or memory.file(option, out) for option in OPTIONS}
    settings = load_settings(files["settings"])
    stated = {
        each.name: each
        for each in (choose(name, settings) for name in request.assignments or memory.assignments)
    }
    known = list((available(settings) | stated).values())
    roster = read_roster(files["roster"]) if files["roster"] else []
    column = request.column or _column_if_there(memory.column, files["gradebook"])
    export = precheck(out, files["gradebook"], column)
    if request.require_sandbox:
        require_sandbox()

    tasks = {name for each in known for name in names_of(each)}
    hints = Hints(tasks, [*roster, *(export.persons if export else ())])
    downloads = KeptDownloads(out, forget=request.forget)
    with ExitStack() as stack:
        for source in [request.source] if request.source else downloads.sources():
            downloads.add(source, _entries(source, out, known, hints, bool(downloads.kept), stack))
        download = downloads.read(hints)
        if not request.assignments:
            check_same_assignment(downloads.new, memory.graded, known, out)
        classroom, plans = plan_class(download, known, list(stated.values()), roster, export)
        if set(classroom.assignments) != set(memory.graded) and not (
            request.gradebook or request.column
        ):
            export = files["gradebook"] = column = None  # it is for what was graded before
        if export:
            check_export(export, classroom, known)
        if not downloads.known and not request.forget:
            check_nobody_is_lost(classroom, out)
        downloads.save()
        store_submissions(plans, out)
    remembered = _remember(memory, request, files, column, stated, classroom)

    run = run_plans(
        plans,
        settings,
        journal=out / STATE / "results.jsonl",
        reuse=partial(_may_reuse, request),
        processes=request.jobs or _cores(),
        progress=progress,
    )
    classroom.graded = run.graded
    classroom.similar = pairs_in_class(plans)
    classroom.notes += unused_dialogues(classroom, settings)
    lines = write_outputs(
        classroom, out, files["gradebook"], column, accept_marks=request.accept_marks
    )
    return Outcome(classroom, run, lines, remembered)


def _column_if_there(column: str | None, gradebook: Path | None) -> str | None:
    """A newer export has the remembered column too. One from elsewhere need not."""
    try:
        return column if column and gradebook and read_export(gradebook, column) else None
    except UserError:
        return None


def _entries(
    source: Path,
    out: Path,
    known: list[Assignment],
    hints: Hints,
    is_addition: bool,
    stack: ExitStack,
) -> list[Entry]:
    """A class that is there already may be given one late file by itself."""
    if is_addition and source.is_file() and source.suffix.lower() != ".zip":
        return [as_entry(source)]
    # An output folder, this run's or another's, is no student. Nor is a course's own assignment.
    skipped = {os.path.realpath(path) for path in (out, *(each.folder for each in known))}
    entries = stack.enter_context(
        open_source(source, lambda path: path in skipped or is_output(path))
    )
    is_late_zip = (
        is_addition and source.is_file() and is_one_students_zip(source.name, entries, hints)
    )
    return [as_entry(source)] if is_late_zip else entries


def _remember(
    memory: Memory,
    request: Request,
    files: dict[str, Path | None],
    column: str | None,
    stated: dict[str, Assignment],
    classroom: Classroom,
) -> list[str]:
    """Gives the options that this run took from memory."""
    out = request.out
    kept = {
        option: place
        for option, place in memory.files.items()
        if files[option] and option not in request.files
    }
    taken = [f"--{option} {Path(place.absolute).name}" for option, place in kept.items()]
    taken += [f"--column {column}"] if column and not request.column else []
    taken += [] if request.assignments else [f"--assignment {name}" for name in stated]
    folders = [
        str(Path(name).resolve()) if Path(name, ENTRY).is_file() else name
        for name in request.assignments
    ]
    given = {option: Place.of(path, out) for option, path in request.files.items()}
    save_memory(
        Memory(
            files=kept | given,
            column=column,
            assignments=folders or memory.assignments,
            graded=classroom.assignments,
        ),
        out,
    )
    return taken


def _may_reuse(request: Request, result: Result) -> bool:
    ran_unconfined = bool(result.protection) and not KERNEL.keys() <= set(result.protection)
    return request.use_cache and not (request.require_sandbox and ran_unconfined)


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1
