"""The rules of number-guess, as a model."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from grader import Attempt, Demand, Program, Rules, Screen, cannot_tell, ends, goes_on, once

from .bisection import lost_bisections
from .number_screens import ENDINGS, HINTS, Reader
from .size import Size

LOW, HIGH, RIGHT = "a guess that is too low", "a guess that is too high", "the right guess"
OUTSIDE, NO_NUMBER, REPEAT = "a number out of range", "an entry that is no number", "a repeat"


class Turn(NamedTuple):
    secret: int
    left: int
    guesses: tuple[int, ...] = ()
    last: str = ""  # the kind of the last entry
    entry: str = ""


@dataclass(frozen=True)
class NumberGuess(Rules[Turn]):
    size: Size
    valid_only: bool = False  # for the stand-in, which refuses nothing
    charged_to = {OUTSIDE: "validation", NO_NUMBER: "non-numbers", REPEAT: "no-duplicate-counting"}  # noqa: RUF012

    def __post_init__(self) -> None:
        size = self.size
        starts = tuple(dict.fromkeys([size.secret, 1, size.upper, size.scaled(127)]))
        vars(self).update(starts=starts, more_starts=range(1, size.upper + 1))

    def invalid(self, kind: str) -> list[str]:
        outside = ["0", str(self.size.upper + 1), "-5", "9" * (len(str(self.size.upper)) + 1)]
        return outside if kind == OUTSIDE else ["ten", "", "2.5", "12abc", " "]

    def begin(self, start: int) -> Turn:
        return Turn(start, self.size.guesses)

    def moves(self, turn: Turn) -> list[str]:
        if turn.last == RIGHT or not turn.left:
            return []
        upper, wrong = self.size.upper, map(int, self.size.wrong)
        # The ends, the secret's neighbours, and numbers that are part of, or sort unlike, others.
        odd = [1, upper, turn.secret - 1, turn.secret + 1, 90, 1000]
        odd += [part for guess in turn.guesses[-1:] for part in (guess // 10, guess % 100)]
        new = [n for n in (*wrong, *odd) if 0 < n <= upper and n not in turn.guesses]
        usual = [[n for n in new if n < turn.secret], [n for n in new if n > turn.secret]]
        valid = [*usual[0][:1], *usual[1][:1], *(n for n in odd if n in new), turn.secret]
        repeats = [*turn.guesses[:1], *turn.guesses[:-4:-1]]
        invalid = [*self.invalid(OUTSIDE), *self.invalid(NO_NUMBER), *map(str, repeats)]
        return [*map(str, valid), *([] if self.valid_only else invalid)]

    def kind(self, turn: Turn, entry: str) -> str | None:
        if not re.fullmatch(r"-?[1-9][0-9]{0,15}|0", entry):
            return None if re.fullmatch(r"\s*[+-]?[\d_]+(\.0*)?\s*", entry) else NO_NUMBER
        guess = int(entry)
        if not 1 <= guess <= self.size.upper:
            return OUTSIDE
        if guess in turn.guesses:
            return REPEAT
        return RIGHT if guess == turn.secret else LOW if guess < turn.secret else HIGH

    def after(self, turn: Turn, entry: str) -> list[Turn]:
        kind = self.kind(turn, entry) or ""
        guesses = turn.guesses if kind in self.charged_to else (*turn.guesses, int(entry))
        return [Turn(turn.secret, self.size.guesses - len(guesses), guesses, kind, entry)]

    def shows(self, turn: Turn) -> Iterator[Demand]:
        if turn.last in self.charged_to:
            yield from _refusal(turn, self.charged_to[turn.last])
        elif turn.last == RIGHT:
            yield from _win(turn)
        elif not turn.left:
            why = f"That was wrong guess number {self.size.guesses}"
            yield from _ending(turn, "lose", "LOSE!", why)
        else:
            yield from _hint(turn, self.size.guesses) if turn.last else ()
            left = f"{turn.left} {'is' if turn.left == 1 else 'are'} left"
            message = f"Before guess number {len(turn.guesses) + 1}, it should show that {left}."
            counts = partial(_counts, turn.left)
            yield Demand(
                "remaining",
                lambda s: turn.left in s.seen.numbers and counts(s),
                message,
                minor=True,
            )
            yield goes_on("lose", "The game should ask for a guess.")

    def summary(self, turn: Turn) -> Hashable:
        return turn.left

    def reader(self, play: Callable[[Sequence[str], Any], Sequence[str]]) -> Reader:
        return Reader(self.size, play)

    def suspect_games(self, program: Program) -> list[tuple[list[str], int]]:
        return lost_bisections(program)

    def attempts(self, program: Program, check: str) -> Iterator[Attempt]:
        """With the student's own `guess`, or with a stand-in if that one is broken."""
        guess, judges_play = program.functions["guess"], check not in self.charged_to.values()
        program.functions["play"].expect_finished()
        if not (guess.unfinished and judges_play and check != "sample-games"):
            yield Attempt(with_a_secret(as_given(program)), self)
        if judges_play and guess.exists and not program.passes("guess-result"):
            remark = "Some checks passed only with a working stand-in for `guess`."
            helped = with_a_secret(with_stand_in(program))
            yield Attempt(helped, replace(self, valid_only=True), "guess-result", remark)


def _counts(left: int, screen: Screen) -> bool:
    """An introduction may have the right number while the line that counts has a wrong one."""
    return left in screen.seen.counts or not screen.seen.counts


