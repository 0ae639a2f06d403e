"""Canvas: <name>[_LATE]_<user id>_<attachment id>_<file name>, all in one folder."""

import re

from msgspec.structs import replace

from grader._classroom.intake.entry import Entry
from grader._classroom.intake.hand_in import Download, Submission, key_of
from grader._classroom.records import Person

_FILE = r"_(?:(?P<upload>[1-9]\d{0,19})_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
_ANONYMOUS = re.compile(
    r"(?P<late>LATE_|late_)?(?P<name>anon)_(?P<id>[A-Za-z0-9]{5})" + _FILE, re.S
)
_NAMED = re.compile(r"(?P<name>[^/]*?)(?P<late>_LATE|_late)?_(?P<id>[1-9]\d*)" + _FILE, re.S)


def read(entries: list[Entry]) -> Download | None:
    found: dict[str, Submission] = {}
    rest = []
    for entry in entries:
        match = _ANONYMOUS.fullmatch(entry.path) or _NAMED.fullmatch(entry.path)
        if not match or match["name"].startswith("."):
            rest.append(entry)
            continue
        key = key_of(match["name"], match["id"])
        person = Person(name=match["name"], lms_id=match["id"])
        submission = found.setdefault(key, Submission(key=key, people=[person]))
        path = match["file"] or match["entry"]
        submission.entries.append(replace(entry, path=path, upload=int(match["upload"] or 0)))
        if match["late"]:
            submission.late = "late"
    # Plain names can look like this too, as in ada_2026_10_game.py, but share their "id".
    ids = {submission.people[0].lms_id for submission in found.values()}
    if len(ids) * 2 <= len(found):
        return None
    return Download(lms="canvas", submissions=list(found.values()), rest=rest)
