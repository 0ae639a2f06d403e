"""A page for each student, holding only that student's work."""

from pathlib import Path

from grader._classroom.pages.markup import asset, templates
from grader._classroom.pages.work_html import Work
from grader._classroom.records import Student
from grader._classroom.sheets.grades import name_of
from grader._data.atomic import write_atomically

FOLDER = "feedback"
_OUR_PAGE = b'<meta name="generator" content="guesslab">'


def page_path(student: Student) -> str:
    return f"{FOLDER}/{student.slug}.html"


def write_feedback(student: Student, works: list[Work], out: Path) -> None:
    page = templates().get_template("feedback.html")
    works = [work.for_student() for work in works]
    text = page.render(name=name_of(student), student=student, works=works, css=asset("page.css"))
    write_atomically(out / page_path(student), text)


def remove_stale_feedback(students: list[Student], out: Path) -> None:
    """Pages of students who have left the download hold old scores. Other files are not ours."""
    current = {f"{student.slug}.html".casefold() for student in students}
    for path in (out / FOLDER).glob("*.html"):
        stale = path.name.casefold() not in current and path.is_file()
        if stale and _OUR_PAGE in path.read_bytes()[:500]:
            path.unlink()
