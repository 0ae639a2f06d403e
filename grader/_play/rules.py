"""A game's rules as a model: plain states, and pure functions of them.

An author says what can be typed, what the handout allows to happen then, and what the screen must
show. Where the handout says "either", `after` gives several states. The engine (`exploring.py`)
does the rest. `docs/writing-an-assignment.md` has a whole example.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from grader._play.program import Program
from grader._play.starts import Start

State = TypeVar("State", bound=Hashable)
Script = tuple[Sequence[str], Any]  # what is typed, and the start
# Types some lines from a start, and gives the screens.
Play = Callable[[Sequence[str], Any], Sequence[str]]


class Screen(NamedTuple):
    """What the program showed after one entry."""

    text: str
    over: bool  # it asks for no further move
    seen: Any = None  # what the rules' own `reader` made of the text


class Demand(NamedTuple):
    """Something that must be true of a screen, and the check that is lost if it is not."""

    check: str
    holds: Callable[[Screen], object]
    message: str
    hint: str = ""
    minor: bool = False  # getting it wrong leaves the course of the game as it should be
    unsure: bool = False  # if it is not met, a person decides


def says(check: str, words: str, number: int | None = None, *, minor: bool = False) -> Demand:
    """The words appear, and the last time that they do, `number` is the next number."""
    if number is None:
        return Demand(check, lambda s: words in s.text, f"`{words}` should appear.", minor=minor)
    pattern = re.compile(rf"{re.escape(words)}\D*?(-?\d+)")
    return Demand(
        check,
        lambda screen: pattern.findall(screen.text)[-1:] == [str(number)],
        f"It should say `{words} {number}`.",
        minor=minor,
    )


def never_says(check: str, words: str) -> Demand:
    return Demand(check, lambda screen: words not in screen.text, f"`{words}` should not appear.")


def fact(check: str, true: object, message: str, hint: str = "", *, minor: bool = False) -> Demand:
    """A demand that `Rules.observe` has settled already."""
    return Demand(check, _has_anything if true else lambda screen: False, message, hint, minor)


def _has_anything(screen: Screen) -> object:
    return screen.text or screen.over


def goes_on(check: str, message: str = "The game should go on here.", hint: str = "") -> Demand:
    return Demand(check, _goes_on, message, hint)


def ends(check: str, message: str = "The game should end here.", hint: str = "") -> Demand:
    return Demand(check, has_ended, message, hint)


def _goes_on(screen: Screen) -> bool:
    return not screen.over


def has_ended(screen: Screen) -> bool:
    return screen.over


class Attempt(NamedTuple):
    """One way to judge a check: which view of the program is played, and by which rules."""

    program: Program
    rules: "Rules[Any]"
    avoids: str | None = None  # the check whose fault this way keeps clear of
    remark: str = ""  # for the student, if a check passes only this way


class Rules(ABC, Generic[State]):
    """Subclass this, and give an instance to `Assignment(rules=...)`."""

    starts: Sequence[Any] = (None,)
    """Boundary cases, the simplest first. A whole number, or a `Start`, steers `random`."""
    more_starts: Sequence[Any] = ()
    """Others, of which a seeded few are played."""
    charged_to: Mapping[str, str] = MappingProxyType({})
    """Kinds of move that have a check of their own, which pays for all that only they bring on."""
    exhaustive: bool = False
    """Play every sequence of plain moves (a seeded sample, beyond some two thousand games)."""
    fixed_dialogue: bool = True
    """False if students design theirs. `attempts` then gives rules that know a program's own."""

    @abstractmethod
    def begin(self, start: Any) -> State:
        """The state before anything is typed."""

    @abstractmethod
    def moves(self, state: State) -> Iterable[str]:
        """Entries worth typing now, the plainest first. There are none once the game is over."""

    @abstractmethod
    def kind(self, state: State, entry: str) -> str | None:
        """What sort of move any entry is, as in "a repeat". None if the handout leaves it open."""

    @abstractmethod
    def after(self, state: State, entry: str) -> Iterable[State]:
        """Every outcome that the handout allows, the likeliest first."""

    @abstractmethod
    def shows(self, state: State) -> Iterable[Demand]:
        """What the screen must be like. A crash is charged to the first demand's check."""

    def observe(self, state: State, screen: Screen) -> State:
        """The state with what the program chose, such as its own move, before `shows` is asked."""
        return state

    def summary(self, state: State) -> Hashable:
        """What matters about a state. Moves are tried from one state of each summary."""
        return state

    def reader(self, play: Play) -> Callable[[str], Any]:
        """A function that gives each screen's `seen`. It may `play` to learn a program's ways."""
        return lambda text: None

    def starts_near(self, number: int) -> Iterable[Any]:
        """Starts that would reach a number which one of the student's conditions tests for."""
        return ()

    def suspect_games(self, program: Program) -> Iterable[Script]:
        """Games that went wrong in some wider search, for the engine to name the check at fault."""
        return ()

    def attempts(self, program: Program, check: str) -> Iterable[Attempt]:
        """Ways to judge `check`, of which one must pass. Later ones get round other faults."""
        return [Attempt(program, self)]

    def transcript(self, start: Any, entries: Iterable[str], screen: Callable[[State], str]) -> str:
        """The text of a sample game, to its end or that of `entries`. `screen` prints a state."""
        state = self.begin(start)
        draws = ", ".join(map(str, start.draws)) if isinstance(start, Start) else ""
        header = f"secret: {start}" if type(start) is int else draws and f"draws: {draws}"
        text = f"{header}\n---\n" * bool(header) + screen(state)
        for entry in entries:
            if any(True for _ in self.moves(state)):
                state = next(iter(self.after(state, entry)))
                text += f"[[{entry}]]\n{screen(state)}"
        return text
