"""One student's work on one assignment, as the parts that the report and the feedback share."""

from collections import defaultdict
from pathlib import Path

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from grader._classroom.pages.attachments import program_text, stored_name
from grader._classroom.pages.checks_html import checks_html
from grader._classroom.pages.listing import MAX_LINES, listing
from grader._classroom.sheets.grades import Grade
from grader._classroom.sheets.line_comments import LineComment
from grader._classroom.sheets.marks import COMMENT
from grader._data.results import Result


class Listed(Struct, kw_only=True):
    """A program, or a module that it imports."""

    path: str  # as it was handed in
    name: str  # in submissions/
    source: str
    is_main: bool
    html: Markup = Markup()

    def lines(self) -> list[str]:
        return self.source.removesuffix("\n").split("\n")[:MAX_LINES]

    def has(self, comment: LineComment) -> bool:
        is_meant = comment.file == self.name or (self.is_main and not comment.file)
        return is_meant and 0 < comment.line <= len(self.lines())


class Work(Struct, kw_only=True):
    grade: Grade
    result: Result
    programs: list[Listed]  # the graded one first
    checks: Markup


def work_of(grade: Grade, out: Path) -> Work:
    """As the grader found it. The report's script lays the marks over it."""
    programs = [
        Listed(path=file.path, name=stored_name(file), source=text, is_main=use == "graded")
        for use in ("graded", "helper")
        for file in grade.files
        if file.use == use and (text := program_text(out, file))
    ]
    return Work(
        grade=grade,
        result=grade.result,
        programs=[_rendered(each, grade.result, []) for each in programs],
        checks=checks_html(grade.result),
    )


def for_student(work: Work) -> Work:
    """Without hidden cases, and with what a person has decided, unless that needs confirming."""
    grade = work.grade
    if grade.changes:
        only_comment = {COMMENT: grade.cells.get(COMMENT, "")}
        grade = replace(grade, marks={}, items={}, rulings={}, cells=only_comment)
    comments = grade.line_comments
    is_settled = grade.is_settled
    if not (comments or is_settled or grade.rulings or any(c.hidden for c in work.result.checks)):
        return replace(work, grade=grade)  # as most are, which spares a second rendering
    result = work.result.for_student()
    return Work(
        grade=grade,
        result=replace(result, message="") if is_settled else result,
        programs=[_rendered(each, result, comments) for each in work.programs],
        checks=checks_html(result, grade.rulings, is_settled),
    )


def _rendered(program: Listed, result: Result, comments: list[LineComment]) -> Listed:
    lines = dict(enumerate(program.lines(), 1))
    # A check gives a line's number and text but no file, so the text must agree.
    faulty = {
        check.line
        for check in result.checks
        if check.line in lines and check.code.strip() == lines[check.line].strip()
    }
    suspect = {line for check in result.checks for line in check.lines if program.is_main}
    styles = dict.fromkeys(suspect, "suspect") | dict.fromkeys(faulty, "faulty")
    by_line = defaultdict(list)
    for comment in filter(program.has, comments):
        by_line[comment.line].append(comment.text)
    return replace(program, html=listing(program.source, styles, by_line))
