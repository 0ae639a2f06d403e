"""The whole way from a download to the output folder."""

import os
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from grader._classroom.copies.class_pairs import pairs_in_class
from grader._classroom.enrolment import name_students
from grader._classroom.intake.contents import open_source
from grader._classroom.intake.download import read_download
from grader._classroom.memory import Memory, Place, load_memory, save_memory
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
from grader._grade.catalog import available, choose
from grader._grade.course.load import load_settings
from grader._run.protection import KERNEL, require_sandbox


@dataclass(frozen=True, kw_only=True)
class Request:
    source: Path
    out: Path
    assignment: str | None = None
    jobs: int | None = None
    settings: Path | None = None
    roster: Path | None = None
    gradebook: Path | None = None
    column: str | None = None
    require_sandbox: bool = False
    use_cache: bool = True
    accept_marks: bool = False


@dataclass(frozen=True)
class Outcome:
    classroom: Classroom
    run: Run
    lines: list[str]  # what writing the outputs has to tell the instructor


def grade_class(request: Request, progress: Progress = lambda done, total: None) -> Outcome:
    try:
        check_output(request.source, request.out)
        _check_files(request)
        with locked(request.out):
            return _grade_class(request, progress)
    except OSError as error:
        raise UserError(
            f"{error.filename2 or error.filename or request.out}: {error.strerror or error}. "
            "Put that right and run the same command again: what was graded is kept."
        ) from None


def _grade_class(request: Request, progress: Progress) -> Outcome:
    # Whatever can be wrong with the call comes out here, before anything is written or run.
    out = request.out
    memory = _with_options(load_memory(out), request)
    request = replace(
        request,
        settings=request.settings or memory.file("settings", out),
        roster=request.roster or memory.file("roster", out),
        gradebook=request.gradebook or memory.file("gradebook", out),
        column=memory.column,
    )
    settings = load_settings(request.settings)
    only = choose(request.assignment, settings) if request.assignment else None
    known = list((available(settings) | ({only.name: only} if only else {})).values())
    roster = read_roster(request.roster) if request.roster else []
    precheck(out, request.gradebook, request.column)
    if request.require_sandbox:
        require_sandbox()

    # An output folder, this run's or another's, is no student. Nor is a course's own assignment.
    skipped = {os.path.realpath(path) for path in (out, *(each.folder for each in known))}
    with open_source(request.source, lambda path: path in skipped or is_output(path)) as entries:
        download = read_download(entries, {name for each in known for name in names_of(each)})
        if not download.submissions:
            raise UserError(
                f"No submissions were found in {request.source}. It should be an LMS's download, "
                "or hold a folder or a .py file for each student."
            )
        classroom, plans = plan_class(download, known, only, roster)
        store_submissions(plans, out)
        save_memory(memory, out)
    if request.gradebook and not roster:
        name_students(classroom.students, read_roster(request.gradebook))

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
        classroom, out, request.gradebook, request.column, accept_marks=request.accept_marks
    )
    return Outcome(classroom, run, lines)


def _files_given(request: Request) -> dict[str, Path]:
    files = {"settings": request.settings, "roster": request.roster, "gradebook": request.gradebook}
    return {option: path for option, path in files.items() if path}


def _check_files(request: Request) -> None:
    for path in _files_given(request).values():
        if not path.exists():
            raise UserError(f"There is no file {path}.")


def _with_options(memory: Memory, request: Request) -> Memory:
    memory.files |= {
        option: Place.of(path, request.out) for option, path in _files_given(request).items()
    }
    if request.gradebook or request.column:
        memory.column = request.column
    return memory


def _may_reuse(request: Request, result: Result) -> bool:
    ran_unconfined = bool(result.protection) and not KERNEL.keys() <= set(result.protection)
    return request.use_cache and not (request.require_sandbox and ran_unconfined)


def _cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1
