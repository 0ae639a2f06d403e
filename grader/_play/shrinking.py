"""All use of Hypothesis, by its public API. It is slow to import, so that waits until needed."""

import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

T = TypeVar("T")
PUBLIC_SEED = 0
WALKS_TRIED = 60


class _Found(Exception):
    pass


def draw_cases(strategy: "SearchStrategy[T]", examples: int, seed: int) -> list[T]:
    drawn: list[T] = []
    _run(strategy, examples, seed, drawn.append)
    return drawn


def smallest(
    strategy: "SearchStrategy[Any]", examples: int, seed: int, fault_of: Callable[[Any], T | None]
) -> T | None:
    """The fault of the smallest case that has one, if Hypothesis comes across any."""
    faults: list[T] = []

    def test(case: Any) -> None:
        if (fault := fault_of(case)) is not None:
            faults.append(fault)
            raise _Found

    with suppress(_Found):
        _run(strategy, examples, seed, test)
    return faults[-1] if faults else None


def smallest_walk(
    starts: Sequence[Any], longest: int, fault_of: Callable[[Any, Sequence[int]], T | None]
) -> T | None:
    from hypothesis import strategies as st

    choices = st.lists(st.integers(0, 255), min_size=longest, max_size=longest)
    walks = st.tuples(st.sampled_from(starts), choices)
    return smallest(walks, WALKS_TRIED, PUBLIC_SEED, lambda walk: fault_of(*walk))


def _run(
    strategy: "SearchStrategy[T]", examples: int, seed: int, test: Callable[[T], object]
) -> None:
    import hypothesis
    from hypothesis import HealthCheck, Phase, Verbosity
    from hypothesis.configuration import set_hypothesis_home_dir

    @hypothesis.seed(seed)
    @hypothesis.settings(
        hypothesis.settings.get_profile("default"),
        max_examples=examples,
        database=None,
        deadline=None,
        phases=[Phase.generate, Phase.shrink],
        report_multiple_bugs=False,
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )
    @hypothesis.given(strategy)
    def run(case: T) -> None:
        test(case)

    with tempfile.TemporaryDirectory() as home:  # or it leaves a folder among the student's files
        set_hypothesis_home_dir(home)
        try:
            run()
        finally:
            set_hypothesis_home_dir(None)
