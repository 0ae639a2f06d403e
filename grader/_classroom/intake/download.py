"""Telling which layout a class came in, and sorting its files by student."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec.structs import replace

from grader._classroom.intake.contents import Skip, as_entry, open_source
from grader._classroom.intake.entry import EMPTY, Entry, Unreadable, by_top_name, inside
from grader._classroom.intake.file_names import letters_of
from grader._classroom.intake.hand_in import Download, Hints, latest_attempts
from grader._classroom.intake.unpack import open_zip
from grader._classroom.lms import blackboard, brightspace, canvas, gradescope, moodle, plain
from grader._data.text import decode
from grader._grade.source import limits
from grader._grade.source.inspection import imported_modules

_LAYOUTS = (gradescope, moodle, blackboard, brightspace, canvas)  # a tie goes to the first
_OUTER_FOLDERS = 5
_SPARE_FILES = 5  # the programs that one student may have, besides one for each assignment


def read_download(entries: list[Entry], hints: Hints) -> Download:
    """Who handed in what."""
    download = _as_class(entries, hints, depth=0) or plain.read(entries, hints.tasks)
    submissions = sorted(
        latest_attempts(download.submissions), key=lambda each: (each.key.casefold(), each.key)
    )
    return replace(download, submissions=submissions)


@contextmanager
def open_work(source: Path, skip: Skip, hints: Hints, *, is_late: bool) -> Iterator[list[Entry]]:
    """Like `open_source`, but a class that is there already may be given one student's file."""
    may_be_one = is_late and source.is_file()
    if may_be_one and source.suffix.lower() != ".zip":
        yield [as_entry(source)]
        return
    with open_source(source, skip) as entries:
        is_one = may_be_one and _is_one_students_zip(source.name, entries, hints)
        yield [as_entry(source)] if is_one else entries


def _is_one_students_zip(name: str, entries: list[Entry], hints: Hints) -> bool:
    programs = {
        letters_of(each.top_name) for each in entries if _is_work(each) and "/" not in each.path
    }
    is_hand_in = not programs.isdisjoint(hints.tasks) or _from_lms([Entry(name)], hints)
    return bool(is_hand_in) and not _from_lms(entries, hints)


def _as_class(entries: list[Entry], hints: Hints, depth: int) -> Download | None:
    """The class that is here or in an outer folder here. None if this is one student's work."""
    tasks = hints.tasks
    if download := _from_lms(entries, hints):
        return _with_additions(download, tasks)
    groups = by_top_name(entries)
    with_work = [top for top, members in groups.items() if any(map(_is_work, members))]
    if len(with_work) != 1:
        is_class = depth > 0 and _are_students({top: groups[top] for top in with_work}, tasks)
        return plain.read(entries, tasks) if is_class else None
    [top] = with_work
    beside = [entry for other, members in groups.items() if other != top for entry in members]
    if depth > _OUTER_FOLDERS or not (
        inner := _as_class(_contents(top, groups[top]), hints, depth + 1)
    ):
        return None
    # Other folders here may be classmates who handed in no program.
    has_peers = any(
        "/" in each.path and (each.problem == EMPTY or not each.harmless) for each in beside
    )
    if has_peers and inner.lms == "folder" and len(inner.submissions) <= len(tasks) + _SPARE_FILES:
        return None
    return replace(inner, rest=beside + inner.rest)


def _from_lms(entries: list[Entry], hints: Hints) -> Download | None:
    """By the layout that explains most, since one student's file name can resemble any."""
    readings = [download for layout in _LAYOUTS if (download := layout.read(entries, hints))]
    if not readings:
        return None
    best = min(readings, key=lambda download: len(download.rest))
    others = by_top_name(each for each in best.rest if _is_work(each))
    return best if len(others) <= len(best.submissions) else None


def _with_additions(download: Download, tasks: Collection[str]) -> Download:
    """An instructor may put work that came by email among the LMS's files."""
    added = plain.read(download.rest, tasks)
    rest = added.rest
    for submission in added.submissions:
        if any(map(_is_work, submission.entries)):
            submission.notes.append("Not named as the LMS names its files.")
            download.submissions.append(submission)
        else:
            rest += submission.entries
    return replace(download, rest=rest)


def _is_work(entry: Entry) -> bool:
    is_listing = entry.name == gradescope.METADATA
    return not entry.harmless and (entry.suffix in plain.WORK_SUFFIXES or is_listing)


def _contents(top: str, members: list[Entry]) -> list[Entry]:
    if top.endswith("/"):
        return inside(top, members)
    if members[0].suffix != ".zip" or members[0].size > limits.STUDENT_BYTES:
        return []
    try:
        return open_zip(members[0].read())
    except Unreadable:
        return []


def _are_students(groups: dict[str, list[Entry]], tasks: Collection[str]) -> bool:
    """Whether these are the students of a class, rather than the parts of one student's work."""
    named = [top for top in groups if letters_of(top.partition(".")[0]) in tasks]
    folders = [top for top in groups if top.endswith(("/", ".zip")) and top not in named]
    if len(folders) >= 3 or len(groups) > len(tasks) + _SPARE_FILES:
        return True
    return len(groups) > 1 and not named and not _one_imports_another(groups)


def _one_imports_another(groups: dict[str, list[Entry]]) -> bool:
    modules = {top.removesuffix(".py").rstrip("/") for top in groups}
    for top, [entry, *_] in groups.items():
        if top.endswith(".py") and entry.size <= limits.SOURCE_CHARS:
            try:
                if imported_modules(decode(entry.read())[0]) & modules:
                    return True
            except Unreadable:
                continue
    return False
