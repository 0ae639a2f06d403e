"""Listing a zip that may be damaged or hostile. Nothing is extracted by its own name."""

import re
import stat
import struct
import unicodedata
import zipfile
import zlib
from functools import partial
from typing import IO

from grader._classroom.intake.clutter import as_clutter
from grader._classroom.intake.entry import LINK, Entry, Unreadable, empty_folder
from grader._grade.source import limits

_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, ValueError)
_DAMAGE_OR_NOVELTY = (*_DAMAGE, NotImplementedError, OverflowError)
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_LEAVES = re.compile(r"^/|^[A-Za-z]:/|(^|/)\.\.(/|$)")


def list_zip(file: IO[bytes]) -> list[Entry]:
    try:
        archive = zipfile.ZipFile(file)
    except _DAMAGE_OR_NOVELTY:
        raise Unreadable("The zip is damaged or incomplete.") from None
    entries: list[Entry] = []
    clutter: dict[str, Entry] = {}
    folders: set[str] = set()
    for info in archive.infolist():
        path = _path_of(info)
        if _LEAVES.search(path):
            entries.append(Entry(path).refused("Its path leads out of the zip."))
        elif found := as_clutter(path):
            clutter[found.path] = found
        elif path.endswith("/"):
            folders.add(path[:-1])
        elif path:
            entries.append(_entry(archive, info, path))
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
    if path.count("/") > limits.FOLDER_DEPTH:
        return entry.refused(limits.TOO_DEEP)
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
