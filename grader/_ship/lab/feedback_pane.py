"""A result as the lab shows it."""

from markupsafe import Markup
from msgspec import Struct

from grader._classroom.pages.checks_html import checks_html
from grader._classroom.pages.markup import prose
from grader._classroom.sheets.points import show_points
from grader._data.results import Result


class Feedback(Struct):
    result: Result
    summary: str
    html: str
    suspects: dict[str, list[int]]  # by check id, the likeliest line first
    marked: list[int]  # the lines to mark at once


def feedback_of(result: Result, error_line: int | None = None) -> Feedback:
    suspects = {c.id: c.lines or ([c.line] if c.line else []) for c in result.checks}
    marked = [error_line] if error_line else suspects.get(result.first or "", [])
    return Feedback(result, _summary(result), _html(result), suspects, marked)


def _summary(result: Result) -> str:
    score = f"{show_points(result.score)} / {show_points(result.max_score)}"
    if result.status == "error":
        return "This program cannot be run yet"
    if result.status == "needs-review":
        return f"{score} so far: a person must judge the rest"
    return f"{score}: fix this first" if result.first else f"{score}: every check passes"


def _html(result: Result) -> str:
    notes = [*result.remarks]
    if result.dialogue:
        notes.append(f"How the grader talked to your program: `{result.dialogue}`")
    if manual := [f"`{check.id}`" for check in result.checks if check.status == "manual"]:
        notes.append(f"Your instructor marks these by hand: {', '.join(manual)}.")
    parts = []
    if result.message and result.first is None:
        parts.append(
            Markup('<p class="notice {}">{}</p>').format(result.status, prose(result.message))
        )
    if checks := checks_html(result):
        parts.append(Markup('<div class="card checks">{}</div>').format(checks))
    parts += [Markup('<p class="muted">{}</p>').format(prose(note)) for note in notes]
    return "".join(parts)
