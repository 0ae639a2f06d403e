"""Listing a zip or a tar that may be damaged or hostile. Nothing is extracted by its own name."""

import bz2
import gzip
import io
import lzma
import re
import stat
import struct
import tarfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from typing import IO

from grader._classroom.intake.clutter import as_clutter
from grader._classroom.intake.entry import LINK, Entry, Unreadable, empty_folder
from grader._grade.source import limits

_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, ValueError)
_DAMAGE_OR_NOVELTY = (*_DAMAGE, NotImplementedError, OverflowError)
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_OPENERS: dict[bytes, Callable[[IO[bytes]], io.BufferedIOBase]] = {
    b"\x1f\x8b": gzip.open,
    b"BZh": bz2.open,
    b"\xfd7zXZ": lzma.open,
}
PAST_STUDENT_BYTES = f"It is past {limits.megabytes(limits.STUDENT_BYTES)} for one student."
_LEAVES = re.compile(r"^/|^[A-Za-z]:/|(^|/)\.\.(/|$)")


def list_zip(file: IO[bytes]) -> list[Entry]:
    try:
        archive = zipfile.ZipFile(file)
    except _DAMAGE_OR_NOVELTY:
        raise Unreadable("The zip is damaged or incomplete.") from None
    return _listing(_entry(archive, info, _path_of(info)) for info in archive.infolist())


def list_tar(data: bytes, room: int) -> tuple[list[Entry], int]:
    """The entries, and how many bytes they were unpacked to, which is at most `room`."""
    try:
        if opener := next((_OPENERS[each] for each in _OPENERS if data.startswith(each)), None):
            # Unpacked first, as tarfile puts no bound on what it reads or skips.
            with opener(io.BytesIO(data)) as stream:
                data = stream.read(room + 1)
        if len(data) > room:
            raise Unreadable(PAST_STUDENT_BYTES)
        with tarfile.open(fileobj=io.BytesIO(data), mode="r:", errors="replace") as archive:
            members = list(islice(archive, limits.INNER_ZIP_ENTRIES + 1))
    except (*_DAMAGE_OR_NOVELTY, tarfile.TarError, lzma.LZMAError, RecursionError):
        raise Unreadable("It is damaged, or is no tar archive.") from None
    if len(members) > limits.INNER_ZIP_ENTRIES:
        raise Unreadable(f"The archive holds more than {limits.INNER_ZIP_ENTRIES:,} files.")
    entries = []
    for each in members:
        path = _tidy(f"{each.name}/" if each.isdir() else each.name)
        content = memoryview(data)[each.offset_data : each.offset_data + each.size]
        entry = Entry(path, len(content), content.tobytes)
        entries.append(entry if each.isfile() and not each.issparse() else entry.refused(LINK))
    return _listing(entries), len(data)


def is_tar(data: bytes) -> bool:
    """Or compressed as one would be. A program may hold these letters too, but no zero byte."""
    return (data[257:262] == b"ustar" or data.startswith(tuple(_OPENERS))) and not (
        data.isascii() and 0 not in data
    )


def _listing(members: Iterable[Entry]) -> list[Entry]:
    entries: list[Entry] = []
    clutter: dict[str, Entry] = {}
    folders: set[str] = set()
    for entry in members:
        path = entry.path
        if _LEAVES.search(path):
            entries.append(Entry(path).refused("Its path leads out of the archive."))
        elif found := as_clutter(path):
            clutter[found.path] = found
        elif path.endswith("/"):
            folders.add(path[:-1])
        elif path:
            is_deep = path.count("/") > limits.FOLDER_DEPTH
            entries.append(entry.refused(limits.TOO_DEEP) if is_deep else entry)
    entries += clutter.values()
    for path in [*folders, *(entry.path for entry in entries)]:
        for _ in range(limits.FOLDER_DEPTH):
            if not (path := path.rpartition("/")[0]):
                break
            folders.discard(path)
    return sorted([*entries, *map(empty_folder, folders)], key=lambda entry: entry.path)


def _path_of(info: zipfile.ZipInfo) -> str:
    name = info.filename
    if not info.flag_bits & _UTF8_NAME:
        try:  # macOS and Linux write UTF-8 without saying so
            name = name.encode("cp437").decode("utf-8")
        except UnicodeError:
            name = _unicode_field(info.extra) or name
    return _tidy(name)


def _tidy(name: str) -> str:
    name = unicodedata.normalize("NFC", name).replace("\\", "/")
    return re.sub(r"(?<![^/])\./|(?<=/)/", "", name)


def _unicode_field(extra: bytes) -> str:
    """The true name that some tools add, which Python only reads from 3.12 on."""
    while len(extra) >= 4:
        kind, size = struct.unpack("<HH", extra[:4])
        if kind == 0x7075:
            return extra[9 : 4 + size].decode("utf-8", "replace")
        extra = extra[4 + size :]
    return ""


def _entry(archive: zipfile.ZipFile, info: zipfile.ZipInfo, path: str) -> Entry:
    entry = Entry(path, info.file_size, partial(_read, archive, info))
    if stat.S_IFMT(info.external_attr >> 16) not in (0, stat.S_IFREG):
        return entry.refused(LINK)
    if info.flag_bits & _ENCRYPTED:
        return entry.refused("It is protected by a password.")
    # Python puts no bound on what the other methods unpack to.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        return entry.refused("It is compressed in an unusual way. Zip it again with Deflate.")
    return entry


def _read(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> bytes:
    try:
        with archive.open(info) as member:
            return member.read(info.file_size + 1)  # bounded, even if the stated size is a lie
    except _DAMAGE_OR_NOVELTY:
        raise Unreadable("It is damaged inside the zip.") from None
