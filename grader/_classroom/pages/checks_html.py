"""A result's checks as HTML, the most useful first. The report and the feedback share it."""

from functools import lru_cache

from markupsafe import Markup

from grader._classroom.pages.game_html import game_html
from grader._classroom.pages.markup import escaped, prose
from grader._classroom.sheets.points import show_points
from grader._data.results import CheckResult, Points, Result

_ORDER = {"needs-review": 0, "failed": 1, "blocked": 2, "passed": 3}
_WORDS = {"needs-review": "Review", "failed": "Failed", "blocked": "Blocked", "passed": "Passed"}


def checks_html(result: Result) -> Markup:
    if not was_played(result):
        return Markup()  # the result's own message says it all
    automatic = [check for check in result.checks if check.status != "manual"]
    automatic.sort(key=lambda c: (c.id != result.first, _ORDER[c.status], c.cause is not None))
    titles = {check.id: check.title or check.id for check in automatic}
    pieces: list[str] = []
    told = set()
    for check in automatic:
        is_news = check.status != "blocked" and check.cause is None and check.message not in told
        pieces.append(_check(check, titles, check.status != "passed" and (is_news or not pieces)))
        told.add(check.message)
    return Markup("".join(pieces))


def was_played(result: Result) -> bool:
    """Work that needs review may be no program at all, and then its checks say nothing."""
    said = (check.status in ("passed", "failed") or check.message for check in result.checks)
    return result.status == "graded" or (result.status == "needs-review" and any(said))


def _check(check: CheckResult, titles: dict[str, str], unfolded: bool) -> str:
    head = _head(check.id, check.title, check.status, check.score, check.max_score)
    body = []
    if check.message:
        body.append(f'<p class="message">{prose(check.message)}</p>')
    if check.cause:
        cause = prose(titles.get(check.cause, check.cause))
        body.append(f'<p class="muted">This follows from another check: {cause}</p>')
    if check.hidden:
        body.append('<p class="muted">The case is hidden from students.</p>')
    if check.line is not None:
        body.append(f"<p>Line {check.line}: <code>{escaped(check.code.strip())}</code></p>")
    if check.game:
        body.append(game_html(check.game))
    elif check.inputs:
        typed = " ".join(f"<kbd>{escaped(line)}</kbd>" for line in check.inputs)
        body.append(f"<p>Typed: {typed}</p>")
    if check.hint and check.status != "passed":
        body.append(f'<p class="hint"><b>Hint</b> {prose(check.hint)}</p>')
    if not body:
        return f'<div class="check"><div class="head">{head}</div></div>'
    state = " open" if unfolded else ""
    summary = f'<summary class="head">{head}</summary>'
    return f'<details class="check"{state}>{summary}<div>{"".join(body)}</div></details>'


@lru_cache(maxsize=512)
def _head(identity: str, title: str, status: str, score: Points, maximum: Points) -> str:
    earned = "?" if status == "needs-review" else show_points(score)
    return (
        f'<span class="badge {status}">{_WORDS[status]}</span>'
        f'<span class="title">{prose(title)} <small>{escaped(identity)}</small></span>'
        f'<span class="points">{earned} / {show_points(maximum)}</span>'
    )
