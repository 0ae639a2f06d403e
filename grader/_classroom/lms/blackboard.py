"""Blackboard: <title>_<username>_attempt_<time>_<file name>, and a receipt for each attempt."""

import re
from datetime import datetime

from grader._classroom.intake.entry import Entry, Unreadable
from grader._classroom.intake.file_names import shared_prefix
from grader._classroom.intake.hand_in import Download, Submission
from grader._classroom.records import Person
from grader._data.text import decode
from grader._grade.source import limits

_PATH = re.compile(
    r"(?P<prefix>[^/.][^/]*?)_attempt_(?P<time>\d{4}(?:-\d\d){5})(?:\.txt|_(?P<file>.+))", re.S
)
_NAME = re.compile(r"[^:\n]+: *(?P<name>.*) \((?P<username>[^()\n]+)\) *$", re.M)
_FILE_NAMES = re.compile(r"\t[^:\n]+: (.+)\n\t[^:\n]+: (.+_attempt_.+)")
_COMMENT = re.compile(r"^Comments:\n(.*)^Files:", re.M | re.S)


def read(entries: list[Entry]) -> Download | None:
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
    people = _people(receipts)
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


def _people(receipts: dict[tuple[str, str], str]) -> dict[str, Person]:
    """Who each prefix stands for. Titles and usernames can both hold underscores."""
    people = {}
    for (prefix, _), receipt in receipts.items():
        if (match := _NAME.match(receipt)) and prefix.endswith(f"_{match['username']}"):
            people[prefix] = Person(name=match["name"], username=match["username"])
    prefixes = list({prefix for prefix, _ in receipts})
    titles = {prefix.removesuffix(person.username) for prefix, person in people.items()}
    titles = titles or {shared_prefix(prefixes, "_")}
    for prefix in prefixes:
        if prefix not in people:
            title = max(filter(prefix.startswith, titles), key=len, default="")
            username = prefix[len(title) :] if title else prefix.rpartition("_")[2]
            people[prefix] = Person(username=username or prefix)
    return people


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
        people=[person],
        entries=entries,
        submitted=str(when or time),
        when=when,
        task=prefix,
        notes=[f"The student's comment: {comment}"] if comment and not is_stock else [],
    )
