"""The rules of computer-guess. The model is the player, who takes in each guess that is shown."""

import re
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from itertools import cycle
from math import ceil, floor
from typing import Any

from msgspec import Struct
from msgspec.structs import replace as changed

import grader
from grader import Attempt, Demand, Program, Rules, Screen, Start, ends, fact, goes_on

from .dialogue import Reply, coded
from .discovery import Discovery
from .getting_in import discover
from .guess_screens import ONES, Habits, prompt_of, values_on
from .nonsense import GAME_ENDS, NO_ANSWER

RIGHT, HIGH, LOW, WRONG, PART, BAD = "right", "high", "low", "wrong", "part of a reply", "nonsense"
BOUND, REPEATS = "binary-search-bound", "no-duplicate-counting"
NONSENSE = ["\0word", "\0empty", "\0number", "\0maybe", "\0near miss"]  # coded, like the replies
# Guessing on when no number is left is one fault, though it brings both repeats and stray numbers.
LATE_RANGE = "range, with no number left"
LAST_GUESS = "lose, with no guess left"  # an empty range alone is no evidence for `lose`


class Turn(Struct, frozen=True, gc=False):
    low: float  # the range that the answers leave open
    high: float
    guess: float | None
    missed: tuple[float, ...] = ()
    last: str = ""  # the kind of the last entry
    said: Reply = ()  # so far, about this guess
    secret: int = 0  # if it has been told
    yes_or_no: bool = False  # it asks only whether the guess is right
    over: bool = False
    guesses_on: bool = False  # with no number left
    says: frozenset[str] = frozenset()  # see `Habits.says`

    def is_open(self, number: float) -> bool:
        return self.low <= number <= self.high

    def after_a_miss(self, kind: str, keeps: bool = False) -> "Turn":
        low, high, guess = self.low, self.high, self.guess or 0
        if kind == HIGH or (kind == WRONG and guess == high):
            high = min(high, floor(guess) if keeps else ceil(guess) - 1)
        elif kind == LOW or guess == low:
            low = max(low, ceil(guess) if keeps else floor(guess) + 1)
        return Turn(low, high, (low + high) // 2, (*self.missed, guess), kind, (), self.secret)


@dataclass(frozen=True)
class Guessing(Rules[Turn]):
    largest: int
    max_guesses: int
    replies: Sequence[Reply] = ()  # right, too high, too low; then any yes and no of a last guess
    broken: Sequence[str] = ()  # the directions that do not move the guess their way
    keeps: str = ""  # if it only compares: the direction that leaves the number asked about open
    starts: Sequence[Start | None] = (None,)
    secret_at: int | None = None  # see `Discovery`
    lies: bool = True  # it takes answers that are untrue of the secret
    habits: Habits | None = field(default=None, compare=False)
    charged_to = {BAD: "validation"}  # noqa: RUF012
    exhaustive, fixed_dialogue = True, False

    @cached_property
    def discovery(self) -> Callable[[Program], Discovery]:
        return grader.once(lambda program: discover(program, self.largest, self.max_guesses))

    @cached_property
    def in_its_dialogue(self) -> Callable[[Program], Attempt]:
        def attempt(program: Program) -> Attempt:
            found = self.discovery(program)
            habits, (code, replies) = found.habits, coded(*found.dialogue[1:], *found.yes_and_no)
            habits.questions = {k: tuple(map(code.get, q, q)) for k, q in habits.questions.items()}
            near_miss = "b" + "".join(line for line in code if not line[1:]) + "z"
            initials = {line[:1].lower() for line in code}  # which may be enough for a reply
            bad = [
                e for e in (found.nonsense, "", "99", "maybe", near_miss) if e[:1] not in initials
            ]
            lines = dict(zip(NONSENSE, cycle(bad))) | {name: line for line, name in code.items()}
            broken = tuple(k for n, k in enumerate((HIGH, LOW)) if not habits.works(n))
            keeps = {found.dialogue.high: HIGH, found.dialogue.low: LOW}.get(found.keeps, "")
            own = replace(self, replies=replies, broken=broken, starts=found.starts, habits=habits)
            own = replace(own, keeps=keeps, secret_at=found.secret_at, lies=found.takes_lies)
            return Attempt(found.program.spelling(lines), own)

        return grader.once(attempt)

    def attempts(self, program: Program, check: str) -> list[Attempt]:
        attempt: Any = self.in_its_dialogue(program)
        if attempt.rules.keeps and check in ("win", "lose", "sample-games"):
            message = "The program only compares: it never asks whether a guess is right."
            grader.cannot_tell(message, self.discovery(program).opening)
        if check in ("lose", LAST_GUESS) and not attempt.rules.lies:
            message = "It holds the answers against the secret, so the grader cannot make it lose."
            grader.cannot_tell(message, self.discovery(program).opening)
        bearable = {BOUND: 0, "range": 1, REPEATS: 1}.get(check, 2)
        if len(attempt.rules.broken) > bearable and not program.passes("directions"):
            grader.blocked_by("directions")
        return [attempt]

    def suspect_games(self, program: Program) -> list[tuple[Reply, Start]]:
        """For a program that draws its guesses: the wrong ones, wherever a draw can give them."""
        high, low, half, beyond = *self.replies[1:3], self.largest // 2, self.largest + 1
        again = [half] * 3  # a draw that is no guess may take the first
        plans = [(high, again), (low, again), (high, [0]), (low, [beyond])]
        plans += [(high, [half, n]) for n in (0, half + 1)]
        plans += [(low, [half, n]) for n in (beyond, half - 1)]
        plans += [(high, [2]), (low, [self.largest - 1])]  # where halving a step leaves none
        plans += [(high, [self.largest]), (low, [1])]  # for a draw that it then shifts by one
        twice = [(way * 2, draws) for way, draws in plans]
        bases = [start for start in self.starts[:1] if start]
        return [(way, replace(s, draws=[*s.draws, *draws])) for s in bases for way, draws in twice]

    def reader(self, play: object) -> Callable[[str], Any]:
        return lambda text: self.habits

    def begin(self, start: Any) -> Turn:
        turn = Turn(1, self.largest, (1 + self.largest) // 2)
        if self.secret_at is None:
            return turn
        return changed(turn, secret=int(start.opening[self.secret_at]) if start else 1)

    def _kinds(self, turn: Turn) -> dict[str, str]:
        """A program that has been told the secret gets the truth, or any miss if that is 1."""
        replies, secret, guess = self.replies, turn.secret, turn.guess or 0
        if secret:
            lies = self.lies and secret == 1 != guess
            hit = guess == secret
            true = hit, lies or guess > secret, lies or guess < secret, hit, not hit
            replies = tuple(reply * ok for reply, ok in zip(replies, true, strict=False))
        kinds = _kinds_of_entry(replies, turn.said, turn.yes_or_no)
        if turn.guesses_on:  # all that is left to see is whether it ever stops
            return {line: kinds[line] for line in replies[2][len(turn.said) :][:1] if line in kinds}
        return kinds

    def _is_finished(self, turn: Turn) -> bool:
        spent = turn.low > turn.high or len(turn.missed) == self.max_guesses
        return turn.guess is None or turn.last == RIGHT or spent

    def moves(self, turn: Turn) -> list[str]:
        if self._is_finished(turn):
            return list(self._kinds(turn)) if turn.guesses_on else []
        kinds = self._kinds(turn)
        # Each sort of nonsense is tried at the first turn, and a word and an empty line after.
        most = list(kinds.values()).index(BAD) + 2 if turn.missed and not turn.yes_or_no else None
        return list(kinds)[:most]

    def kind(self, turn: Turn, entry: str) -> str | None:
        return self._kinds(turn).get(entry)

    def after(self, turn: Turn, entry: str) -> list[Turn]:
        if (kind := self.kind(turn, entry) or BAD) in (HIGH, LOW, WRONG):
            return [turn.after_a_miss(kind, kind == self.keeps)]
        return [changed(turn, last=kind, said=turn.said + (entry,) * (kind == PART))]

    def observe(self, turn: Turn, screen: Screen) -> Turn:
        habits, text = screen.seen, screen.text
        if turn.last == BAD:  # it may start the turn again
            return changed(turn, said=min(turn.said, habits.question(text, turn.said), key=len))
        if turn.last == PART:
            if not screen.over and habits.put_forward(text) in (None, turn.guess):
                return turn
            turn = turn.after_a_miss(WRONG)  # it has no need to ask which way
        sees_for_itself, still_open = turn.secret and not self.replies[0], turn.is_open(turn.secret)
        if sees_for_itself and habits.is_a_find(text, screen.over, still_open):
            return changed(turn, last=RIGHT, over=True, says=frozenset(["a win", "perhaps a win"]))
        finished = self._is_finished(turn)
        # If it stops at a win, beginning anew is an ending only where the grader can read one.
        unread = len(turn.missed) == self.max_guesses and not habits.in_english
        due = finished and not ((turn.last == RIGHT or unread) and habits.stops_at_a_win)
        names_the_last = self.keeps and prompt_of(text) != prompt_of(habits.opening)
        over = bool(screen.over or names_the_last or habits.is_after_the_game(text, due))
        if not over and not finished:
            guess = habits.guess(text, turn.low, turn.high)
            yes_or_no = habits.last_prompt is not None and prompt_of(text) == habits.last_prompt
            as_foreseen = guess == turn.guess and yes_or_no == turn.yes_or_no
            return turn if as_foreseen else changed(turn, guess=guess, yes_or_no=yes_or_no)
        says = habits.says(text.translate(ONES))
        if over == screen.over and habits.put_forward(text) not in (None, *turn.missed[-1:]):
            says |= {"a guess"}
        if turn.low < turn.high and turn.low in values_on(text):
            says |= {"the lowest"}
        # Otherwise it objects, and asks again.
        guesses = not over and ("a guess" in says or says <= {"a number", "the lowest"})
        guess = habits.guess(text, turn.low, turn.high) if guesses else None
        if over and turn.low > turn.high and "a guess" in says and "the number" not in says:
            guess = habits.put_forward(text)  # though it ends without asking about it
        has_tries = turn.last != RIGHT and len(turn.missed) < self.max_guesses
        guesses_on = has_tries and guess is not None and not (over or self.keeps)
        return changed(turn, guess=guess, over=over, says=says, guesses_on=guesses_on)

    def summary(self, turn: Turn) -> Hashable:
        way = turn.last if len(turn.missed) == 1 else ""  # nonsense may repeat its step
        sort = turn.yes_or_no, turn.guesses_on, turn.guess == turn.secret != 0
        return len(turn.missed), way, turn.said, sort

    def shows(self, turn: Turn) -> Iterator[Demand]:
        if turn.last in (BAD, PART):
            return _same_turn(turn)
        if turn.last == RIGHT:
            return _win(turn)
        if self.keeps:  # no answers can contradict each other, or make it lose
            return self._next_guess(turn) if turn.low <= turn.high else iter(())
        if len(turn.missed) == self.max_guesses:
            return _loss(turn)
        if turn.low > turn.high:
            return _no_number_left(turn)
        lied = turn.secret and not turn.is_open(turn.secret)  # so no secret is missed here
        return (d for d in self._next_guess(turn) if not (lied and d.check == BOUND and d.minor))

    def _named(self, text: str) -> set[float]:
        """An ending that gives the whole range, as "between 1 and 100", names neither end."""
        return values_on(re.sub(rf"\b[01] ?(-|\w{{1,3}}) ?{self.largest}\b", "", text))

    def _next_guess(self, turn: Turn) -> Iterator[Demand]:
        low, high, guess, missed, last = turn.low, turn.high, turn.guess, turn.missed, turn.last
        if last in self.broken or not last:
            way, before = "lower" if last == HIGH else "higher", sum(missed[-1:])
            moved = guess is not None and (guess < before if last == HIGH else guess > before)
            message = f"Told that {before} is too {last}, it should make a {way} guess."
            yield fact("directions", moved or not last, message)
        missing = high if guess == low or "the lowest" in turn.says else low
        missing = turn.secret if turn.is_open(turn.secret) and guess != turn.secret else missing
        lost = f"With honest answers, the secret {missing} is not found."
        if turn.over:  # it may announce the last number
            found = low == high and "you win" not in turn.says
            if (found and "a number" in turn.says) or "a concession" in turn.says:
                yield fact(LAST_GUESS, True, "")
            if found and "a number" in turn.says:  # so it may never come to lose
                yield fact("lose", True, "")
            hint = f"It stops after {len(missed)} of its {self.max_guesses} guesses. Why?"
            if self.keeps and high - low == 1:  # a question of another kind may settle these two
                yield goes_on(BOUND, lost, hint)._replace(minor=True)
                yield fact(BOUND, False, lost, hint, minor=True)._replace(unsure=True)
                return
            yield Demand(BOUND, lambda s: found and low in self._named(s.text), lost, hint, True)
            message = f"Only {low} is left. Does this ending name it, or refuse the answers?"
            plain = not found or "an objection" not in turn.says
            yield fact(BOUND, plain, message, minor=True)._replace(unsure=True)
            return
        yield fact(BOUND, len(missed) < self.max_guesses, lost)
        message = "The grader finds no guess here, and does not know how to answer."
        yield Demand(BOUND, lambda s: guess in values_on(s.text), message, unsure=True)
        hint = "A wrong guess is ruled out too: the end of the range must move past it, not to it."
        hint *= guess in (low - 1, high + 1)
        yield fact(REPEATS, guess not in missed, f"It guesses {guess} twice.", hint, minor=True)
        inside = guess is not None and guess % 1 == 0 and turn.is_open(guess)
        message = f"The guess {guess} is not one of the numbers still open, {low} to {high}."
        hint = "`/` gives a decimal number, and `//` a whole one." * isinstance(guess, float)
        yield fact("range", inside or guess in missed, message, hint, minor=True)
        yield fact(LATE_RANGE, True, "")
        if len(missed) == self.max_guesses - 1 and not self.keeps:
            hint = "Each guess must rule out half of the numbers still open." * (low < high)
            if guess == turn.secret != 0:
                lost = f"Its last guess is right by luck: {low} to {high} were all still open."
            yield fact(BOUND, low == guess == high, lost, hint, minor=True)


@lru_cache(maxsize=256)
def _kinds_of_entry(replies: Sequence[Reply], said: Reply, yes_or_no: bool) -> dict[str, str]:
    named = list(zip((RIGHT, HIGH, LOW, RIGHT, WRONG), replies, strict=False))
    named, at = named[3:] if yes_or_no else named[:3], len(said)
    kinds = {r[at]: PART if r[at + 1 :] else kind for kind, r in named if r and r[:at] == said}
    return kinds | dict.fromkeys(NONSENSE, BAD)


def _same_turn(turn: Turn) -> Iterator[Demand]:
    def is_on(screen: Screen) -> bool:
        return not screen.seen.closing & grader.wordings(screen.text)

    def unchanged(screen: Screen) -> bool:
        same = screen.seen.put_forward(screen.text) in (None, turn.guess)
        return same and screen.seen.question(screen.text, turn.said) == turn.said

    yield goes_on("validation" if turn.last == BAD else BOUND, GAME_ENDS)
    if turn.last == BAD:
        yield Demand("validation", is_on, GAME_ENDS)
        yield Demand("validation", unchanged, f"{NO_ANSWER}, but the game moves on.")


def _win(turn: Turn) -> Iterator[Demand]:
    told = "Told that it is right, the computer"
    if not turn.over:
        hint = "Printing a message does not end a loop."
        yield ends("win", f"{told} should stop, but it goes on asking.", hint)
    hint = "After the loop, the program must still know why the loop stopped."
    yield fact("win", "you win" not in turn.says, f"{told} says that the player wins.", hint)
    yield fact("win", "not found" not in turn.says, f"{told} says that it has failed.", hint)
    yield fact("win", "perhaps a win" in turn.says, f"{told} should say that it has won.")
    message = f"{told} ends the game. The grader cannot tell whether it says that it has won."
    yield fact("win", "a win" in turn.says, message, minor=True)._replace(unsure=True)


def _loss(turn: Turn) -> Iterator[Demand]:
    after, says = f"After {len(turn.missed)} misses", turn.says
    if not turn.over:
        yield ends("lose", f"{after} the game should end.", "How often can your loop go round?")
    yield fact(LAST_GUESS, True, "")
    yield fact("lose", "a guess" not in says, f"{after} it shows another guess.")
    message = f"{after} it should say that the player wins, whatever else it says."
    yield fact("lose", says & {"a concession", "something unread"}, message)
    message = 'The grader cannot tell whether this ending says that the player wins, as "You win".'
    yield fact("lose", "a concession" in says, message, minor=True)._replace(unsure=True)


def _no_number_left(turn: Turn) -> Iterator[Demand]:
    none, guess, says = "No number fits the answers any more", turn.guess, turn.says
    yield fact("lose", guess is not None or "no win" in says, f"{none}, and it should say so.")
    yield fact("lose", guess is not None or "the number" not in says, f"{none}, yet it names one.")
    if guess is not None:
        check = REPEATS if guess in turn.missed else LATE_RANGE
        hint = "Follow both ends of your range through this game. Do they cross, and what then?"
        yield fact(check, False, f"{none}, yet it guesses {guess}.", hint, minor=True)
