"""The output folder's own copy of every download that it was given, and the class that they make.

A download may be deleted, or overwritten by one with only the late work in it, so each is kept as a
list of files whose contents are stored once, by digest. Every run reads all the lists again, as a
gradebook given since may settle a name. A student is in the class if any of them has their work.
"""

import hashlib
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import Struct

from grader._classroom.intake.contents import read_file
from grader._classroom.intake.download import read_download
from grader._classroom.intake.entry import Entry, Unreadable
from grader._classroom.intake.hand_in import Download, Hints, Submission, as_one
from grader._classroom.memory import Place
from grader._classroom.output_folder import STATE, load_state, save_state
from grader._classroom.records import Lms
from grader._data.atomic import write_atomically
from grader._data.errors import UserError
from grader._grade.source import limits

_FILE, _CONTENTS = "downloads.json", "downloads"


class _KeptFile(Struct, frozen=True, array_like=True):
    path: str
    size: int
    digest: str
    problem: str
    harmless: bool


class _Kept(Struct):
    source: Place
    files: list[_KeptFile]


class _Stored(Struct):
    format: int = 1
    downloads: list[_Kept] = []  # in the order in which they were first given


class _Version(Struct):
    """One student's hand-in, as the latest download from one place has it."""

    since: int  # the first download with this content: giving it again makes it no newer
    download: int
    submission: Submission


class KeptDownloads:
    def __init__(self, out: Path, *, forget: bool) -> None:
        self.out = out
        stored = None if forget else load_state(out, _FILE, _Stored)
        self.kept = stored.downloads if stored else []
        self.known = len(self.kept)
        self.new: list[Download] = []  # those that this run adds, once they are read
        self._readers: dict[str, Callable[[], bytes]] = {}
        self._needed: set[int] = set()

    def sources(self) -> list[Path]:
        """Those that are still where they were."""
        return list(dict.fromkeys(filter(None, (each.source.find(self.out) for each in self.kept))))

    def add(self, source: Path, entries: list[Entry]) -> None:
        """The entries must stay readable until `save`."""
        same = [each for each in self.kept if each.source.find(self.out) == source.resolve()]
        files = [self._listed(entry) for entry in entries]
        if not same or same[-1].files != files:
            self.kept.append(_Kept(same[-1].source if same else Place.of(source, self.out), files))

    def _listed(self, entry: Entry) -> _KeptFile:
        digest = ""
        most = limits.STUDENT_BYTES if entry.suffix == ".zip" else limits.FILE_BYTES
        if not entry.problem and entry.size <= most:
            try:
                digest = hashlib.sha256(entry.read()).hexdigest()
                self._readers[digest] = entry.read
            except Unreadable as error:
                entry = entry.refused(str(error))
        return _KeptFile(entry.path, entry.size, digest, entry.problem, entry.harmless)

    def _entry(self, file: _KeptFile) -> Entry:
        stored = partial(read_file, str(self.out / STATE / _CONTENTS / file.digest))
        read = self._readers.get(file.digest, stored)
        return Entry(file.path, file.size, read, file.problem, file.harmless, digest=file.digest)

    def read(self, hints: Hints) -> Download:
        """The whole class, with one submission for each student that the LMS tells apart."""
        versions: dict[object, dict[Place, _Version]] = defaultdict(dict)
        downloads = []
        for place, kept in enumerate(self.kept):
            download = read_download(list(map(self._entry, kept.files)), hints)
            if place >= self.known and not download.submissions:
                raise UserError(
                    f"No submissions were found in {kept.source.absolute}. It should be an LMS's "
                    "download, or hold a folder or a .py file for each student."
                )
            downloads.append(download)
            for each in download.submissions:
                own = versions[each.identity]
                earlier = [own[kept.source]] if kept.source in own else list(own.values())
                since = [old.since for old in earlier if old.submission.content == each.content]
                each.former_keys += [old.submission.key for old in earlier]
                own[kept.source] = _Version(min(since, default=place), place, each)
        self.new = downloads[self.known :]
        latest = {kept.source: place for place, kept in enumerate(self.kept)}
        self._needed = set(latest.values())
        submissions = []
        for own in versions.values():
            for source, version in own.items():
                version.submission.is_withdrawn = version.download != latest[source]
                self._needed |= {version.since, version.download}
            ordered = sorted(own.values(), key=lambda each: (each.since, each.download))
            submissions.append(as_one([each.submission for each in ordered]))
        current = [downloads[place] for place in latest.values()]
        return Download(
            lms=self._lms_of(downloads),
            submissions=submissions,
            rest=[entry for each in current for entry in each.rest],
            notes=[note for each in current for note in each.notes],
        )

    def _lms_of(self, downloads: list[Download]) -> Lms:
        found = list(dict.fromkeys(each.lms for each in downloads if each.lms != "folder"))
        if len(found) > 1:
            raise UserError(
                f"{self.out} holds a class from {found[0].title()}, and this download is from "
                f"{found[1].title()}. Give it an --out of its own."
            )
        return found[0] if found else "folder"

    def save(self) -> None:
        """Contents first, so that a killed run never lists what it does not have."""
        kept = [self.kept[place] for place in sorted(self._needed)]
        folder = self.out / STATE / _CONTENTS
        wanted = {file.digest for each in kept for file in each.files}
        present = {path.name for path in folder.glob("*")}
        for digest in (wanted & self._readers.keys()) - present:
            write_atomically(folder / digest, self._readers[digest]())
        save_state(self.out, _FILE, _Stored(downloads=kept))
        for name in present - wanted:
            (folder / name).unlink()
