"""One played game, as a check sees it."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from grader._data.code import Code
from grader._data.results import Evidence, Turn
from grader._play.verdicts import fail
from grader._run.accidents import Accident, accident_of
from grader._run.protocol import Draw, Options, Outcome, RawCall, Site
from grader._run.screens import without_codes


class Question(Struct, frozen=True):
    site: Site
    functions: list[str]  # on the stack, innermost first
    prompt: str  # the last line with any text on it


@lru_cache(maxsize=4096)
def _question(label: str, screen: str) -> Question:
    frames = [part.rpartition(":") for part in label.split()]
    site = tuple(int(line) for _, _, line in frames if line.isdecimal() and len(line) < 10)
    return Question(site, [name for name, _, _ in frames], screen.rstrip().rpartition("\n")[2])


class Call(Struct, frozen=True):
    function: str
    callers: list[str]  # innermost first
    line: int
    arguments: list[Any]
    returned: Any
    finished: bool
    before: str  # all that the program had shown when the call began
    shown: str
    asked: int


class Other:
    """A value of a kind that does not cross from the student's process."""

    def __init__(self, kind: object) -> None:
        self.kind = kind

    def __repr__(self) -> str:
        return f"<a {self.kind}>"


def revive(value: Any) -> Any:
    if isinstance(value, list):
        return [revive(item) for item in value]
    if isinstance(value, dict):
        items = value.get("tuple")
        return tuple(revive(items)) if isinstance(items, list) else Other(value.get("other"))
    return value


class Game:
    """What a program showed when it was given some lines to read.

    `screens[0]` is what it printed before it first asked, and `screens[n]` what it printed after
    the n-th line was typed. Colour codes are removed.
    """

    def __init__(
        self,
        code: Code,
        inputs: Sequence[str],
        given: Any,
        options: Options,
        outcome: Outcome,
    ) -> None:
        self._code = code
        self._inputs = inputs
        self._given = given  # the secret, or for a call, the arguments
        self._options = options
        self._outcome = outcome
        screens = outcome.screens
        text = "".join(screens)
        if "\x1b" in text or "\r" in text:
            screens = [without_codes(screen) for screen in screens]
        asides = outcome.extra.asides
        self.screens: list[str] = _merge(screens, asides) if asides else screens

    @property
    def typed(self) -> list[str]:
        """The lines that the program really read."""
        return list(self._inputs[: len(self.screens) - 1])

    @property
    def ended(self) -> bool:
        """The game came to its end, without a crash."""
        return self._outcome.end in ("finished", "exited")

    @property
    def waiting(self) -> bool:
        """The program asked for one more line than it was given."""
        return self._outcome.end == "waiting"

    @property
    def returned(self) -> Any:
        """For `Program.call`: what the function returned."""
        return revive(self._outcome.extra.returned)

    @property
    def arguments(self) -> list[Any]:
        """For `Program.call`: the arguments, as the function left them."""
        return [revive(argument) for argument in self._outcome.extra.arguments]

    def screen(self, number: int) -> str:
        """`screens[number]`. Fails the check if the game did not get that far."""
        if number >= len(self.screens):
            exited = self._outcome.end == "exited"
            line = self._outcome.line if exited and self._outcome.line else None
            how = "before it asked anything" if len(self.screens) == 1 else "too soon"
            fail(
                f"The program stopped {how}{f', at line {line}' if line else ''}.", self, line=line
            )
        return self.screens[number]

    @property
    def _accident(self) -> Accident | None:
        return accident_of(self._outcome, self._code)

    @property
    def _secret(self) -> int | None:
        return self._given if self._options.function is None else None

    @property
    def _draws(self) -> Sequence[Draw]:
        return self._outcome.extra.draws

    @property
    def _line(self) -> int | None:
        """The last line that ran: for a waiting game, the one that asks."""
        return self._outcome.line or None

    @cached_property
    def _sites(self) -> Sequence[str]:
        extra = self._outcome.extra
        if not extra.asides:
            return extra.sites
        return [site for number, site in enumerate(extra.sites) if number not in extra.asides]

    def _question(self, number: int) -> Question:
        """There is one for each of `typed`, and one more if the game is waiting."""
        return _question(self._sites[number], self.screens[number])

    @cached_property
    def _questions(self) -> list[Question]:
        return list(map(_question, self._sites, self.screens))

    @cached_property
    def _calls(self) -> list[Call]:
        text = "".join(self._outcome.screens)
        return [self._call(call, text) for call in self._outcome.extra.calls]

    def _call(self, call: RawCall, text: str) -> Call:
        (start, first), (stop, last) = call.start, call.stop or (len(text), call.start[1])
        before, shown = without_codes(text[:start]), without_codes(text[start:stop])
        shown = shown or "\n" * (stop > start)  # clearing the screen is showing something too
        values = (revive(call.arguments), revive(call.returned))
        place = (call.function, call.callers, call.line)
        return Call(*place, *values, call.finished, before, shown, last - first)

    def _raw_screen(self, number: int) -> str:
        """With its control codes."""
        return _merge(self._outcome.screens, self._outcome.extra.asides)[number]

    def _position(self, number: int) -> int:
        """Where screen `number` ends among the screens as played, with the asides put back."""
        asides = self._outcome.extra.asides
        ends = [n for n in range(len(self._outcome.screens)) if n not in asides]
        return ends[min(number, len(ends) - 1)]

    def _cut(self, number: int, end: Any = "finished") -> "Game":
        """This game, as if it had stopped on screen `number`."""
        last, extra = self._position(number), self._outcome.extra
        asides = {n: reply for n, reply in extra.asides.items() if n < last}
        extra = replace(extra, asides=asides, sites=extra.sites[: last + (end == "waiting")])
        outcome = Outcome(self._outcome.screens[: last + 1], end, 0, extra)
        return Game(self._code, self._inputs, self._given, self._options, outcome)

    def _evidence(self, at: int | None) -> Evidence:
        """The game as far as the screen at fault."""
        outcome, options, entries = self._outcome, self._options, iter(self._inputs)
        last = self._position(len(self.screens) if at is None else at)
        turns = [
            Turn(without_codes(screen), outcome.extra.asides.get(number))
            for number, screen in enumerate(outcome.screens[: last + 1])
        ]
        for turn in turns[:-1]:
            turn.typed = next(entries, "") if turn.typed is None else turn.typed
        return Evidence(
            turns=turns,
            wrong_turn=last,
            secret=self._secret,
            seed=options.seed,
            function=options.function or None,
            arguments=self._given if options.function else [],
            returned=repr(self.returned)
            if options.function and self.ended and last == len(outcome.screens) - 1
            else None,
        )


def _merge(screens: list[str], asides: dict[int, str]) -> list[str]:
    """Join the screens on either side of each question that was beside the game."""
    merged = [""]
    for number, screen in enumerate(screens):
        merged[-1] += screen
        if number in asides:
            merged[-1] += "\n"
        elif number < len(screens) - 1:
            merged.append("")
    return merged
