"""Listing everything in the folder or zip that the instructor named."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import islice
from pathlib import Path

from grader._classroom.intake.archive import list_zip
from grader._classroom.intake.clutter import as_clutter
from grader._classroom.intake.entry import LINK, Entry, Unreadable, empty_folder
from grader._classroom.intake.unpack import ARCHIVE_SUFFIXES
from grader._data.errors import UserError
from grader._data.text import decode
from grader._grade.source import limits

Skip = Callable[[str], bool]  # whether to pass over the folder at this real path


@contextmanager
def open_source(source: Path, skip: Skip) -> Iterator[list[Entry]]:
    """The entries of a folder or zip, which can be read until the block ends."""
    with ExitStack() as stack:
        try:
            if source.is_dir():
                entries = list(
                    islice(_walk(str(source.resolve()), "", skip), limits.CLASS_FILES + 1)
                )
            elif source.is_file():
                entries = list_zip(stack.enter_context(source.open("rb")))
            else:
                raise UserError(f"There is no folder or zip {source}.")
        except OSError as error:
            raise UserError(f"{source} cannot be read: {error.strerror}.") from None
        except Unreadable as error:
            if source.suffix.lower() == ".zip":
                raise UserError(f"{source}: {error} Download it again.") from None
            if source.suffix.lower() in ARCHIVE_SUFFIXES:
                raise UserError(f"{source} is not a zip. Unpack it, and give the folder.") from None
            raise UserError(
                f"{source} is neither a folder nor a zip. For one program, use `grader check`."
            ) from None
        _refuse_if_huge(source, entries)
        yield entries


def as_entry(file: Path) -> Entry:
    return Entry(_readable(file.name), file.stat().st_size, partial(read_file, str(file)))


def _refuse_if_huge(source: Path, entries: list[Entry]) -> None:
    size = sum(entry.size for entry in entries if entry.size <= limits.FILE_BYTES)
    if len(entries) > limits.CLASS_FILES or size > limits.CLASS_BYTES:
        raise UserError(
            f"{source} holds more than {limits.CLASS_FILES:,} files or "
            f"{limits.megabytes(limits.CLASS_BYTES)}. If it is a class, grade it in parts."
        )


def _walk(folder: str, prefix: str, skip: Skip) -> Iterator[Entry]:
    with os.scandir(folder) as listing:
        children = sorted(listing, key=lambda child: child.name)
    if prefix and not children:
        yield empty_folder(prefix[:-1])
    for child in children:
        path = prefix + _readable(child.name)
        try:
            yield from _visit(child, path, skip)
        except OSError as error:
            yield Entry(path).refused(f"It cannot be read: {error.strerror}.")


def _visit(child: os.DirEntry[str], path: str, skip: Skip) -> Iterator[Entry]:
    status = child.stat(follow_symlinks=False)
    # A Windows junction is a link too, although it passes for a folder.
    is_junction = getattr(status, "st_reparse_tag", 0) == 0xA0000003
    is_folder = child.is_dir(follow_symlinks=False) and not is_junction
    if clutter := as_clutter(f"{path}/" if is_folder else path):
        yield clutter
    elif child.is_file(follow_symlinks=False):
        yield Entry(path, status.st_size, partial(read_file, child.path))
    elif not is_folder:
        yield Entry(path).refused(LINK)
    elif path.count("/") >= limits.FOLDER_DEPTH:
        yield Entry(f"{path}/").refused(limits.TOO_DEEP)
    elif not skip(child.path):
        yield from _walk(child.path, f"{path}/", skip)


def _readable(name: str) -> str:
    """On Linux, a name unpacked from a Windows zip may not be UTF-8."""
    return name if name.isprintable() else decode(os.fsencode(name))[0]


def read_file(path: str) -> bytes:
    try:
        with open(path, "rb") as file:
            return file.read()
    except OSError as error:
        raise Unreadable(f"It cannot be read: {error.strerror}.") from None
