"""Brightspace: <number>-<number> - <name> - <date>, as a folder or as a prefix."""

import re
from datetime import datetime

from grader._classroom.intake.entry import Entry
from grader._classroom.intake.hand_in import Download, Hints, Submission, key_of
from grader._classroom.lms.columns import Column, headings_like
from grader._classroom.records import Person
from grader._classroom.sheets.points import read_maximum
from grader._classroom.sheets.spreadsheet import Table

MAXIMUM_IS_IN = "its heading, as in Points Grade <Numeric MaxPoints:20>"

# Between fields, a dash has a space on either side or a date after it. Quill-Orr has neither.
_DASH = r"(?: - |- | -|-(?=[A-Z][a-z]{2} \d\d?,))"
_START = r"(?P<id>\d+)-\d+(?: - |- | -)"
_DATE = rf"(?:(?!{_DASH})[^/])*?\d{{4}}(?:-\d\d-\d\d)?,? \d\d?[_.:h ]?\d\d(?:\s?[AaPp][Mm])?"
_FORMS = (
    re.compile(rf"{_START}(?P<fields>[^/]+)/(?P<file>.*)", re.S),
    re.compile(rf"{_START}(?P<fields>[^/]+?{_DASH}{_DATE})(?:{_DASH}|[-_ ])(?P<file>.+)", re.S),
    re.compile(rf"{_START}(?P<fields>[^/]+?){_DASH}(?P<file>.+\.\w+)", re.S),
)
_STUDENT_NUMBER = re.compile(r"[A-Za-z]*\d+")
_USERNAME = re.compile(r"[a-z]{2}[a-z0-9._]*")
_HEADING = re.compile(
    r"(?P<title>.*?)\s+Points Grade\s*(?:<.*?MaxPoints:\s*(?P<max>[0-9.,]+).*>|<.*>)?", re.S | re.I
)
_TIME = re.compile(r"(.*?),?\s(\d\d?)[_.:h ]?(\d\d)\s?(?:([ap])\.?m\.?)?")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def read(entries: list[Entry], hints: Hints) -> Download | None:
    attempts: dict[tuple[str, str], Submission] = {}
    rest = []
    for entry in entries:
        has_no_spaces = re.match(r"\d+-\d+(_-|-_)", entry.path)
        text = entry.path.replace("_", " ") if has_no_spaces else entry.path
        if match := next(filter(None, (form.fullmatch(text) for form in _FORMS)), None):
            attempt = attempts.setdefault(
                (match["id"], match["fields"]), _attempt(match["id"], match["fields"])
            )
            attempt.lms_name = entry.path[: match.end("fields")]
            attempt.former_keys.append(entry.top_name)
            if match["file"]:
                attempt.entries.append(entry.at(entry.path[match.start("file") :]))
        elif entry.path == "index.html":
            rest.append(entry.ignored("Brightspace's page of the students' comments."))
        else:
            rest.append(entry)
    # Plain names can look like this too, as in "2026-10 - Ada", but share their number.
    undated = [each.number for each in attempts.values() if not each.submitted]
    if not attempts or (undated and len(set(undated)) * 2 <= len(undated)):
        return None
    return Download(lms="brightspace", submissions=list(attempts.values()), rest=rest)


def _attempt(number: str, text: str) -> Submission:
    """`text` is the name, with any username, student number and date."""
    fields = [field.strip() for field in re.split(_DASH, text)]
    is_dated = len(fields) > 1 and re.search(r"\d\W|\W\d", fields[-1])
    date = fields.pop() if is_dated else ""

    def take(pattern: re.Pattern[str]) -> str:
        found = [at for at, field in enumerate(fields) if pattern.fullmatch(field)]
        return fields.pop(found[0]) if found and len(fields) > 1 else ""

    username, student_id = take(_USERNAME), take(_STUDENT_NUMBER)
    # `number` tells namesakes apart, but is in no gradebook: so it is not among the person's ids.
    person = Person(name=" - ".join(fields), student_id=student_id, username=username)
    key = key_of(person.name, number)
    return Submission(key=key, number=number, people=[person], submitted=date, when=_when(date))


def _when(text: str) -> datetime | None:
    """From "Mar 4, 2026 915 PM", "4 March 2026 2115" or "2026-03-04 2115"."""
    if not (match := _TIME.fullmatch(text.lower())):
        return None
    date, hour, minute, half = match.groups()
    numbers = [int(number) for number in re.findall(r"\d+", date)]
    months = [_MONTHS.index(word[:3]) + 1 for word in date.split() if word[:3] in _MONTHS]
    if len(months) == 1 and len(numbers) == 2:
        numbers = [max(numbers), months[0], min(numbers)]
    hours = int(hour) % 12 + (12 if half == "p" else 0) if half else int(hour)
    try:
        year, month, day = numbers
        return datetime(year, month, day, hours, int(minute)) if year > 1900 else None
    except (ValueError, OverflowError):
        return None


def grade_columns(table: Table) -> list[Column] | None:
    return [
        Column(at, found["title"], found["max"] or "", read_maximum(found["max"] or ""))
        for at, found in headings_like(table, _HEADING).items()
    ] or None


def identity_columns(table: Table) -> set[int]:
    """Brightspace imports every grade item in the file, and asks for no names or addresses."""
    places = map(table.column, ("orgdefinedid", "username", "endoflineindicator"))
    found = {place for place in places if place is not None}
    has_ids = table.column("orgdefinedid", "username") is not None
    return found if has_ids else found | set(range(min(headings_like(table, _HEADING))))


def feedback_file(lms_name: str) -> str:
    """Brightspace goes by the folder, which must have both numbers and the name."""
    return f"{lms_name}/feedback.html"
