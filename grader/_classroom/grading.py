"""The whole way from a download to the output folder."""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from grader._classroom.copies.class_pairs import pairs_in_class
from grader._classroom.intake.download import open_work
from grader._classroom.intake.hand_in import Hints
from grader._classroom.kept_downloads import KeptDownloads
from grader._classroom.memory import Memory, Place, load_memory, save_memory
from grader._classroom.mix_ups import check_export, check_nobody_is_lost, check_same_assignment
from grader._classroom.output_folder import STATE, check_output, is_output, locked
from grader._classroom.outputs import precheck, write_outputs
from grader._classroom.plan import plan_class
from grader._classroom.programs import names_of
from grader._classroom.records import Classroom
from grader._classroom.running import Progress, Run, run_plans, unused_dialogues
from grader._classroom.sheets.roster import read_roster
from grader._classroom.submission_copies import store_submissions
from grader._data.errors import UserError
from grader._data.results import Result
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
    out, given = request.out, _options_of(request)
    before = Memory() if request.forget else load_memory(out)
    memory = before.updated(given, out)
    settings = load_settings(memory.file("settings", out))
    stated = {each.name: each for each in (choose(name, settings) for name in memory.assignments)}
    known = list((available(settings) | stated).values())
    roster = read_roster(path) if (path := memory.file("roster", out)) else []
    export = precheck(out, memory.file("gradebook", out), memory.column)
    if request.require_sandbox:
        require_sandbox()

    # An output folder, this run's or another's, is no student. Nor is a course's own assignment.
    skipped = {os.path.realpath(path) for path in (out, *(each.folder for each in known))}
    tasks = {name for each in known for name in names_of(each)}
    hints = Hints(tasks, [*roster, *(export.persons if export else ())])
    downloads = KeptDownloads(out, forget=request.forget)
    with ExitStack() as stack:
        for source in [request.source] if request.source else downloads.sources():
            opened = open_work(
                source,
                lambda path: path in skipped or is_output(path),
                hints,
                is_late=bool(downloads.known),
            )
            downloads.add(source, stack.enter_context(opened))
        download = downloads.read(hints)
        if not given.assignments:
            check_same_assignment(downloads.new, before.graded, known, out)
        classroom, plans = plan_class(download, known, list(stated.values()), roster, export)
        memory.graded = sorted(classroom.assignments)
        if memory.graded != before.graded and not ("gradebook" in given.files or given.column):
            memory.forget_gradebook()  # it is for what was graded before
        elif export:
            check_export(export, classroom, known)
        if not downloads.known and not request.forget:
            check_nobody_is_lost(classroom, out)
        downloads.save()
        save_memory(memory, out)
        store_submissions(plans, out)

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
    gradebook = memory.file("gradebook", out)
    lines = write_outputs(
        classroom, out, gradebook, memory.column, accept_marks=request.accept_marks
    )
    remembered = [each for each in memory.as_options() if each not in given.as_options()]
    return Outcome(classroom, run, lines, remembered)


def _options_of(request: Request) -> Memory:
    files = {"settings": request.settings, "roster": request.roster, "gradebook": request.gradebook}
    for path in filter(None, files.values()):
        if not path.exists():
            raise UserError(f"There is no file {path}.")
    return Memory(
        files={option: Place.of(path, request.out) for option, path in files.items() if path},
        column=request.column,
        assignments=[
            str(Path(name).resolve()) if Path(name, ENTRY).is_file() else name
            for name in request.assignments
        ],
    )


def _may_reuse(request: Request, result: Result) -> bool:
    ran_unconfined = bool(result.protection) and not KERNEL.keys() <= set(result.protection)
    return request.use_cache and not (request.require_sandbox and ran_unconfined)


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1
