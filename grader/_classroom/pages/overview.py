"""The class at a glance: which checks pass, and what to teach again."""

from collections import Counter, defaultdict

from msgspec import Struct

from grader._classroom.pages.checks_html import was_played
from grader._classroom.sheets.grades import Grade
from grader._data.results import CheckResult, Result

MAX_MISTAKES = 6


class Rate(Struct):
    id: str
    title: str
    counts: Counter[str]  # by status

    @property
    def percent(self) -> int:
        """Rounded down, so that 100 means everybody."""
        return 100 * self.counts["passed"] // self.counts.total()


class Mistake(Struct):
    count: int
    example: CheckResult


class Overview(Struct, kw_only=True):
    assignment: str
    played: int
    rates: list[Rate]
    mistakes: list[Mistake]


def overviews(grades: list[Grade]) -> list[Overview]:
    by_assignment = defaultdict(list)
    for grade in grades:
        by_assignment[grade.result.assignment].append(grade.result)
    return [_overview(name, results) for name, results in by_assignment.items()]


def _overview(assignment: str, results: list[Result]) -> Overview:
    played = list(filter(was_played, results))
    return Overview(
        assignment=assignment,
        played=len(played),
        rates=_rates(played),
        mistakes=_mistakes(played),
    )


def _rates(results: list[Result]) -> list[Rate]:
    rates: dict[str, Rate] = {}
    for result in results:
        for check in result.checks:
            if check.status != "manual":
                if check.id not in rates:
                    rates[check.id] = Rate(check.id, check.title, Counter())
                rates[check.id].counts[check.status] += 1
    return list(rates.values())


def is_own_fault(check: CheckResult) -> bool:
    """A failure that another explains is that one's, and counts once."""
    return check.status == "failed" and check.cause is None


def _mistakes(results: list[Result]) -> list[Mistake]:
    failures = defaultdict(list)
    for result in results:
        faults = list(filter(is_own_fault, result.checks))
        for check in faults:
            failures[check.id].append((len(faults), check))
    commonest = sorted(failures.values(), key=len, reverse=True)[:MAX_MISTAKES]
    return [Mistake(len(found), _example(found)) for found in commonest]


def _example(failures: list[tuple[int, CheckResult]]) -> CheckResult:
    """One to show a class: public, typical, from a program with little else wrong, and short."""
    messages = Counter(check.message for _, check in failures)

    def rank(failure: tuple[int, CheckResult]) -> tuple[int, ...]:
        faults, check = failure
        turns = len(check.game.turns) if check.game else 0
        return check.hidden, check.game is None, -messages[check.message], faults, turns

    return min(failures, key=rank)[1]
