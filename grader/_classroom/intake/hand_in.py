"""What one student or group handed in, and which of their attempts counts."""

from collections.abc import Collection, Iterable
from datetime import datetime

from msgspec import Struct
from msgspec.structs import replace

from grader._classroom.intake.entry import Entry
from grader._classroom.records import Lms, Person


class Submission(Struct, kw_only=True):
    key: str
    people: list[Person]
    number: str = ""  # the LMS's id of the student or group; none for work that is named by hand
    former_keys: list[str] = []
    lms_name: str = ""
    account: Person | None = None  # `people` as the download has them, before any table is asked
    is_group: bool = False
    doubt: str = ""
    is_withdrawn: bool = False  # no longer in the folder or zip that it came in
    entries: list[Entry] = []
    late: str = ""
    submitted: str = ""  # as the LMS wrote it
    when: datetime | None = None
    task: str = ""  # the LMS's name for the assignment: an attempt replaces only its own kind
    notes: list[str] = []

    @property
    def identity(self) -> tuple[bool, str]:
        return bool(self.number), self.number or self.key

    @property
    def content(self) -> list[str]:
        return sorted(each.digest or str(each.size) for each in self.entries if not each.harmless)


class Hints(Struct, frozen=True):
    """What may settle a file's name that can be read in several ways."""

    tasks: Collection[str]  # the assignments' names, in letters alone
    people: Collection[Person] = ()


class Download(Struct, kw_only=True):
    lms: Lms
    submissions: list[Submission]
    rest: list[Entry] = []  # what belongs to none of them
    notes: list[str] = []


def key_of(name: str, number: str) -> str:
    """Always with the number, so that a key stays the same when a namesake turns up."""
    return f"{name} ({number})" if name and number else name or number


def latest_attempts(attempts: Iterable[Submission]) -> list[Submission]:
    """One submission for each. Earlier attempts stay in it, as entries that are left out."""
    tasks: dict[object, dict[str, list[Submission]]] = {}
    for attempt in attempts:
        tasks.setdefault(attempt.identity, {}).setdefault(attempt.task, []).append(attempt)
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
    return replace(
        last,
        entries=last.entries + replaced,
        notes=[*last.notes, note],
        former_keys=_keys(attempts),
    )


def _in_folder(attempt: Submission) -> Submission:
    folder = attempt.submitted or "undated"
    return replace(attempt, entries=[each.at(f"{folder}/{each.path}") for each in attempt.entries])


def _together(parts: list[Submission]) -> Submission:
    return replace(
        parts[-1],
        entries=[entry for part in parts for entry in part.entries],
        notes=[note for part in parts for note in part.notes],
        former_keys=_keys(parts),
    )


def _keys(parts: list[Submission]) -> list[str]:
    return sorted({key for part in parts for key in (part.key, *part.former_keys)})


def as_one(parts: list[Submission]) -> Submission:
    """One student's hand-ins, in the order in which they were given.

    An LMS's download holds the whole of a submission, so only its latest counts. Work that is named
    by hand may be a single file, so it is laid beside the rest, and replaces only its own paths.
    """
    if len(parts) == 1:
        return parts[0]
    present = [each for each in parts if not each.is_withdrawn]
    used = present if len({each.identity for each in parts}) > 1 and present else parts
    used = [each for each in used if each.content] or used
    by_hand = [each for each in used if not each.number]
    from_lms = _oldest_first([each for each in used if each.number])
    main = from_lms[-1] if from_lms else min(reversed(by_hand), key=lambda each: each.key)
    files: dict[str, Entry] = {}
    for place, part in enumerate(by_hand):
        for entry in part.entries:
            is_apart = part.identity != main.identity and entry.top_name != part.key
            path = f"{part.key}/{entry.path}" if is_apart else entry.path
            files[path] = replace(entry, path=path, origin=str(place))
    notes = list(main.notes)
    if any(each.content != main.content for each in from_lms):
        notes.append("The downloads hold different work for this student. The latest counts.")
    for key in sorted({each.key for each in parts if each.identity != main.identity}):
        is_used = any(each.key == key for each in used)
        notes.append(f"{key} is this student too." if is_used else f"{key} was taken out.")
    entries = [*(main.entries if from_lms else ()), *files.values()]
    return replace(main, entries=entries, notes=notes, former_keys=_keys(parts))


def _oldest_first(parts: list[Submission]) -> list[Submission]:
    """By the LMS's own times or upload numbers, if all have them."""
    if all(each.when for each in parts):
        return sorted(parts, key=lambda each: each.when or datetime.min)
    if all(any(entry.upload for entry in each.entries) for each in parts):
        return sorted(parts, key=lambda each: max(entry.upload for entry in each.entries))
    return parts
