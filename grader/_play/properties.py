"""Properties. Hypothesis draws the cases once for a class, and runs live only to shrink."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import update_wrapper
from typing import Any, Generic, TypeVar

import hypothesis
from hypothesis import HealthCheck, Phase, Verbosity
from hypothesis.strategies import SearchStrategy

from grader._play.program import Program
from grader._play.verdicts import Failure, Verdict

Case = TypeVar("Case")
Judge = Callable[[Program], None]
PUBLIC_SEED = 0


def for_all(
    cases: SearchStrategy[Case], *, first: Sequence[Case] = (), examples: int = 25
) -> Callable[[Callable[[Program, Case], None]], Callable[[Program], None]]:
    """Make `test(program, case)` into a property, to go under `@check`.

    List the boundary cases in `first`, smallest first, so that a verdict seldom rests on a draw.
    """
    return lambda test: Property(test, cases, first, examples)


def looking_ahead(ahead: Callable[[Program, Sequence[Any]], None]) -> Callable[[Judge], Judge]:
    """Goes above `for_all`. `ahead(program, cases)` prepares the cases' games in one batch."""

    def decorate(judge: Judge) -> Judge:
        assert isinstance(judge, Property)
        judge.ahead = ahead
        return judge

    return decorate


class Property(Generic[Case]):
    def __init__(
        self,
        test: Callable[[Program, Case], None],
        cases: SearchStrategy[Case],
        first: Sequence[Case],
        examples: int,
    ) -> None:
        update_wrapper(self, test)
        self._test = test
        self._cases = cases
        self._first = first
        self._examples = examples
        self.ahead: Callable[[Program, Sequence[Case]], None] = lambda program, cases: None
        self._drawn: dict[int, list[Case]] = {}

    def __call__(self, program: Program) -> None:
        with suppress(Verdict):  # the test itself says what is wrong
            self.ahead(program, [*self._first, *self.draw(PUBLIC_SEED)])
        for case in self._first:
            self._test(program, case)
        self._try(program, PUBLIC_SEED)
        if program._sitting.private_seed is not None:
            try:
                self._try(program, program._sitting.private_seed)
            except Verdict as verdict:
                raise verdict.revised(hidden=True) from None

    def draw(self, seed: int) -> list[Case]:
        if seed not in self._drawn:
            drawn: list[Case] = []
            self._run(seed, drawn.append)
            self._drawn[seed] = drawn
        return self._drawn[seed]

    def _try(self, program: Program, seed: int) -> None:
        try:
            for case in self.draw(seed):
                self._test(program, case)
        except Failure as failure:
            accident = failure.game and failure.game._accident
            if not (accident and accident.costly):
                # The same seed meets the same failure, and this time shrinks it.
                self._run(seed, lambda case: self._test(program, case))
            raise

    def _run(self, seed: int, body: Callable[[Case], object]) -> None:
        @hypothesis.seed(seed)
        @hypothesis.settings(
            hypothesis.settings.get_profile("default"),
            max_examples=self._examples,
            database=None,
            deadline=None,
            phases=[Phase.generate, Phase.shrink],
            report_multiple_bugs=False,
            suppress_health_check=list(HealthCheck),
            verbosity=Verbosity.quiet,
        )
        @hypothesis.given(self._cases)
        def run(case: Case) -> None:
            body(case)

        with _without_local_constants():
            run()


@contextmanager
def _without_local_constants() -> Iterator[None]:
    """Hypothesis mixes in constants from whatever modules are loaded, and caches them on disk.

    The cases would then differ between `check` and `grade`. It has no setting for this.
    """
    from hypothesis.internal.conjecture import providers

    internals: dict[str, Any] = vars(providers)
    names = ("_get_local_constants", "Constants", "CONSTANTS_CACHE")
    if not all(name in internals for name in names):
        yield
        return
    original, nothing, cache = (internals[name] for name in names)
    internals["_get_local_constants"] = nothing
    cache.cache.clear()
    try:
        yield
    finally:
        internals["_get_local_constants"] = original
        cache.cache.clear()
