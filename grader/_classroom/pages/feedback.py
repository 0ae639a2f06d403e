"""Feedback for one student, holding only that student's work: as a page, and as plain text."""

from pathlib import Path

from msgspec import Struct

from grader._classroom.pages.checks_html import Standing, standings
from grader._classroom.pages.game_html import game_text
from grader._classroom.pages.markup import asset, templates, visible
from grader._classroom.pages.work_html import Listed, Work, for_student
from grader._classroom.records import Student
from grader._classroom.sheets.grades import name_of
from grader._classroom.sheets.line_comments import LineComment
from grader._data.results import CheckResult, Points

FOLDER = "feedback"
_OUR_PAGE = b'<meta name="generator" content="guesslab">'


class _Feedback(Struct, kw_only=True):
    work: Work
    total: Points | None
    checks: list[Standing]
    to_fix: list[CheckResult]
    comments: list[tuple[LineComment, Listed | None]]  # each with the program that has its line


def page_path(student: Student) -> str:
    return f"{FOLDER}/{student.slug}.html"


def feedback_page(student: Student, works: list[Work]) -> str:
    return _render("feedback.html", student, works)


def feedback_text(student: Student, works: list[Work]) -> str:
    """Every line is a Python comment: an LMS may name the file `.py`, and a click then runs it."""
    lines = visible(_render("feedback.txt", student, works)).splitlines()
    return "".join(f"# {line}".rstrip() + "\n" for line in lines)


def _render(template: str, student: Student, works: list[Work]) -> str:
    return (
        templates()
        .get_template(template)
        .render(
            name=name_of(student),
            student=student,
            parts=[_feedback(for_student(work), work.grade.total) for work in works],
            game_text=game_text,
            css=asset("page.css"),
        )
    )


def _feedback(work: Work, total: Points | None) -> _Feedback:
    grade, checks = work.grade, standings(work.result, work.grade.rulings, work.grade.is_settled)
    to_fix = [
        check
        for check, ruling, status, _ in checks
        if (ruling.points < check.max_score if ruling else status == "failed")
    ]
    return _Feedback(
        work=work,
        total=total,
        checks=checks,
        to_fix=to_fix,
        comments=[
            (comment, next((each for each in work.programs if each.has(comment)), None))
            for comment in grade.line_comments
        ],
    )


def remove_stale_feedback(students: list[Student], out: Path) -> None:
    """Pages of students who have left the download hold old scores. Other files are not ours."""
    current = {f"{student.slug}.html".casefold() for student in students}
    for path in (out / FOLDER).glob("*.html"):
        stale = path.name.casefold() not in current and path.is_file()
        if stale and _OUR_PAGE in path.read_bytes()[:500]:
            path.unlink()
