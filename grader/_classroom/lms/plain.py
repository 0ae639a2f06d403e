"""No LMS: a folder, a cloned repository, a zip or a file for each student, named after them."""

import re
from collections.abc import Collection

from grader._classroom.intake.entry import EMPTY, Entry, by_top_name, inside
from grader._classroom.intake.file_names import attachment_words, letters_of, shared_prefix
from grader._classroom.intake.hand_in import Download, Submission
from grader._classroom.intake.unpack import ARCHIVE_SUFFIXES, PROGRAM_SUFFIXES
from grader._classroom.records import Person

WORK_SUFFIXES = (*PROGRAM_SUFFIXES, *ARCHIVE_SUFFIXES)
# What someone may hand in instead of a program. A roster, a page or settings is none of these.
_STAND_INS = re.compile(r"\.(pdf|docx?|odt|rtf|pages|png|jpe?g|gif|heic|webp|pyc)")
_NOBODY = re.compile(
    "readme|license|makefile|roster|requirements|notes|handout|rubric|syllabus|instructions", re.I
)


def read(entries: list[Entry], tasks: Collection[str]) -> Download:
    """`tasks` are the assignments' names, in letters alone."""
    owned: dict[str, list[Entry]] = {}
    loose, rest = [], []
    has_loose_work = False
    for top, members in by_top_name(entries).items():
        first = members[0]
        if top in ("/", "../") or top.endswith(":/") or _is_clutter(top, first):
            rest += members
        elif top.endswith("/"):
            owned.setdefault(top[:-1], []).extend(inside(top, members))
        elif first.suffix in WORK_SUFFIXES or (first.problem and not first.suffix):
            owned.setdefault(first.top_name, []).extend(members)
            has_loose_work = True
        elif ".py." in top.lower():
            owned.setdefault(first.top_name, []).extend(members)
        else:
            loose += members
    is_flat = has_loose_work or not owned
    for entry in sorted(loose, key=lambda entry: entry.top_name):
        stem = entry.top_name
        if owner := _owner(stem, owned):
            owned[owner].append(entry)
        elif (
            _may_be_work(entry, is_flat)
            and not _NOBODY.fullmatch(stem)
            and letters_of(stem) not in tasks
        ):
            owned[stem] = [entry]
        else:
            rest.append(entry)
    prefix = _repository_prefix(owned, tasks)
    submissions = [
        Submission(
            key=name,
            people=[Person(name=name, username=name[len(prefix) :] if prefix else "")],
            entries=files,
        )
        for name, files in owned.items()
    ]
    return Download(lms="folder", submissions=submissions, rest=rest)


def _is_clutter(top: str, entry: Entry) -> bool:
    if top in ("venv/", ".venv/"):
        return True
    is_empty_folder = entry.problem == EMPTY  # a student who handed in nothing
    return entry.path == top and entry.harmless and not is_empty_folder


def _may_be_work(entry: Entry, is_flat: bool) -> bool:
    return bool(_STAND_INS.fullmatch(entry.suffix)) or (is_flat and entry.suffix in ("", ".txt"))


def _owner(stem: str, names: Collection[str]) -> str | None:
    """`ada` owns ada.pdf and ada_flowchart.png, but not ada_orr.pdf, who is someone else."""
    if stem in names:
        return stem
    for cut in reversed(list(re.finditer(r"[-_ .]+", stem))):
        if stem[: cut.start()] in names and attachment_words(stem[cut.end() :]):
            return stem[: cut.start()]
    return None


def _repository_prefix(owned: dict[str, list[Entry]], tasks: Collection[str]) -> str:
    """What stands before the username in <assignment>-<username>."""
    prefix = shared_prefix(list(owned), "-")
    is_cloned = any(entry.path == ".git/" for entries in owned.values() for entry in entries)
    return prefix if is_cloned or any(task in letters_of(prefix) for task in tasks) else ""
