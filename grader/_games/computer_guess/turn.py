"""One turn in the tree of all the games that the answers can lead to."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from grader._games.computer_guess.dialogue import Answer
from grader._games.computer_guess.guesses import Number
from grader._games.computer_guess.talk import State

LOWEST, HIGHEST, MAX_GUESSES = 1, 100, 7
MISSES: tuple[Answer, Answer] = ("high", "low")


@dataclass(eq=False)
class Turn:
    """What the program does after some misses: it guesses, asks the same again, or stops."""

    state: State
    kind: Literal["guess", "again", "over"]
    guess: Number | None
    low: Number  # the range that the answers so far leave open
    high: Number
    before: "Turn | None" = None
    answer: Answer | None = None  # the one that led here
    misses: int = 0
    after: dict[Answer, "Turn"] = field(default_factory=dict)

    @property
    def empty(self) -> bool:
        return self.low > self.high

    @property
    def history(self) -> list["Turn"]:
        return [*self.before.history, self.before] if self.before else []

    @cached_property
    def longest(self) -> list["Turn"]:
        """The longest game that goes on from here, where a lost guess would show."""
        return [self, *max((turn.longest for turn in self.after.values()), key=len, default=[])]

    @property
    def repeats(self) -> bool:
        return self.guess is not None and any(t.guess == self.guess for t in self.history)

    @property
    def wrong_way(self) -> bool:
        if self.guess is None or self.before is None or self.before.guess is None:
            return False
        step = self.guess - self.before.guess
        return step > 0 if self.answer == "high" else step < 0

    @property
    def moved_on(self) -> bool:
        """Whether a new guess came, on the side that the answer asked for."""
        return self.guess is not None and not self.repeats and not self.wrong_way
