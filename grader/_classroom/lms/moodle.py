"""Moodle: <name>_<participant id>_assignsubmission_<plugin>, as a folder or as a prefix."""

import re

from grader._classroom.intake.entry import Entry
from grader._classroom.intake.hand_in import Download, Submission, key_of
from grader._classroom.records import Person

_PATH = re.compile(
    r"(?P<name>[^/.][^/]*?)(?:_(?P<id>\d*))?_assignsubmission_[a-z0-9]+(?:_?/|_)(?P<file>.*)", re.S
)


def read(entries: list[Entry]) -> Download | None:
    found: dict[str, Submission] = {}
    rest = []
    for entry in entries:
        if not (match := _PATH.fullmatch(entry.path)):
            rest.append(entry)
            continue
        person = Person(name=match["name"], lms_id=match["id"] or "")
        key = key_of(person.name, person.lms_id)
        submission = found.setdefault(key, Submission(key=key, people=[person]))
        if match["file"]:
            submission.entries.append(entry.at(match["file"]))
    return Download(lms="moodle", submissions=list(found.values()), rest=rest) if found else None
