"""The rules of hangman, as a model."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import combinations
from string import ascii_uppercase
from typing import Any, NamedTuple

from grader import Attempt, Demand, Program, Rules, ends, goes_on, once

from .hangman_screens import Habits, Seen, announces, spells

CHECK_OF = {"get_secret": "get-secret", "do_turn": "do-turn", "new_display": "new-display"}
SHORT_SECRETS = ("PLANET", "EA", "EE", "LETTERS", "ABBA", "ASSESSES", "A BAT", "I")
SECRETS = (*SHORT_SECRETS, "UNCOPYRIGHTABLE", "OH NO IT IS")
MORE_SECRETS = ("BANANA", "QUIZ", "RHYTHM", "MISSISSIPPI", "ICE CREAM", "JAZZ", "BOOKKEEPER", "OX")
RAREST_FIRST = "ZQXJKVWYFGBMPDHUCLOISNRTAE"
HIT, MISS, SECRET = "a right letter", "a wrong letter", "the secret"
OLD_HIT, OLD_MISS = "a repeated right letter", "a repeated wrong letter"
NOT_ONE = "an entry that is not one character"


class Turn(NamedTuple):
    secret: str
    last: str = ""  # the kind of the last entry: none until the secret is typed
    entry: str = ""
    tried: str = ""  # the characters that were guessed, or shown from the start
    misses: int = 0
    costs: frozenset[tuple[str, int]] = frozenset()  # what each kind of repeat was seen to cost
    refused: bool = False  # the secret was not to the program's taste

    @property
    def hidden(self) -> list[str]:
        return [letter for letter in dict.fromkeys(self.secret) if letter not in self.tried]

    @property
    def display(self) -> str:
        return masked(self.secret, self.tried)


def masked(word: str, letters: str) -> str:
    return word.translate({ord(other): "_" for other in set(word) - set(letters)})


def wrong_letters(secret: str, first: str = "") -> list[str]:
    return [letter for letter in dict.fromkeys(first + RAREST_FIRST) if letter not in secret]


@dataclass(frozen=True)
class Hangman(Rules[Turn]):
    max_misses: int
    starts: Sequence[str] = SECRETS
    more_starts: Sequence[str] = MORE_SECRETS
    own_count: bool = False  # go by the misses that are shown, when those are known to be off
    charged_to = {  # noqa: RUF012
        **dict.fromkeys([OLD_HIT, OLD_MISS], "no-duplicate-counting"),
        NOT_ONE: "one-character",
    }

    def begin(self, start: Any) -> Turn:
        return Turn(str(start))

    def moves(self, turn: Turn) -> list[str]:
        if not turn.last:
            return [turn.secret]
        if turn.refused or not turn.hidden or turn.misses >= self.max_misses:
            return []
        wrong = wrong_letters(turn.secret + turn.tried)
        tried, hidden = turn.tried.replace(" ", ""), turn.hidden
        repeats = [*tried[-1:], *tried[:2], *tried[-2:]]
        hits = [hidden[0], hidden[-1], max(hidden, key=turn.secret.count)]
        not_one = ["", "ZQ", (turn.secret + "Z")[:2], "XYZ"]
        return [*hits, *wrong[:1], *wrong[-1:], *repeats, *not_one]

    def kind(self, turn: Turn, entry: str) -> str | None:
        if not turn.last:
            return SECRET if entry.strip() == entry != "" and "_" not in entry else None
        if entry.upper() == turn.secret.upper() != entry[:1].upper() or " " in entry != " ":
            return None  # guessing the whole word, or a letter with spaces round it
        if len(entry) != 1:
            return NOT_ONE
        other_case = entry.isalpha() and entry.swapcase() in turn.secret + turn.tried
        if other_case or not (entry.isalpha() or entry in turn.hidden):
            return None
        if entry in turn.tried:
            return OLD_HIT if entry in turn.secret else OLD_MISS
        return HIT if entry in turn.secret else MISS

    def after(self, turn: Turn, entry: str) -> Iterator[Turn]:
        kind = self.kind(turn, entry) or ""
        then = turn._replace(last=kind, entry=entry)
        if kind == SECRET:
            marks = "".join(sorted({mark for mark in entry if not mark.isalpha()}))
            for shown in dict.fromkeys(["", " " * (" " in entry), marks]):
                for misses in range(1 + self.own_count):
                    yield then._replace(secret=entry, tried=shown, misses=misses)
            if len(entry) < 4 or len(entry) > 12 or marks:
                yield then._replace(secret=entry, refused=True)
        elif kind in (HIT, MISS):
            usual = turn.misses + (kind == MISS)
            others = [usual + 1, usual - 1, 0] if self.own_count else []
            yield from (then._replace(tried=turn.tried + entry, misses=n) for n in (usual, *others))
        elif kind in (OLD_HIT, OLD_MISS):
            for cost in (0, 1):
                if self.own_count or (kind, 1 - cost) not in turn.costs:
                    costs = turn.costs | {(kind, cost)}
                    yield then._replace(misses=turn.misses + cost, costs=costs)
            yield from [then._replace(misses=0)] * self.own_count
        else:
            yield then

    def shows(self, turn: Turn) -> Iterator[Demand]:
        if not turn.last:
            yield goes_on("win", "The game should ask for the secret.")
        elif turn.refused:
            yield goes_on("win")
            yield Demand("win", lambda s: s.seen.display is None, "The display is wrong.")
        elif not turn.hidden:
            yield from _win(turn)
        elif turn.misses >= self.max_misses:
            yield from _loss(turn)
        else:
            yield from _next_turn(turn, self.own_count, self.max_misses)

    def summary(self, turn: Turn) -> Hashable:
        return bool(turn.last), min(len(turn.hidden), 2), turn.misses

    def reader(self, play: Callable[[Sequence[str], Any], Sequence[str]]) -> Callable[[str], Any]:
        win, loss = ["PLANET", *"PZLANET"], ["PLANET", *wrong_letters("PLANET")[: self.max_misses]]
        return partial(Seen, Habits.of(play(win, None), play(loss, None)))

    def starts_near(self, number: int) -> list[str]:
        return [(ascii_uppercase[:20] * 3)[: number + 1]] if self.more_starts else []

    def attempts(self, program: Program, check: str) -> Iterator[Attempt]:
        """As it is, or with stand-ins for its broken functions, which then cost only themselves."""
        counts_well = check in ("misses", "sample-games") or all(
            map(program.passes, ["misses", "do-turn"])
        )
        rules = replace(self, own_count=not counts_well)
        own = Attempt(program.main_part(), rules, None if counts_well else "misses")
        broken = broken_functions(program)
        if not broken:
            yield own
            return
        names = " and ".join(f"`{name}`" for name in broken)
        helped = Attempt(
            with_stand_ins(program),
            replace(rules, starts=SHORT_SECRETS, more_starts=()),
            CHECK_OF[broken[0]] if len(broken) == 1 else None,
            f"Some checks passed only with a working stand-in for {names}.",
        )
        unfinished = any(program.functions[name].unfinished for name in broken)
        yield from (helped, own) if unfinished and check != "sample-games" else (own, helped)


def _next_turn(turn: Turn, own_count: bool, most: int) -> Iterator[Demand]:
    display, entry = turn.display, turn.entry
    go_on = f"The game should go on: the display is only {display}."
    shown = f"This turn should show `Word so far: {display}`."
    counted = f"This turn should show `Misses: {turn.misses}`."
    plain = turn.last in (SECRET, HIT, MISS)  # after any other, the turn need not be shown again
    check, other = (Hangman.charged_to.get(turn.last, id) for id in ("win", "misses"))
    if turn.last in (OLD_HIT, OLD_MISS):
        go_on = f"Guessing {entry} again counted {entry} again, so the game ended early."
        shown = f"Guessing {entry} again changed the display."
    elif not plain:
        what = f"The entry `{entry}`" if entry else "An empty entry"
        go_on = f"{what} should not end the game."
        shown = counted = f"{what} should change nothing, but it was played."
    elif turn.last != SECRET:
        counted = f"{entry} is {'not ' * (turn.last == MISS)}in {turn.secret}. {counted}"

    def displays(screen: Any) -> bool:
        value = screen.seen.display
        return not plain if value is None else value == display or spells(value, display)

    def counts(screen: Any) -> bool:
        return (count := screen.seen.misses) == turn.misses or (count is None and not plain)

    if turn.last == MISS or (turn.last, 1) in turn.costs:
        early = f"The game should go on until miss {most}, but it ended after {turn.misses}."
        yield goes_on(
            "lose", early, f"Is each turn inside the loop, and are {most} misses allowed?"
        )
    if turn.last == SECRET:
        hint = "After the secret, the main part needs a loop of turns: step 5 of the handout."
        yield goes_on("misses", "The game ends before its first turn.", hint)
    yield goes_on(check, go_on)
    yield Demand(check, lambda s: turn.last == SECRET or not s.seen.victory, go_on)
    yield Demand(check, displays, shown, "Is the new display kept?" * (turn.last == HIT))
    other = "misses" if own_count and turn.last != NOT_ONE else other
    yield Demand(other, counts, counted, minor=own_count)
    if turn.last == NOT_ONE:
        yield Demand(
            check,
            lambda s: s.seen.news,
            f"{what} should get an error message.",
            minor=True,
        )


def _win(turn: Turn) -> Iterator[Demand]:
    yield ends("win", "Every letter is guessed, so the game should end, but it asks again.")
    message = (
        f"The word is whole, so it should say `You guessed the secret correctly: {turn.secret}`."
    )
    hint = "After the loop, find out why it stopped. The grader needs the handout's exact words."
    yield Demand("win", lambda screen: screen.seen.victory, message, hint)
    hint = "The words are right, but the secret does not follow them."
    yield Demand("win", lambda screen: announces(screen.text, turn.secret), message, hint)
    message = "The player has won, but the loss message is shown too."
    yield Demand("win", lambda s: not s.seen.also_tells_of_a_loss(), message)


def _loss(turn: Turn) -> Iterator[Demand]:
    hint = "The loop can stop for two reasons. After it, find out which."
    yield ends("lose", f"That was miss {turn.misses}, so the game should end, but it asks again.")
    message = "The player has lost, but it shows the win message."
    yield Demand("lose", lambda screen: not screen.seen.victory, message, hint)
    message = "The player has lost, but no message says so."
    yield Demand("lose", lambda s: s.seen.tells_of_a_loss(turn.secret), message, hint, minor=True)


def broken_functions(program: Program) -> list[str]:
    return [
        n for n, id in CHECK_OF.items() if program.functions[n].in_order and not program.passes(id)
    ]


def _asks(prompt: str, *values: object) -> str:
    return input(prompt.format(*values))


def _looks_up(answers: dict[str, object], *arguments: Any) -> object:
    return answers.get(repr(arguments), (arguments[1], 0))


@cache
def _answers() -> dict[str, object]:
    """Students get this file. So `new_display` is a table for a few secrets, and no solution."""
    return {
        repr((word, masked(word, shown), new)): (masked(word, shown + new), word.count(new))
        for word in (*SHORT_SECRETS, "NOON", *map(str.lower, SHORT_SECRETS))
        for count in range(len(set(word)))
        for shown in map("".join, combinations(sorted(set(word)), count))
        for new in sorted(set(word) - set(shown))
    }


@once
def with_stand_ins(program: Program) -> Program:
    stand_ins: dict[str, Any] = {
        "get_secret": partial(_asks, ""),
        "do_turn": partial(_asks, "Word so far: {}\nMisses: {}\n"),
        "new_display": partial(_looks_up, _answers()),
    }
    return program.replacing(**{n: stand_ins[n] for n in broken_functions(program)}).main_part()
