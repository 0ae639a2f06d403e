"""Properties: a check that must hold for many cases, of which the smallest failing one is shown."""

import random
from collections.abc import Callable, Sequence
from functools import update_wrapper
from typing import TYPE_CHECKING, Generic, TypeVar

from grader._play.drawn_cases import kept_cases
from grader._play.game import Game
from grader._play.program import Program
from grader._play.shrinking import PUBLIC_SEED, draw_cases, smallest
from grader._play.verdicts import Failure, Verdict

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

Case = TypeVar("Case")


def for_all(
    cases: "SearchStrategy[Case] | Sequence[Case]",
    *,
    first: Sequence[Case] = (),
    examples: int = 25,
) -> Callable[[Callable[[Program, Case], None]], Callable[[Program], None]]:
    """Make `test(program, case)` into a property, to go under `@check`.

    `cases` is a Hypothesis strategy, or a sequence with the smallest first. List the boundary cases
    in `first`, smallest first, so that a verdict seldom rests on a draw.
    """
    return lambda test: Property(test, cases, first, examples)


class Property(Generic[Case]):
    def __init__(
        self,
        test: Callable[[Program, Case], None],
        cases: "SearchStrategy[Case] | Sequence[Case]",
        first: Sequence[Case],
        examples: int,
    ) -> None:
        update_wrapper(self, test)
        self.check = ""  # the id, once `@check` has given one
        self.rules = ""  # the course's own, under which other cases are kept
        self._test = test
        self._cases = cases
        self._first = first
        self._examples = examples
        self._drawn: dict[int, list[Case]] = {}

    def __call__(self, program: Program) -> None:
        for case in self._first:
            self._test(program, case)
        self._try(program, PUBLIC_SEED)
        if program._grading.private_seed is not None:
            try:
                self._try(program, program._grading.private_seed)
            except Verdict as verdict:
                raise verdict.revised(hidden=True) from None

    def draw(self, seed: int) -> list[Case]:
        if seed in self._drawn:
            return self._drawn[seed]
        if isinstance(self._cases, Sequence):
            drawn = self._fresh(seed)
        else:
            drawn = kept_cases(self._test, self.check + self.rules, seed, lambda: self._fresh(seed))
        return self._drawn.setdefault(seed, drawn)

    def _fresh(self, seed: int) -> list[Case]:
        cases, count = self._cases, self._examples
        if not isinstance(cases, Sequence):
            return draw_cases(cases, count, seed)
        places = random.Random(seed).sample(range(len(cases)), min(count, len(cases)))
        return [cases[place] for place in sorted(places)]

    def _try(self, program: Program, seed: int) -> None:
        for case in self.draw(seed):
            if failure := self._failure(program, case):
                raise self._shrunk(program, seed, failure)

    def _failure(self, program: Program, case: Case) -> Failure | None:
        try:
            self._test(program, case)
        except Failure as failure:
            return failure
        return None

    def _shrunk(self, program: Program, seed: int, failure: Failure) -> Failure:
        """Hypothesis chooses only which failing game is shown, never whether one is."""
        accident = isinstance(failure.game, Game) and failure.game._accident
        if not program._grading.shrinks or (accident and accident.costly):
            return failure
        if isinstance(self._cases, Sequence):
            return failure  # they were tried smallest first
        tries = 4 * self._examples
        return smallest(self._cases, tries, seed, lambda c: self._failure(program, c)) or failure
