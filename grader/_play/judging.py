"""From what the engine found to one check's verdict."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from grader._play.blaming import Blamer
from grader._play.expectations import cannot_tell, holds
from grader._play.exploring import explore, explored_view
from grader._play.following import Breach, Followed, follower_of, play_scripts
from grader._play.game import Game
from grader._play.program import Program
from grader._play.rules import Attempt, Rules, Script
from grader._play.verdicts import Blocked, Failure, Verdict


def rules_of(program: Program) -> Rules[Any]:
    rules: Rules[Any] | None = program._grading.rules
    if rules is None:
        cannot_tell("This check needs the assignment's rules: `Assignment(..., rules=...)`.")
    return rules


def expect_rules(program: Program, check: str) -> None:
    """Fail if exploring the rules finds a fault that is `check`'s."""

    def judge(attempt: Attempt) -> None:
        findings = explore(attempt.program, attempt.rules)
        if check in findings.verdicts:
            raise findings.verdicts[check]
        if check not in findings.exercised:
            for cause, verdict in findings.verdicts.items():
                raise verdict if verdict.root else Blocked(cause)
            if attempt.avoids:
                raise Blocked(attempt.avoids)
            cannot_tell(f"The assignment's rules make no demand for `{check}` in any game.")

    failures = []
    for attempt in rules_of(program).attempts(program, check):
        try:
            judge(attempt)
        except Failure as failure:
            failures.append(failure)
        else:
            return program.remark(attempt.remark) if attempt.remark else None
    raise next((f for f in failures if not isinstance(f, Blocked)), failures[0])


def expect_games(
    program: Program,
    check: str,
    games: Iterable[Script],
    *,
    ignoring: Collection[str] = (),
) -> None:
    """For a broad check: fail unless these games keep to the rules, but for the checks `ignoring`.

    It is said to follow from a narrow check only if getting round that one's fault mends them all.
    """
    scripts = list(games)
    first, *others = rules_of(program).attempts(program, check)
    try:
        _expect_to_keep_to(first, scripts, ignoring)
    except Failure as failure:
        for other in others:
            if other.avoids and holds(lambda a=other: _expect_to_keep_to(a, scripts, ignoring)):  # type: ignore[misc]
                raise failure.revised(cause=other.avoids) from None
        raise


def _expect_to_keep_to(
    attempt: Attempt, scripts: Sequence[Script], ignoring: Collection[str]
) -> None:
    program, rules = explored_view(attempt.program, attempt.rules), attempt.rules
    follower = follower_of(program, rules)
    blamer = Blamer(program, follower)

    def stop(game: Game, followed: Followed) -> Breach | None:
        return followed.stop

    verdicts: list[Verdict] = []
    causes: set[str] = set()
    games = play_scripts(program, scripts)
    for number, ((_, start), game) in enumerate(zip(scripts, games, strict=True)):
        followed = follower.follow(game, start)
        for breach in followed.breaches(ignoring):
            fault = blamer.fault(game, followed, breach)
            smallest = fault if fault.charged_move is None else blamer.smallest(fault, stop, ())
            if (cause := smallest.check) != fault.check:  # it goes wrong without that move too
                fault.charged_move = None
            if cause not in program._grading.off:
                verdicts = verdicts or [fault.verdict().revised(script=number)]
                causes.add(cause)
    if verdicts:
        raise verdicts[0].revised(cause=causes.pop() if len(causes) == 1 else None)
