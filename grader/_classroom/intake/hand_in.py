"""What one student or group handed in, and which of their attempts counts."""

from collections.abc import Iterable
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from grader._classroom.intake.entry import Entry
from grader._classroom.records import Lms, Person


class Submission(Struct, kw_only=True):
    key: str
    people: list[Person]
    entries: list[Entry] = []
    late: str = ""
    submitted: str = ""  # as the LMS wrote it
    when: datetime | None = None
    task: str = ""  # the LMS's name for the assignment: an attempt replaces only its own kind
    notes: list[str] = []


class Download(Struct, kw_only=True):
    lms: Lms
    submissions: list[Submission]
    rest: list[Entry] = []  # what belongs to none of them
    notes: list[str] = []


def key_of(name: str, number: str) -> str:
    """Always with the number, so that a key stays the same when a namesake turns up."""
    return f"{name} ({number})" if name and number else name or number


def latest_attempts(attempts: Iterable[Submission]) -> list[Submission]:
    """One submission for each key. Earlier attempts stay in it, as entries that are left out."""
    tasks: dict[str, dict[str, list[Submission]]] = {}
    for attempt in attempts:
        tasks.setdefault(attempt.key, {}).setdefault(attempt.task, []).append(attempt)
    return [_together([_latest(each) for each in task.values()]) for task in tasks.values()]


def _latest(attempts: list[Submission]) -> Submission:
    if len(attempts) == 1:
        return attempts[0]
    if len({attempt.when for attempt in attempts} - {None}) < len(attempts):
        note = f"The order of the {len(attempts)} attempts is not clear from their dates."
        both = _together([_in_folder(attempt) for attempt in attempts])
        return replace(both, notes=[*both.notes, note])
    *earlier, last = sorted(attempts, key=lambda attempt: attempt.when or datetime.min)
    replaced = [
        entry.ignored(f"From an earlier attempt ({attempt.submitted}).")
        for attempt in earlier
        for entry in attempt.entries
    ]
    note = f"The latest of {len(attempts)} attempts counts."
    return replace(last, entries=last.entries + replaced, notes=[*last.notes, note])


def _in_folder(attempt: Submission) -> Submission:
    folder = attempt.submitted or "undated"
    return replace(attempt, entries=[each.at(f"{folder}/{each.path}") for each in attempt.entries])


def _together(parts: list[Submission]) -> Submission:
    return replace(
        parts[-1],
        entries=[entry for part in parts for entry in part.entries],
        notes=[note for part in parts for note in part.notes],
    )
