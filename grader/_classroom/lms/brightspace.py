"""Brightspace: <number>-<number> - <name> - <date>, as a folder or as a prefix."""

import re
from datetime import datetime

from grader._classroom.intake.entry import Entry
from grader._classroom.intake.hand_in import Download, Submission, key_of
from grader._classroom.records import Person

_START = r"(?P<id>\d+)-\d+ ?- (?P<who>[^/]+?) - "
_FOLDER = re.compile(_START + r"(?P<date>(?:(?! - )[^/])+)/(?P<file>.*)", re.S)
_PREFIX = re.compile(
    _START + r"(?P<date>(?:(?! - )[^/])*?\d{4},? \d\d?[_.h]?\d\d(?:\s?[AaPp][Mm])?)"
    r"(?: - |[-_ ])(?P<file>.+)",
    re.S,
)
_TIME = re.compile(r"(.*?),?\s(\d\d?)[_.:h]?(\d\d)\s?(?:([ap])\.?m\.?)?")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


def read(entries: list[Entry]) -> Download | None:
    attempts: dict[tuple[str, str, str], Submission] = {}
    rest = []
    for entry in entries:
        if match := _FOLDER.fullmatch(entry.path) or _PREFIX.fullmatch(entry.path):
            attempt = (match["id"], match["who"], match["date"])
            if attempt not in attempts:
                attempts[attempt] = _attempt(*attempt)
            if match["file"]:
                attempts[attempt].entries.append(entry.at(match["file"]))
        elif entry.path == "index.html":
            rest.append(entry.ignored("Brightspace's page of the students' comments."))
        else:
            rest.append(entry)
    if not attempts:
        return None
    return Download(lms="brightspace", submissions=list(attempts.values()), rest=rest)


def _attempt(number: str, who: str, date: str) -> Submission:
    fields = who.split(" - ")
    ids = [field for field in fields if len(fields) > 1 and re.fullmatch(r"[A-Za-z]*\d+", field)]
    name = " - ".join(field for field in fields if field not in ids)
    # `number` tells namesakes apart, but is in no gradebook: so it is not among the person's ids.
    person = Person(name=name, student_id=ids[0] if ids else "")
    return Submission(key=key_of(name, number), people=[person], submitted=date, when=_when(date))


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
