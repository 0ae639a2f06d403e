"""The `marks` of an assignment's settings: further marks by hand."""

import re

from grader._data.settings import CourseMark
from grader._grade.course.toml_section import Section

# A mark becomes a column of marks.csv and grades.csv, beside these.
_COLUMNS = (
    "student name assignment automatic override comment attention out_of "
    "version row_id status score max_score total max_total note late submitted section "
    "lms_id student_id username email"
)


def course_marks(table: Section, check_ids: list[str]) -> dict[str, CourseMark]:
    taken = set(map(_letters, [*_COLUMNS.split(), *check_ids]))
    for name in table.values:
        if not re.fullmatch(r"[^\W\d_][\w-]*", name):
            raise table.mistake(name, "must be named with one word, such as style or test-plan.")
        if _letters(name) in taken:
            raise table.mistake(name, "is a check, a mark or a column already. Use another name.")
        taken.add(_letters(name))
    return {name: _mark(table, name) for name in table.values}


def _letters(name: str) -> str:
    """Headings are matched without regard to case and punctuation."""
    return re.sub(r"[_-]", "", name).casefold()


def _mark(table: Section, name: str) -> CourseMark:
    if not isinstance(table.values[name], dict):
        return CourseMark(points=table.number(name, 0, 10_000), title=name)
    mark = table.table(name)
    mark.allow(("points", "title"), "a setting of a mark")
    if "points" not in mark.values:
        raise table.mistake(name, "needs `points`, the most that it can earn.")
    title = " ".join(mark.strings("title")).strip() or name
    return CourseMark(points=mark.number("points", 0, 10_000), title=title)
