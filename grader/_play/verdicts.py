"""How a check says no, or that it cannot tell."""

import copy
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NoReturn, TypeVar

from grader._data.results import Turn

if TYPE_CHECKING:
    from grader._play.game import Game

Way = TypeVar("Way")


class Verdict(Exception):
    def __init__(
        self,
        message: str,
        game: "Game | None" = None,
        *,
        at: int | None = None,
        hint: str = "",
        line: int | None = None,
        root: bool = False,
    ) -> None:
        super().__init__(message)
        self.message = message
        self.game = game
        self.at = at
        self.hint = hint
        self.line = line
        self.code = ""
        self.root = root  # one fault that may stop many checks, and is reported by the first
        self.hidden = False
        self.expected: list[Turn] | None = None

    def revised(self, **changes: object) -> "Verdict":
        """A changed copy, since several checks may share one verdict."""
        other = copy.copy(self)
        vars(other).update(changes)
        return other


class Failure(Verdict):
    """The program is wrong."""


class Undecided(Verdict):
    """A person must look."""


class Blocked(Failure):
    """The failure of another check leaves no way to exercise this one."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


def fail(
    message: str,
    game: "Game | None" = None,
    *,
    at: int | None = None,
    hint: str = "",
    line: int | None = None,
) -> NoReturn:
    """If the game had crashed or hung by screen `at`, that is the real news."""
    if game is not None and (at is None or at >= len(game.screens) - 1):
        expect_no_accident(game)
    raise Failure(message, game, at=at, hint=hint, line=line)


def expect_over(over: object, message: str, game: "Game", hint: str = "") -> None:
    """Point to the line that goes on asking."""
    expect(over, message, game, hint=hint, line=game._line if game.waiting else None)


def expect(
    condition: object,
    message: str,
    game: "Game | None" = None,
    *,
    at: int | None = None,
    hint: str = "",
    line: int | None = None,
) -> None:
    """Fail the check unless `condition` holds. `at` is the screen at fault, by default the last."""
    if not condition:
        fail(message, game, at=at, hint=hint, line=line)


def cannot_tell(message: str, game: "Game | None" = None) -> NoReturn:
    """Leave the check to a person, and show them `game`."""
    raise Undecided(message, game, root=True)


def expect_no_accident(game: "Game") -> None:
    if accident := game._accident:
        kind = Undecided if accident.unfair else Failure
        verdict = kind(accident.message, game, hint=accident.hint, line=accident.line, root=True)
        verdict.code = accident.code
        raise verdict


def any_way(ways: Iterable[Way], judge: Callable[[Way], None]) -> Way:
    """The first way in which `judge` passes. If there is none, the first failure stands."""
    failures = []
    for way in ways:
        try:
            judge(way)
            return way
        except Failure as failure:
            failures.append(failure)
    raise failures[0]


def holds(judge: Callable[[], object]) -> bool:
    try:
        judge()
    except Failure:
        return False
    return True
