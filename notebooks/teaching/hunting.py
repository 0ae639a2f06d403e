"""Setting Hypothesis on a claim."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from hypothesis import HealthCheck, find, settings
from hypothesis.errors import NoSuchExample
from hypothesis.strategies import SearchStrategy

from grader._show.stepper.display import show

Case = TypeVar("Case")

# Hypothesis does not try a case twice, so this many covers every secret of any game here.
_SEARCH = settings(max_examples=10_000, database=None, suppress_health_check=list(HealthCheck))


def hunt(claim: Callable[[Case], bool], cases: SearchStrategy[Case]) -> None:
    """Look for a case in which `claim` is false, and shrink it."""
    verdicts: dict[str, bool] = {}  # in the order tried

    def fails(case: Case) -> bool:
        verdicts[repr(case)] = claim(case)
        return not verdicts[repr(case)]

    outcome = "No case that it tried breaks the claim."
    with suppress(NoSuchExample):
        outcome = (
            f"The claim is false. The smallest failure: {find(cases, fails, settings=_SEARCH)}"
        )
    failures = [case for case, held in verdicts.items() if not held]
    account = f"Hypothesis tried {len(verdicts)} different cases."
    if failures:
        account += f"\nFailures, as it met them: {', '.join(failures)}"
    show({"text/plain": account}, {"varies": True})  # the search is random; its outcome is not
    show({"text/plain": outcome}, {})