def _says(check: str, word: str, why: str, *, minor: bool = False) -> Iterator[Demand]:
    def not_misspelt(screen: Screen) -> bool:
        return bool(screen.seen.words) or word[:-1].lower() not in screen.text.lower()

    message = f"{why}, so it should say `{word}`."
    hint = f"The grader needs exactly `{word}`, with the same capitals and punctuation."
    yield Demand(check, not_misspelt, message, hint, minor)
    yield Demand(check, lambda screen: word in screen.seen.words, message, minor=minor)


def _never(check: str, words: set[str], message: str, *, minor: bool = False) -> Demand:
    """A program that lists the earlier hints on each turn may show either."""

    def holds(screen: Screen) -> bool:
        seen = screen.seen
        return words.isdisjoint(seen.words) or (
            seen.recaps and (words - HINTS).isdisjoint(seen.words)
        )

    return Demand(check, holds, message, minor=minor)


def _hint(turn: Turn, most: int) -> Iterator[Demand]:
    word, side = ("LOW!", "below") if turn.last == LOW else ("HIGH!", "above")
    why = f"The guess {turn.entry} is {side} the secret {turn.secret}"
    so_far = f"{len(turn.guesses)} of the {most} guesses"
    yield from _says("hints", word, why, minor=True)
    yield _never("hints", HINTS - {word}, f"{why}, but it got both hints.", minor=True)
    yield _never("validation", {"INVALID!"}, f"{turn.entry} is a valid guess, but it was refused.")
    yield _never("win", {"WIN!"}, f"The secret is {turn.secret}, so {turn.entry} should not win.")
    yield goes_on("lose", f"The game was over after {so_far}.")
    yield _never("lose", {"LOSE!"}, f"It says `LOSE!` after only {so_far}.", minor=True)


def _refusal(turn: Turn, check: str) -> Iterator[Demand]:
    what = name_of(turn.entry, turn.last)
    yield from _says(check, "INVALID!", f"{what} is no guess")
    yield _never(check, ENDINGS, f"{what} should cost nothing, but it ended the game.")
    yield _never(check, HINTS, f"{what} is no guess, so it should get no hint.")
    yield goes_on(check, f"{what} should be followed by another try.")
    message = f"After the invalid entry, {turn.left} guesses are still left."
    yield Demand("remaining", partial(_counts, turn.left), message, minor=True)


def name_of(entry: str, kind: str) -> str:
    if not entry.strip():
        return "A line of spaces" if entry else "An empty line"
    return f"The repeated guess {entry}" if kind == REPEAT else f"The entry `{entry}`"


def _ending(turn: Turn, check: str, word: str, why: str) -> Iterator[Demand]:
    (other,) = ENDINGS - {word}
    refused = _never(
        "validation", {"INVALID!"}, f"{turn.entry} is a valid guess, but it was refused."
    )
    yield Demand(check, lambda screen: True, "")  # so that a crash here is this check's
    yield refused
    yield from _says(check, word, why)
    yield _never(check, {other}, f"{why}, but it also says `{other}`.")
    hint = "Printing a message does not end a loop."
    yield ends(check, f"After `{word}` the game should end, but it asks again.", hint)
    message = f"`{word}` should come with the secret, {turn.secret}."
    yield Demand(check, lambda screen: turn.secret in screen.seen.numbers, message, minor=True)


def _win(turn: Turn) -> Iterator[Demand]:
    def hints_first(screen: Screen) -> bool:
        words = screen.seen.words
        return "WIN!" in words and not HINTS.isdisjoint(words[: words.index("WIN!")])

    count = len(turn.guesses)
    yield from _ending(turn, "win", "WIN!", f"Guess number {count} was right")
    message = f"`WIN!` should come with the number of valid guesses, which was {count}."
    hint = "The winning guess counts too, and invalid entries do not."
    yield Demand("win", lambda screen: count in screen.seen.numbers, message, hint, minor=True)
    message = "A right guess is neither too high nor too low."
    yield Demand("hints", lambda s: s.seen.recaps or not hints_first(s), message, minor=True)


@once
def as_given(program: Program) -> Program:
    """The program with its constants put back, so that changing them costs only `constants`."""
    given = program.rules.size.constants
    return program if program.variables(*given) == given else program.with_constants(**given)


@once
def with_a_secret(program: Program) -> Program:
    """The whole program if its main part hands `play` the secret, and otherwise `play` alone."""
    secret = program.rules.size.secret
    opening, play = program.play([], secret=secret), program.functions["play"]
    calls = [call for call in opening.calls if call.function == play.name]
    drawn = any(draw.value == secret for draw in opening.draws)
    if drawn and opening.waiting and (not calls or calls[0].arguments[:1] in ([secret], [])):
        return program
    if not play.callable and opening.waiting and not drawn and opening.used_chance:
        cannot_tell(
            "The grader cannot choose the secret: there is no `play(target)` to give it to."
        )
    play.expect_callable()
    return program.entered_at("play")


def _takes(worth: list[dict[str, int]], wanted: int, so_far: list[int]) -> bool:
    so_far += [sum(worth[place][digit] for place, digit in enumerate(input()[::-1]))]
    return wanted in so_far


@once
def with_stand_in(program: Program) -> Program:
    """Students get this file. So the stand-in for `guess` uses a table, and is no solution."""
    worth = [{str(digit): digit * 10**place for digit in range(10)} for place in range(10)]
    return as_given(program).replacing(guess=partial(_takes, worth))
