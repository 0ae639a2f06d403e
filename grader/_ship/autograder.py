"""What `run_autograder` runs on Gradescope: one submission in, one results file out."""

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from grader._classroom.intake.contents import open_source
from grader._classroom.intake.hand_in import Download, Submission
from grader._classroom.lms.gradescope import key_of_all
from grader._classroom.plan import plan_class
from grader._classroom.records import Person, Student
from grader._classroom.running import run_plans
from grader._data.results import Result
from grader._data.settings import Settings
from grader._grade.assignment import Assignment
from grader._grade.catalog import available
from grader._grade.course.load import load_settings
from grader._grade.one_file import COURSE_FILE
from grader._run.protection import describe
from grader._ship.course_files import has_hidden
from grader._ship.scoresheet import for_instructor, scoresheet

NOBODY = 65534


def main(root: Path, name: str, out: Path) -> None:
    # All that is private is read, or opened, before the rights to do so are given up.
    settings = load_settings(root / "source" / COURSE_FILE)
    readable = root / "guesslab" / "assignments"
    settings = replace(settings, folders=(str(readable / name),) if settings.folders else ())
    known = available(settings)
    with open_source(root / "submission", lambda path: False) as entries:
        people = _people(root / "submission_metadata.json") or [Person(name="student")]
        submission = Submission(key=key_of_all(people), people=people, entries=entries)
        download = Download(lms="gradescope", submissions=[submission])
        _, plans = plan_class(download, list(known.values()), [known[name]])

    with out.open("w", encoding="utf-8") as file:
        unprivileged = _become_nobody(known[name].folder)
        with TemporaryDirectory() as scratch:
            os.chdir(scratch)
            run = run_plans(
                plans,
                settings,
                journal=Path(scratch, "results.jsonl"),
                reuse=lambda result: False,
                processes=1,
                progress=lambda done, total: None,
            )
        result = run.graded[0].result
        json.dump(scoresheet(result, _notes(result, plans[0].student, known[name], settings)), file)

    # Only the course's staff see this.
    print(*for_instructor(result), describe(result.protection), sep="\n\n")
    if unprivileged:
        print("Graded as `nobody`, who can neither read source/ nor write results/.")
    else:
        print(
            "Could not switch to `nobody`: only the protection above guards source/ and results/."
        )


def _people(path: Path) -> list[Person]:
    """Only to find a dialogue that the settings declare, so a grade does not wait on it."""
    try:
        return [
            Person(
                name=str(user.get("name") or ""),
                student_id=str(user.get("sid") or ""),
                email=str(user.get("email") or ""),
            )
            for user in json.loads(path.read_bytes())["users"]
        ]
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return []


def _become_nobody(assignment: Path) -> bool:
    """For good. Not possible without root, or where only root can read this Python."""
    assert sys.platform != "win32"
    trial = "import grader, os, sys, tempfile; os.listdir(sys.argv[1]); tempfile.TemporaryFile()"
    try:
        subprocess.run(
            [sys.executable, "-I", "-c", trial, assignment],
            user=NOBODY,
            group=NOBODY,
            extra_groups=[],
            capture_output=True,
            check=True,
        )
    except (OSError, subprocess.CalledProcessError):
        return False
    os.setgroups([])
    os.setgid(NOBODY)
    os.setuid(NOBODY)  # which also closes this process's memory and descriptors to its children
    return True


def _notes(
    result: Result, student: Student, assignment: Assignment, settings: Settings
) -> list[str]:
    notes = list(student.notes)
    if not result.file:
        notes.append(f"Upload your program as {assignment.filename}.")
    elif has_hidden(assignment, settings):
        notes.append("This score includes hidden cases, which your own check cannot play.")
    return notes


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[2], Path(sys.argv[3]))
