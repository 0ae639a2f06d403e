"""Canvas: <name>[_LATE]_<user id>_<attachment id>_<file name>, all in one folder."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import takewhile

from msgspec.structs import replace

from grader._classroom.intake.entry import Entry
from grader._classroom.intake.hand_in import Download, Hints, Submission, key_of
from grader._classroom.lms.columns import Column, headings_like
from grader._classroom.records import Person
from grader._classroom.sheets.name_forms import spellings, squashed
from grader._classroom.sheets.points import read_maximum
from grader._classroom.sheets.spreadsheet import Row, Table, label

MAXIMUM_IS_IN = "its cell in the row Points Possible"

_FILE = r"_(?:(?P<upload>[1-9]\d{0,19})_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
_ACCOUNT = r"(?P<late>_LATE|_late)?_(?P<id>[1-9]\d*)" + _FILE
_ANONYMOUS = re.compile(
    r"(?P<late>LATE_|late_)?(?P<name>anon)_(?P<id>[A-Za-z0-9]{5})" + _FILE, re.S
)
_NAMED = re.compile(r"(?P<name>(?!\.)[^/]*?)" + _ACCOUNT, re.S)
_HEADING = re.compile(r"(?P<title>.*\S)\s*\((?P<id>[0-9]+)\)", re.S)


def read(entries: list[Entry], hints: Hints) -> Download | None:
    names_by_id = {each.lms_id: spellings(each.name) for each in hints.people if each.lms_id}
    groups = {squashed(each.group) for each in hints.people if each.group}

    def likelihood(match: re.Match[str]) -> tuple[bool, bool, bool]:
        name, number = squashed(match["name"]), match["id"]
        # With nothing else to go by: groups have small numbers, and users and files have long ones.
        is_long = len(number) > 3 and (match["entry"] is not None or len(match["upload"]) > 4)
        return name in groups or name in names_by_id.get(number, ()), number in names_by_id, is_long

    files: dict[str, list[tuple[re.Match[str], Entry]]] = defaultdict(list)
    rest = []
    for entry in entries:
        if match := max(_readings(entry.path), key=likelihood, default=None):
            path = match["file"] or match["entry"]
            entry = replace(entry, path=path, upload=int(match["upload"] or 0))
            files[match["id"]].append((match, entry))
        else:
            rest.append(entry)
    # Plain names can look like this too, as in ada_2026_10_game.py, but share their "id".
    names = {(number, match["name"]) for number, own in files.items() for match, _ in own}
    if len(files) * 2 <= len(names) and not files.keys() & names_by_id.keys():
        return None
    return Download(lms="canvas", submissions=list(map(_submission, files.values())), rest=rest)


def _readings(path: str) -> Iterator[re.Match[str]]:
    """In team_1_40117_880231_game.py, the user is 1 or 40117."""
    if first := _ANONYMOUS.fullmatch(path) or _NAMED.fullmatch(path):
        yield first
        longer_name = f"(?P<name>.{{{first.end('id')}}})"
        if not first["late"] and (second := re.fullmatch(longer_name + _ACCOUNT, path, re.S)):
            yield second


def _submission(files: list[tuple[re.Match[str], Entry]]) -> Submission:
    latest, _ = max(files, key=lambda each: each[1].upload)
    name, number, upload = latest["name"], latest["id"], latest["upload"]
    readings = (each for match, _ in files for each in _readings(match.string))
    return Submission(
        key=key_of(name, number),
        number=number,
        former_keys=sorted({key_of(each["name"], each["id"]) for each in readings}),
        lms_name=f"{name}_{number}_{upload}" if upload else "",
        people=[Person(name=name, lms_id=number)],
        entries=[entry for _, entry in files],
        late="late" if any(match["late"] for match, _ in files) else "",
    )


def is_gradebook(table: Table) -> bool:
    return None not in (table.column("student", "lastname"), *map(table.column, ("id", "section")))


def grade_columns(table: Table) -> list[Column] | None:
    """Points Possible may be translated. Canvas indents it, and puts it above the students."""
    if not is_gradebook(table):
        return None
    above = takewhile(lambda row: not row.cell(table.column("id")), table.rows)
    indented = [row for row in above if table.text.startswith(("  ", '"  '), row.start)]
    named = [row for row in table.rows if "pointspossible" in map(label, row.cells)]
    points = [Row(0, [], 0), *indented, *named][-1]
    return [
        Column(at, found["title"], points.cell(at), read_maximum(points.cell(at)), found["id"])
        for at, found in headings_like(table, _HEADING).items()
    ]


def identity_columns(table: Table) -> set[int]:
    """Canvas imports every column after Section, and so would undo what was entered since."""
    return set(range((table.column("section") or 0) + 1)) - headings_like(table, _HEADING).keys()


def feedback_file(lms_name: str) -> str:
    """Canvas takes the first two numbers for the user and the file, so the name must hold none."""
    name, user, upload = lms_name.rsplit("_", 2)
    name = name.replace("_", "")
    return f"{'group' * (not name or name.isdigit())}{name}_{user}_{upload}_feedback.txt"
