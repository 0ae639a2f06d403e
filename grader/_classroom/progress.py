"""What `grade` shows in the terminal."""

import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from grader._classroom.grading import Outcome
from grader._classroom.records import Classroom, Graded
from grader._classroom.running import Progress
from grader._classroom.sheets.summary import with_overrides
from grader._run.protection import describe

_MOST_LISTED = 8
_LONGEST_LINE = 240


@contextmanager
def progress_bar() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.TextColumn("{task.description}"),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
    )
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Reading", total=None)

        def show(done: int, total: int) -> None:
            doing = "Grading" if done < total else "Writing"
            bar.update(task, description=doing, completed=done, total=total)

        yield show


def summary(outcome: Outcome, out: Path) -> list[str]:
    classroom, run = outcome.classroom, outcome.run
    origin = "a plain folder" if classroom.lms == "folder" else classroom.lms.capitalize()
    review = [each for each in classroom.graded if each.result.status == "needs-review"]
    settled = with_overrides(out) if review else set()
    review = [each for each in review if (each.student, each.result.assignment) not in settled]
    protections = {tuple(each.result.protection) for each in run.graded if each.result.protection}
    lines = [
        f"{_count(len(classroom.students), 'submission')} from {origin}: "
        f"{_count(run.fresh, 'program')} run, {run.reused} unchanged since the last run.",
        *(f"  {name}: {_tally(classroom, name)}" for name in classroom.assignments),
        *([f"Remembered: {', '.join(outcome.remembered)}."] if outcome.remembered else []),
        *(describe(list(protection)) for protection in sorted(protections)),
        *_section("For you to review:", [_review_line(each) for each in review]),
        *_section("Worth knowing:", classroom.notes),
        "",
        *outcome.lines,
        f"Next: `grader desk {out}` to mark and upload, or open {out / 'report.html'}.",
    ]
    return [as_one_line(line) for line in lines]


def _count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def _tally(classroom: Classroom, assignment: str) -> str:
    results = [each.result for each in classroom.graded if each.result.assignment == assignment]
    counts = Counter(result.status for result in results)
    scores = [result.score for result in results if result.status == "graded"]
    middle = f" (median {median(scores):g} of {results[0].max_score:g})" if scores else ""
    others = [f"{counts[status]} {status}" for status in sorted(counts) if status != "graded"]
    return ", ".join([f"{len(scores)} graded{middle}", *others])


def _review_line(graded: Graded) -> str:
    return f"{graded.student}, {graded.result.assignment}: {graded.result.message}"


def _section(title: str, lines: list[str]) -> list[str]:
    shown = [
        line if len(line) <= _LONGEST_LINE else f"{line[:_LONGEST_LINE]}..."
        for line in lines[:_MOST_LISTED]
    ]
    if len(lines) > len(shown):
        shown.append(f"and {len(lines) - len(shown)} more, in the report")
    return ["", title, *(f"  {line}" for line in shown)] if shown else []


def as_one_line(line: str) -> str:
    """A student's file name may hold escape codes, or a line break before a forged line."""
    return "".join(each if each.isprintable() else " " for each in line)
