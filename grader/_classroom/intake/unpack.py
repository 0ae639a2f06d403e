"""Reading one student's files, and the archives among them, within the limits."""

import io
from collections import deque
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from grader._classroom.intake.archive import PAST_STUDENT_BYTES, is_tar, list_tar, list_zip
from grader._classroom.intake.entry import Entry, Unreadable
from grader._grade.source import limits
from grader._grade.source.kinds import ZIP, kind_of

PROGRAM_SUFFIXES = (".py", ".pyw", ".py3", ".python", ".ipynb")
ARCHIVE_SUFFIXES = (".zip", ".tar", ".gz", ".tgz", ".bz2", ".xz", ".rar", ".7z")
_NOT_OPENED = {b"Rar!\x1a": "RAR", b"7z\xbc\xaf": "7z"}


def unpack(entries: Iterable[Entry]) -> Iterator[tuple[Entry, bytes]]:
    """Each file with its content, which is empty if the entry has a problem."""
    waiting = deque((entry, 0) for entry in sorted(entries, key=_likeliest_first))
    room = limits.STUDENT_BYTES
    for _ in range(limits.STUDENT_FILES):
        if not waiting:
            return
        entry, nesting = waiting.popleft()
        if entry.problem:
            yield entry, b""
            continue
        try:
            _check_size(entry, room)
            room -= entry.size
            data = entry.read()
            _check_format(entry, data)
            if not _is_zip(entry, data) and not is_tar(data):
                yield entry, data
                continue
            if nesting >= limits.NESTED_ZIPS:
                raise Unreadable(f"Archives are opened only {limits.NESTED_ZIPS} deep.")
            members, unpacked = list_tar(data, room) if is_tar(data) else (open_zip(data), 0)
            room -= unpacked
            members.sort(key=_likeliest_first)
        except Unreadable as error:
            yield entry.refused(str(error)), b""
            continue
        if not members:
            yield entry.refused("The archive is empty."), b""
        waiting.extendleft(
            (replace(member, path=f"{entry.path}/{member.path}", origin=entry.origin), nesting + 1)
            for member in reversed(members)
        )
    if waiting:
        reason = f"It and {len(waiting) - 1:,} more are past {limits.STUDENT_FILES:,} files."
        yield waiting[0][0].refused(reason), b""


def open_zip(data: bytes) -> list[Entry]:
    if data.count(b"PK\x01\x02") > limits.INNER_ZIP_ENTRIES:  # far quicker than listing them
        raise Unreadable(f"The zip holds more than {limits.INNER_ZIP_ENTRIES:,} files.")
    return list_zip(io.BytesIO(data))


def _likeliest_first(entry: Entry) -> tuple[bool, int, bool, str]:
    """So that a limit cuts off the files least likely to be the program."""
    is_program = entry.suffix in PROGRAM_SUFFIXES
    return (
        not (is_program or entry.suffix in ARCHIVE_SUFFIXES),
        entry.path.count("/"),
        not is_program,
        entry.path,
    )


def _check_size(entry: Entry, room: int) -> None:
    if entry.size > limits.FILE_BYTES:
        raise Unreadable(f"It is larger than {limits.megabytes(limits.FILE_BYTES)}.")
    if entry.size > room:
        raise Unreadable(PAST_STUDENT_BYTES)


def _check_format(entry: Entry, data: bytes) -> None:
    for signature, name in _NOT_OPENED.items():
        if data.startswith(signature) or (
            entry.suffix == f".{name.lower()}" and kind_of(data) != ZIP
        ):
            raise Unreadable(
                f"It is a {name} archive, which is not opened. Unpack it, or ask for a zip."
            )


def _is_zip(entry: Entry, data: bytes) -> bool:
    if entry.suffix == ".zip":  # even a damaged one, but not a script that was only renamed
        return data.startswith(b"PK") or (b"\0" in data and kind_of(data) is None)
    return entry.suffix in ("", *PROGRAM_SUFFIXES, *ARCHIVE_SUFFIXES) and kind_of(data) == ZIP
