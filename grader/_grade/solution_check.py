"""For a program that is no game: a few lines in, and an answer that must be the solution's.

Students do not get the solution. So what it prints for each case is kept with the drawn cases, and
is worked out again only where the solution is at hand and has changed.
"""

import hashlib
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.results import Turn
from grader._data.settings import Limits
from grader._play.drawn_cases import kept_cases
from grader._play.expectations import cannot_tell
from grader._play.program import Grading, Program
from grader._play.properties import Property
from grader._play.shrinking import PUBLIC_SEED
from grader._play.verdicts import Failure
from grader._run.reuse import running

if TYPE_CHECKING:
    from hypothesis.strategies import SearchStrategy

Solved = tuple[list[str], list[str]]  # what is typed, and the solution's screens


def same_as_solution(
    cases: "SearchStrategy[Any] | Sequence[Any]", *, first: Sequence[Any] = (), examples: int = 25
) -> Callable[[Callable[[str], object]], Callable[[Program], None]]:
    """Make `answer(text)` into a comparison with the solution, to go under `@check`.

    A case is one line to type, or a tuple or list of them. `answer` picks what counts out of the
    text that follows the last line, and must give the same for the student as for the solution.
    """
    return lambda answer: Comparison(answer, cases, first, examples)


class Comparison(Property[Any]):
    def __init__(
        self, answer: Callable[[str], object], cases: Any, first: Sequence[Any], examples: int
    ) -> None:
        super().__init__(self._compare, cases, (), examples)
        self.__doc__ = answer.__doc__
        self._answer = answer
        self._boundaries = first
        # The assignment sets these.
        self.solution: Callable[[], Code | None] = lambda: None
        self.files: dict[str, str | None] = {}

    def draw(self, seed: int) -> list[Solved]:
        if seed not in self._drawn:
            code = self.solution()
            digest = hashlib.sha256(repr((code, self.files)).encode())
            stamp = digest.hexdigest()[:16] if code else None
            self._drawn[seed] = kept_cases(
                self._answer, self.check + self.rules, seed, lambda: self._solve(code, seed), stamp
            )
        return self._drawn[seed]

    def _solve(self, code: Code | None, seed: int) -> list[Solved]:
        if code is None:
            cannot_tell("This check needs the solution, or the cases.json that was made from it.")
        drawn = sorted(map(_lines, self._fresh(seed)), key=lambda x: (sum(map(len, x)), x))
        first = map(_lines, self._boundaries if seed == PUBLIC_SEED else ())
        solved = []
        with running(code, Limits()) as runner:
            program = Program(runner, {}, Grading())._view(files=self.files)
            for lines in dict.fromkeys([*first, *drawn]):
                game = program.play(lines)
                if not game.ended:
                    why = game._accident.message if game._accident else "It asks for more."
                    raise UserError(f"The solution gives no answer to {list(lines)}. {why}")
                solved.append((game.typed, game.screens))
        return solved

    def _compare(self, program: Program, case: Solved) -> None:
        lines, screens = case
        game, wanted = program.play(lines), self._answer(screens[-1])
        text = game.screen(len(lines))
        game.expect_no_crash()
        try:
            got = self._answer(text)
        except (LookupError, ValueError, TypeError, AttributeError):
            got = None  # as when `answer` takes the last number, and none was printed
        if got != wanted:
            found = "none was found" if got in (None, [], "") else f"it is {_shown(got)}"
            failure = Failure(f"The answer should be {_shown(wanted)}, but {found}.", game)
            shown = map(program._grading.glossary.say, screens)
            raise failure.revised(expected=list(map(Turn, shown, [*lines, None])))

    def _shrunk(self, program: Program, seed: int, failure: Failure) -> Failure:
        return failure  # they were tried shortest first


def _lines(case: object) -> tuple[str, ...]:
    return tuple(map(str, case)) if isinstance(case, tuple | list) else (str(case),)


def _shown(answer: object) -> str:
    return f"`{', '.join(_lines(answer)) or 'nothing'}`"
