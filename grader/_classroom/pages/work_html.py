"""One student's work on one assignment, as the parts that the report and the feedback share."""

from pathlib import Path

from markupsafe import Markup
from msgspec import Struct

from grader._classroom.pages.attachments import program_text
from grader._classroom.pages.checks_html import checks_html
from grader._classroom.pages.listing import listing
from grader._classroom.sheets.grades import Grade
from grader._data.results import Result


class Work(Struct, kw_only=True):
    grade: Grade
    result: Result
    sources: dict[str, str]  # by the path that was handed in
    main: str | None  # which of those was graded
    checks: Markup
    listings: dict[str, Markup]

    def for_student(self) -> "Work":
        """The same, without hidden cases. Most results have none, and need no second rendering."""
        if not any(check.hidden for check in self.result.checks):
            return self
        return _work(self.grade, self.result.for_student(), self.sources, self.main)


def work_of(grade: Grade, out: Path) -> Work:
    programs = [file for use in ("graded", "helper") for file in grade.files if file.use == use]
    sources = {file.path: text for file in programs if (text := program_text(out, file))}
    main = next((f.path for f in programs if f.use == "graded" and f.path in sources), None)
    return _work(grade, grade.result, sources, main)


def _work(grade: Grade, result: Result, sources: dict[str, str], main: str | None) -> Work:
    return Work(
        grade=grade,
        result=result,
        sources=sources,
        main=main,
        checks=checks_html(result),
        listings={path: listing(text, _faulty(result, text)) for path, text in sources.items()},
    )


def _faulty(result: Result, source: str) -> set[int]:
    """A check gives a line's number and text but no file, so the text must agree."""
    lines = dict(enumerate(source.split("\n"), 1))
    return {
        check.line
        for check in result.checks
        if check.line in lines and check.code.strip() == lines[check.line].strip()
    }
