"""From verdicts to a result: the points, and which failure explains which."""

import dataclasses
from collections.abc import Mapping

from msgspec.structs import replace

from grader._data.code import Code
from grader._data.results import CheckResult, Points, Result
from grader._data.settings import Settings
from grader._grade.assignment import Assignment, Check, manual
from grader._grade.suspects.locating import Located
from grader._play.game import Game
from grader._play.verdicts import Blocked, Failure, Undecided, Verdict

Verdicts = dict[str, Verdict | None]  # None is a pass


def active_checks(assignment: Assignment, settings: Settings) -> list[Check]:
    own = settings.of(assignment.name)
    return [
        dataclasses.replace(check, points=own.points.get(check.id, check.points))
        for check in assignment.checks
        if check.id not in own.off
    ] + [manual(name, mark["title"], points=mark["points"]) for name, mark in own.marks.items()]


def _tidy(points: float) -> Points:
    rounded = round(points, 4)
    return int(rounded) if rounded == int(rounded) else rounded


def _passed(check: Check) -> CheckResult:
    points = _tidy(check.points)
    if check.manual:
        return CheckResult(id=check.id, title=check.title, status="manual", manual_max_score=points)
    return CheckResult(
        id=check.id, title=check.title, status="passed", score=points, max_score=points
    )


def blank_results(checks: list[Check], status: str) -> list[CheckResult]:
    """For a file that was never played. The result's own message says why, once."""
    reasons = {"missing": "Nothing was handed in.", "error": "The file cannot be run."}
    changes = {
        "status": "blocked" if status in reasons else "needs-review",
        "message": reasons.get(status, ""),
    }
    return [_passed(c) if c.manual else replace(_passed(c), score=0, **changes) for c in checks]


def totals(result: Result) -> Result:
    result.score = _tidy(sum(check.score for check in result.checks))
    result.max_score = _tidy(sum(check.max_score for check in result.checks))
    return result


def score(name: str, checks: list[Check], verdicts: Verdicts, code: Code, cap: float) -> Result:
    results: list[CheckResult] = []
    reported: dict[str, str] = {}  # the message of a root fault -> the check that reports it
    for check in checks:
        verdict = verdicts.get(check.id)
        if verdict is None:
            results.append(_passed(check))
            continue
        result = _not_passed(check, verdict, code)
        if isinstance(verdict, Blocked):
            result = _hidden_by(result, verdict.message, blocked=True)
        elif verdict.root and verdict.message in reported:
            result = _hidden_by(result, reported[verdict.message], blocked=not check.follows)
        elif verdict.root and not verdict.hidden:
            reported[verdict.message] = check.id
        results.append(result)
    for check, result in zip(checks, results, strict=True):
        verdict = verdicts.get(check.id)
        if verdict and result.status == "failed" and not result.cause:
            _point_to_cause(check, verdict, result, results)
    _cap(results, cap)

    unsure = [r for r in results if r.status == "needs-review"]
    failed = [r for r in results if r.status == "failed"]
    unplayed = len(unsure) > sum(not check.manual for check in checks) / 2  # the chief news
    lost = [*unsure, *failed] if unplayed else [*failed, *unsure]
    stops = {id for id, verdict in verdicts.items() if verdict and _stops_the_file(verdict)}
    ranked = sorted(lost, key=lambda r: (r.cause is not None, r.hidden, r.id not in stops))
    return totals(
        Result(
            assignment=name,
            status="needs-review" if unsure else "graded",
            message=why_provisional(unsure[0]) if unsure else "",
            checks=results,
            first=ranked[0].id if ranked else None,
        )
    )


def _stops_the_file(verdict: Verdict) -> bool:
    """A crash before the first question. Run at home, the file shows no other fault."""
    if not isinstance(game := verdict.game, Game):
        return False
    return game.crashed and not game.typed and game._options.function is None


def why_provisional(check: CheckResult) -> str:
    reason = "" if check.hidden else f" {check.message}"
    return f"A person must look at `{check.id}`, so the score is provisional.{reason}"


def point_to_lines(result: Result, located: Mapping[str, Located], verdicts: Verdicts) -> None:
    """Give each failed check its suspect lines, and the most specific hint that is known."""
    for check in result.checks:
        found, verdict = (
            located.get(check.id) or located.get(check.cause or ""),
            verdicts.get(check.id),
        )
        if check.status == "failed" and found and verdict:
            check.suspects, check.lines = found.suspects, [each.line for each in found.suspects]
            if found.hint and not check.cause and (found.is_classic or not verdict.hint):
                check.hint = found.hint


def _not_passed(check: Check, verdict: Verdict, code: Code) -> CheckResult:
    game = verdict.game._evidence(verdict.at) if verdict.game else None
    if game and verdict.game and verdict.expected:
        game.expected = verdict.game._beside_its_turns(verdict.expected)
    lines = code.source.split("\n")
    line = verdict.line if verdict.line and (verdict.code or verdict.line <= len(lines)) else None
    return replace(
        _passed(check),
        status="needs-review" if isinstance(verdict, Undecided) else "failed",
        score=0,
        message=verdict.message,
        hint=verdict.hint or (check.hint if isinstance(verdict, Failure) else ""),
        inputs=[t.typed for t in game.turns if t.typed is not None] if game else None,
        game=game,
        line=line,
        code=verdict.code or (lines[line - 1].strip() if line else ""),
        hidden=verdict.hidden,
    )


def _hidden_by(result: CheckResult, cause: str, *, blocked: bool) -> CheckResult:
    """Say a fault once: later checks only point to it."""
    status, message = result.status, f"See `{cause}`."
    if status == "failed":
        status = "blocked" if blocked else status
        message = f"The fault under `{cause}` stops this check. Fix that first."
    shown = {"game": None, "inputs": None, "line": None, "code": "", "hint": ""}
    return replace(result, status=status, message=message, cause=cause, **shown)


def _point_to_cause(
    check: Check, verdict: Verdict, result: CheckResult, results: list[CheckResult]
) -> None:
    for other in results:
        if other is result or other.status != "failed" or other.cause:
            continue
        named = other.id in check.follows or "*" in check.follows
        if other.id == verdict.cause or (named and _same_game(result, other)):
            result.cause = other.id
            result.message += f" This follows from `{other.id}`: fix that first."
            return


def _same_game(one: CheckResult, other: CheckResult) -> bool:
    """Both went wrong on the very same screen."""
    return bool(one.game and other.game and one.game.turns == other.game.turns)


def _cap(results: list[CheckResult], share: float) -> None:
    """Take back the last checks' points, which are those for whole games, down to the cap."""
    most = share * sum(result.max_score for result in results)
    cause = next((result.id for result in results if result.status == "failed"), None)
    for result in reversed(results):
        if result.score and sum(each.score for each in results) > most + 1e-9:
            result.status, result.score, result.cause = "blocked", 0, cause
            result.message = f"No game starts, so the file earns at most {share:.0%} of the points."
