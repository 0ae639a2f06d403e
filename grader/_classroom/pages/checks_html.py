"""A result's checks as HTML, the most useful first. The report and the feedback share it."""

import html
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from grader._classroom.pages.game_html import game_html
from grader._classroom.pages.markup import escaped, prose
from grader._classroom.sheets.hand_marks import Ruling
from grader._classroom.sheets.points import show_points
from grader._data.results import CheckResult, Points, Result, Suspect

_ORDER = {"needs-review": 0, "failed": 1, "blocked": 2, "passed": 3}


class Standing(NamedTuple):
    check: CheckResult
    ruling: Ruling | None
    status: str  # the check's own, or "settled"
    earned: str


def checks_html(
    result: Result, rulings: Mapping[str, Ruling] | None = None, is_settled: bool = False
) -> Markup:
    """`is_settled` says that a person has given the score of a result that needed review."""
    titles = {check.id: check.title or check.id for check in result.checks}
    pieces: list[str] = []
    told = set()
    for check, ruling, status, earned in standings(result, rulings or {}, is_settled):
        is_news = check.status != "blocked" and check.cause is None and check.message not in told
        unfolded = bool(ruling) or (check.status != "passed" and (is_news or not pieces))
        head = _head(check.id, check.title, status, earned, check.max_score)
        pieces.append(_check(check.id, head, _body(check, ruling, titles), unfolded))
        told.add(check.message)
    return Markup("".join(pieces))


def standings(result: Result, rulings: Mapping[str, Ruling], is_settled: bool) -> list[Standing]:
    """Of a file that was not played, the result's own message says it all."""
    played = was_played(result)
    checks = [c for c in result.checks if c.status != "manual" and (played or c.id in rulings)]
    checks.sort(key=lambda c: (c.id != result.first, _ORDER[c.status], c.cause is not None))
    return [_standing(check, rulings.get(check.id), is_settled) for check in checks]


def was_played(result: Result) -> bool:
    """Work that needs review may be no program at all, and then its checks say nothing."""
    said = (check.status in ("passed", "failed") or check.message for check in result.checks)
    return result.status == "graded" or (result.status == "needs-review" and any(said))


def _standing(check: CheckResult, ruling: Ruling | None, is_settled: bool) -> Standing:
    if ruling:
        return Standing(check, ruling, "settled", show_points(ruling.points))
    if check.status != "needs-review":
        return Standing(check, None, check.status, show_points(check.score))
    return Standing(check, None, *(("settled", "-") if is_settled else (check.status, "?")))


def _body(check: CheckResult, ruling: Ruling | None, titles: dict[str, str]) -> str:
    body = []
    if ruling:
        body.append(f'<p class="notice"><b>From your instructor</b>\n{escaped(ruling.reason)}</p>')
    if check.message:
        body.append(f'<p class="message">{prose(check.message)}</p>')
    if check.cause:
        cause = prose(titles.get(check.cause, check.cause))
        body.append(f'<p class="muted">This follows from another check: {cause}</p>')
    if check.hidden:
        body.append('<p class="muted">The case is hidden from students.</p>')
    if check.line is not None and not check.suspects:
        body.append(f"<p>Line {check.line}: <code>{escaped(check.code.strip())}</code></p>")
    if check.suspects:
        items = "".join(map(_suspect, check.suspects))
        body.append(
            f'<p class="suspects">Where to look, the likeliest line first:</p><ul>{items}</ul>'
        )
    elif suspects := [str(line) for line in check.lines if line != check.line]:
        where = ", then ".join(suspects)
        body.append(f'<p class="suspects">The fault may be on line {where}.</p>')
    if check.game:
        body.append(game_html(check.game))
    elif check.inputs:
        typed = " ".join(f"<kbd>{escaped(line)}</kbd>" for line in check.inputs)
        body.append(f"<p>Typed: {typed}</p>")
    if check.hint and check.status != "passed":
        body.append(f'<p class="hint"><b>Hint</b> {prose(check.hint)}</p>')
    return "".join(body)


def _suspect(suspect: Suspect) -> str:
    values = ", ".join(f"{name} is {value}" for name, value in suspect.values.items())
    shown = f'<br><span class="muted">When it last ran, {escaped(values)}.</span>' if values else ""
    return f"<li>Line {suspect.line}: <code>{escaped(suspect.code)}</code>{shown}</li>"


def _check(identity: str, head: str, body: str, unfolded: bool) -> str:
    attributes = f'class="check" data-check="{html.escape(identity)}"'
    if not body:
        return f'<div {attributes}><div class="head">{head}</div></div>'
    summary = f'<summary class="head">{head}</summary>'
    return f"<details {attributes}{' open' * unfolded}>{summary}<div>{body}</div></details>"


@lru_cache(maxsize=512)
def _head(identity: str, title: str, status: str, earned: str, maximum: Points) -> str:
    return (
        f'<span class="badge {status}">{status.removeprefix("needs-").capitalize()}</span>'
        f'<span class="title">{prose(title)} <small>{escaped(identity)}</small></span>'
        f'<span class="points">{earned} / {show_points(maximum)}</span>'
    )
