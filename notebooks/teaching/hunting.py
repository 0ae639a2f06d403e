"""Setting Hypothesis on a claim. Its search is seeded, but may change with its version."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from html import escape
from random import Random
from typing import TypeVar

from hypothesis import HealthCheck, Phase, find, settings
from hypothesis.errors import NoSuchExample
from hypothesis.strategies import SearchStrategy, lists, sampled_from

from .showing import show_text

Case = TypeVar("Case")

# Hypothesis does not try a case twice, so this many covers every secret of any game here.
_SEARCH = settings(max_examples=10_000, database=None, suppress_health_check=list(HealthCheck))
_FIRST_FAILURE = settings(_SEARCH, max_examples=200, phases=[Phase.generate])
_LONG = 10  # entries
_HOLDS = "No case that it tried breaks the claim."


def hunt(claim: Callable[[Case], bool], cases: SearchStrategy[Case]) -> Case | None:
    """Look for a case in which `claim` is false, and shrink it."""
    smallest, failures, tried = _search(claim, cases, 0, _SEARCH)
    account = [f"Hypothesis tried {tried} different cases."]
    if failures:
        account += [f"Failures, as it met them: {', '.join(map(repr, failures))}"]
    outcome = f"The claim is false. The smallest failure: {smallest}" if failures else _HOLDS
    _show(account, outcome)
    return smallest


def shrink_a_long_game(claim: Callable[[list[str]], bool], entries: Sequence[str]) -> list[str]:
    """Find a long game of `entries` in which `claim` is false, and show it getting shorter."""
    games = lists(sampled_from(entries), max_size=15)
    for seed in range(100):  # most searches meet a short failure first, which shows little
        first, _, _ = _search(claim, games, seed, _FIRST_FAILURE)
        if first is None:
            _show([], _HOLDS)
            return []
        if len(first) >= _LONG:
            break
    smallest, failures, _ = _search(claim, games, seed, settings(_SEARCH, max_examples=200))
    shrinking = failures[:1]
    for game in failures:
        if len(game) < len(shrinking[-1]):
            shrinking.append(game)
    rows = [f"{len(game):2} entries: {' '.join(game)}" for game in shrinking]
    _show(rows, f"The smallest failing game: {' '.join(smallest or [])}")
    return smallest or []


def _search(
    claim: Callable[[Case], bool], cases: SearchStrategy[Case], seed: int, how: settings
) -> tuple[Case | None, list[Case], int]:
    """The smallest failure, all the failures in the order met, and the number of cases tried."""
    verdicts: dict[str, bool] = {}
    failures: list[Case] = []

    def fails(case: Case) -> bool:
        if repr(case) not in verdicts:
            verdicts[repr(case)] = claim(case)
            failures.extend([] if verdicts[repr(case)] else [case])
        return not verdicts[repr(case)]

    smallest = None
    with suppress(NoSuchExample):
        smallest = find(cases, fails, settings=how, random=Random(seed))
    return smallest, failures, len(verdicts)


def _show(account: list[str], outcome: str) -> None:
    markup = "\n".join([*map(escape, account), f"<b>{escape(outcome)}</b>"])
    show_text(markup, "\n".join([*account, outcome]), {"varies": True, "digest": outcome})
