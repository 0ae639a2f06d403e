"""Playing a number-guess program, and reading what it says."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache

from grader import Game, Program, cannot_tell
from grader._play.program import once
from grader._play.side_questions import focus
from grader._play.verdicts import any_way
from grader._run.screens import template

MAX_GUESSES = 10
UPPER_BOUND = 2**MAX_GUESSES
CONSTANTS = {"MAX_GUESSES": MAX_GUESSES, "UPPER_BOUND": UPPER_BOUND}
# Far from the bounds and from any count, so that a game trips over nothing but its own check.
SECRET = 500
WRONG = [
    "300",
    "700",
    "350",
    "650",
    "400",
    "600",
    "420",
    "580",
    "440",
    "560",
    "460",
    "540",
    "470",
    "530",
]

WORD = re.compile(r"(?<![A-Z])(?:INVALID|HIGH|LOW|WIN|LOSE)!")
HINTS = {"HIGH!", "LOW!"}
ENDINGS = {"WIN!", "LOSE!"}
_COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
_PLACES = [
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
]
SPELT = {word: n for words in (_COUNTS, _PLACES) for n, word in enumerate(words, 1)}
SPELT |= dict.fromkeys(["last", "final", "single"], 1)


@lru_cache(maxsize=4096)
def numbers(text: str) -> set[int]:
    found = {int(digits) for digits in re.findall(r"\d{1,9}", text)}
    found |= {int(a + b) for a, b in re.findall(r"\b(\d),(\d{3})\b", text)}
    return found | {SPELT[word] for word in re.findall("[a-z]+", text.lower()) if word in SPELT}


def hint_for(guess: int, secret: int) -> str:
    return "HIGH!" if guess > secret else "LOW!"


@lru_cache(maxsize=4096)
def _graded_lines(screen: str) -> list[tuple[str, list[str]]]:
    return [
        (line, words)
        for line in screen.split("\n")
        if "!" in line and (words := WORD.findall(line))
    ]


def _is_a_tally(line: str) -> bool:
    """It has numbers, but all too small to be the secret."""
    return 0 <= max(numbers(line), default=-1) < 100


class Table:
    """One way of playing the program."""

    def __init__(self, program: Program) -> None:
        win = (["300", "2000", "700", "700", "ten", "500"], SECRET)
        self.program = focus(program, [(WRONG[:MAX_GUESSES], SECRET), win], lambda move: "guess")

    @cached_property
    def probe(self) -> Game:
        """One guess too low, then one too high."""
        return self.play(WRONG[:2])

    @cached_property
    def furniture(self) -> set[str]:
        """A reminder or a prompt that mentions graded words on every turn says nothing."""
        if self.program._stuck:
            return set()
        screens = [{template(s) for s in screen.split("\n")} for screen in self.probe.screens]
        everywhere = set.intersection(*screens) if len(screens) == 3 else set()
        return {line for line in everywhere if WORD.search(line)}

    def play(self, entries: Sequence[str], secret: int = SECRET) -> Game:
        return self.program.play(entries, secret=secret)

    def said(self, game: Game, turn: int) -> list[str]:
        """The graded words on a screen, without those that it only mentions."""
        screen = game.screen(turn)
        found: list[str] = []
        for line, words in _graded_lines(screen):
            if template(line) in self.furniture:
                continue
            if not ENDINGS.isdisjoint(found) and (
                line in game.screens[0].split("\n") or _is_a_tally(line)
            ):
                continue  # the next game's introduction, or a scoreboard
            if words[0] == "INVALID!":
                found.append(words[0])
            elif not set(words) >= ENDINGS:
                found += words
        return found

    def words(self, game: Game, turn: int) -> set[str]:
        """The graded words that answer the entry typed on `turn`."""
        found = self.said(game, turn)
        words = set(found)
        if words >= HINTS and self.recaps:
            earlier = (self.said(game, n) for n in range(turn - 1, 0, -1))
            before = next((said for said in earlier if "INVALID!" not in said), [])
            words -= {hint for hint in HINTS if found.count(hint) <= before.count(hint)}
        return words

    @cached_property
    def recaps(self) -> bool:
        """Whether it lists the earlier hints again on each turn."""
        games = [(self.probe, 1), (self.play(WRONG[1:2]), 1), (self.probe, 2)]
        if any(turn >= len(game.screens) for game, turn in games):
            return False
        return [len(set(self.said(game, turn)) & HINTS) for game, turn in games] == [1, 1, 2]

    def over(self, game: Game) -> bool:
        """A new secret means that the next game has begun."""
        secrets = [sum(d.high - d.low > 99 for d in g._draws) for g in (game, self.probe)]
        return game.ended or (game.waiting and secrets[0] > secrets[1])


def _guess(target: int, guesses: list[int]) -> bool:
    """Stands in for a broken `guess`. It is only ever given valid entries."""
    guesses.append(int(input()))
    return guesses[-1] == target


@once
def whole(program: Program) -> Table:
    return Table(program)


def _seat(program: Program) -> Table:
    """The whole program if its main part works, and otherwise `play` alone."""
    table = whole(program)
    if table.program._stuck and program._functions.usable("play"):
        return Table(program._entered_at("play"))
    opening = table.program._play([], SECRET, record="calls")
    calls = [call for call in opening._calls if call.function == program._functions.name("play")]
    drawn = any(draw.value == SECRET for draw in opening._draws)
    if drawn and opening.waiting and (not calls or calls[0].arguments[:1] in ([SECRET], [])):
        return table
    if program._functions.usable("play"):
        return Table(program._entered_at("play"))
    if opening.waiting and not drawn and opening._outcome.extra.random:
        cannot_tell(
            "The grader cannot choose the secret: there is no `play(target)` to give it to."
        )
    program._functions.expect_callable("play")
    return table


@once
def as_given(program: Program) -> Program:
    """The program with its constants put back, so that changing them costs only `constants`."""
    found = program._variables(*CONSTANTS)
    return program if found == CONSTANTS else program._view(pins=CONSTANTS)


@once
def own_table(program: Program) -> Table:
    program._functions.expect_finished("play")
    return _seat(as_given(program))


@once
def _assisted_table(program: Program) -> Table:
    program._functions.expect_finished("play")
    return _seat(as_given(program)._replacing(guess=_guess))


def at_the_table(program: Program, judge: Callable[[Table], None]) -> None:
    """Judge `play`: with the student's own `guess`, or with a stand-in if that one is broken."""
    broken = not program.passes("guess-result") and "guess" in program._functions.spelling
    seats = [own_table, _assisted_table] if broken else [own_table]
    if program._functions.unfinished("guess"):
        seats.reverse()
    seat = any_way(seats, lambda seat: judge(seat(program)))
    seat(program).program._remark_on_stand_ins()
