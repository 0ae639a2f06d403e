"""Gradescope: submission_<id> folders, beside a YAML file that says whose they are."""

import re
from datetime import datetime
from typing import Any

from grader._classroom.intake.entry import Entry, Unreadable, by_top_name, inside
from grader._classroom.intake.hand_in import Download, Hints, Submission, key_of
from grader._classroom.records import Person
from grader._data.text import decode
from grader._grade.source import limits

METADATA = "submission_metadata.yml"


def read(entries: list[Entry], hints: Hints) -> Download | None:
    groups = by_top_name(entries)
    if METADATA not in groups:
        return None
    [file, *_] = groups.pop(METADATA)
    records = _records(file)
    download = Download(lms="gradescope", submissions=[])
    download.rest.append(file.ignored("Gradescope's list of who handed in what."))
    if not records:
        download.notes.append(f"{METADATA} cannot be read, so students have no names.")
    for top, members in groups.items():
        name = top.rstrip("/")
        if name in records or re.fullmatch(r"submission_\d+/", top):
            files = inside(top, members) if top.endswith("/") else members
            download.submissions.append(_submission(name, records.pop(name, {}), files))
        else:
            download.rest += members
    for name, record in records.items():
        absent = Entry(name).refused("Gradescope lists it, but it is not in the export.")
        download.submissions.append(_submission(name, record, [absent]))
    return download


def _records(file: Entry) -> dict[str, dict[str, Any]]:
    import yaml  # slow to import, and no other layout needs it

    if file.size > limits.STUDENT_BYTES:
        return {}
    # The base loader builds only texts, lists and tables, so an id keeps its leading zeros.
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    try:
        records = yaml.load(decode(file.read())[0], loader)
    except (yaml.YAMLError, Unreadable, RecursionError):
        return {}
    if not isinstance(records, dict):
        return {}
    return {name: record for name, record in records.items() if isinstance(record, dict)}


def _submission(name: str, record: dict[str, Any], entries: list[Entry]) -> Submission:
    people = [
        Person(name=_text(one, ":name"), student_id=_text(one, ":sid"), email=_text(one, ":email"))
        for one in record.get(":submitters", [])
        if isinstance(one, dict)
    ]
    # The folder's number changes with each upload, so it is the key only when nothing else is.
    key = key_of_all(people)
    ids = sorted(one.student_id or one.email or one.name for one in people)
    created = _text(record, ":created_at")
    return Submission(
        key=key or name,
        number=" & ".join(ids) or name,
        people=people or [Person(name=name)],
        entries=entries,
        submitted=re.sub(r"\.\d+", "", created),
        when=_when(created),
        notes=[] if people else ["Gradescope names nobody for this submission."],
    )


def key_of_all(people: list[Person]) -> str:
    return " & ".join(sorted(key_of(one.name, one.student_id or one.email) for one in people))


def _text(record: dict[str, Any], key: str) -> str:
    value = record.get(key)
    return value.strip() if isinstance(value, str) and value not in ("~", "null") else ""


def _when(text: str) -> datetime | None:
    try:
        return datetime.strptime(
            re.sub(r"\.\d+| ", "", text.replace("T", " ")), "%Y-%m-%d%H:%M:%S%z"
        )
    except ValueError:
        return None
