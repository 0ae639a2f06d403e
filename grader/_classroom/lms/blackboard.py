"""Blackboard: <title>_<username>_attempt_<time>_<file name>, and a receipt for each attempt."""

import re
from collections import Counter
from datetime import datetime

from grader._classroom.intake.entry import Entry, Unreadable
from grader._classroom.intake.file_names import letters_of
from grader._classroom.intake.hand_in import Download, Hints, Submission
from grader._classroom.lms.columns import Column, headings_like
from grader._classroom.records import Person
from grader._classroom.sheets.points import read_maximum
from grader._classroom.sheets.spreadsheet import Table
from grader._data.errors import UserError
from grader._data.text import decode
from grader._grade.source import limits

MAXIMUM_IS_IN = "its heading, as in [Total Pts: 20]"

# The word before the time is "attempt" in the site's language.
_PATH = re.compile(
    r"(?P<prefix>[^/.][^/]*?_[^/]+?)_[^\W\d_]+_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))",
    re.S,
)
_NAME = re.compile(r"[^:\n]+: *(?P<name>.*?)(?: \([^()\n]*\))? \((?P<username>[^()\n]+)\) *$", re.M)
_FILE_NAMES = re.compile(r"\t[^:\n]+: (.+)\n\t[^:\n]+: (.+_\d{4}(?:-\d\d){5}_.+)")
_HEADING = re.compile(r"(?P<title>.*?)\s*(?:\[(?P<about>[^\[\]]*)\])?\s*\|(?P<id>[0-9]+)", re.S)
_COMMENT = re.compile(r"^Comments:\n(.*)^Files:", re.M | re.S)


def read(entries: list[Entry], hints: Hints) -> Download | None:
    attempts: dict[tuple[str, str], list[tuple[Entry, str | None]]] = {}
    rest = []
    for entry in entries:
        if match := _PATH.fullmatch(entry.path):
            attempts.setdefault((match["prefix"], match["time"]), []).append((entry, match["file"]))
        else:
            rest.append(entry)
    if not attempts:
        return None
    receipts = {attempt: _receipt(files) for attempt, files in attempts.items()}
    people = _people(receipts, hints)
    submissions = [
        _attempt(prefix, time, files, receipts[prefix, time], people[prefix])
        for (prefix, time), files in attempts.items()
    ]
    return Download(lms="blackboard", submissions=submissions, rest=rest)


def _receipt(files: list[tuple[Entry, str | None]]) -> str:
    for entry, name in files:
        if name is None and not entry.problem and entry.size <= limits.SOURCE_CHARS:
            try:
                return decode(entry.read())[0].replace("\r\n", "\n")
            except Unreadable:
                break
    return ""


def _people(receipts: dict[tuple[str, str], str], hints: Hints) -> dict[str, Person]:
    """Who each prefix stands for. Titles and usernames can both hold underscores."""
    people = {}
    for (prefix, _), receipt in receipts.items():
        if (match := _NAME.match(receipt)) and prefix.endswith(f"_{match['username']}"):
            people[prefix] = Person(name=match["name"], username=match["username"])
    sure = {prefix.removesuffix(f"_{person.username}") for prefix, person in people.items()}
    known = {person.username.casefold() for person in hints.people}
    splits = {prefix: _splits(prefix) for prefix, _ in receipts}
    shared = Counter(title for own in splits.values() for title in own)
    fitting = Counter(t for own in splits.values() for t in own if own[t].casefold() in known)

    def evidence(title: str) -> tuple[bool, int, bool]:
        return title in sure, fitting[title], title in fitting and letters_of(title) in hints.tasks

    for prefix, own in splits.items():
        if prefix not in people:
            best = max(own, key=lambda title: (evidence(title), shared[title], len(title)))
            equals = [own[title] for title in own if evidence(title) == evidence(best)]
            if len(equals) > 1 and fitting[best]:
                raise UserError(
                    f"{prefix} may be the work of {' or '.join(equals)}. "
                    "Download it again, and keep Blackboard's .txt receipts."
                )
            people[prefix] = Person(username=own[best])
    return people


def _splits(prefix: str) -> dict[str, str]:
    """Each title that the prefix may begin with, and the username that is then left."""
    return {prefix[: cut.start()]: prefix[cut.end() :] for cut in re.finditer("_(?=.)", prefix)}


def _attempt(
    prefix: str, time: str, files: list[tuple[Entry, str | None]], receipt: str, person: Person
) -> Submission:
    # The last such block: a student's comment can hold the word too.
    listing = receipt.rpartition("\nFiles:")[2]
    true_names = {stored.strip(): name.strip() for name, stored in _FILE_NAMES.findall(listing)}
    entries = []
    for entry, name in files:
        if name:
            entries.append(
                entry.at(re.split(r"[/\\]", true_names.get(entry.path, name))[-1] or name)
            )
        elif len(files) == 1:  # the work, if there is any, was typed into the form
            entries.append(entry.at("receipt.txt"))
        else:
            entries.append(entry.ignored("Blackboard's receipt."))
    try:
        when = datetime.strptime(time, "%Y-%m-%d-%H-%M-%S")
    except ValueError:
        when = None
    comment = match[1].strip() if (match := _COMMENT.search(receipt)) else ""
    is_stock = comment.startswith("There are no student comments")
    return Submission(
        key=person.username,
        number=person.username,
        former_keys=[*_splits(prefix).values(), *(entry.top_name for entry, _ in files)],
        people=[person],
        entries=entries,
        submitted=str(when or time),
        when=when,
        task=prefix,
        notes=[f"The student's comment: {comment}"] if comment and not is_stock else [],
    )


def grade_columns(table: Table) -> list[Column] | None:
    columns = []
    for place, found in headings_like(table, _HEADING).items():
        about = found["about"] or ""
        if "up to" not in about.lower():  # which marks a total that Blackboard calculates
            stated = number[0] if (number := re.search(r"[0-9][0-9.,]*", about)) else ""
            plain = re.sub(r",(?=[0-9]{3}\b)", "", stated) if "Total Pts" in about else stated
            columns.append(Column(place, found["title"], stated, read_maximum(plain), found["id"]))
    return columns or None


def identity_columns(table: Table) -> set[int]:
    """Those before the first with a column id. Blackboard imports all that have one."""
    return set(range(min(headings_like(table, _HEADING))))
