"""A column of points in an LMS's gradebook export."""

import re

from msgspec import Struct

from grader._classroom.sheets.spreadsheet import Table


class Column(Struct, frozen=True):
    place: int
    title: str
    stated: str  # the maximum, as the export writes it
    maximum: float | None  # None if that is no clear number above 0
    id: str = ""


def headings_like(table: Table, pattern: re.Pattern[str]) -> dict[int, re.Match[str]]:
    found = (pattern.fullmatch(" ".join(heading.split())) for heading in table.header)
    return {place: each for place, each in enumerate(found) if each}
