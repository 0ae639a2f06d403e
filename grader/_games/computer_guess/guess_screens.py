"""Reading a program's screens, by the habits that it shows in a few games.

A screen may hold many numbers. A counter is the same after either reply, an echo repeats an earlier
number, a bound is next to one, and small talk is written out in the source. Only the guess is new
every time, so the words that stand around it can be learnt.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import cache, lru_cache
from statistics import fmean

import grader
from grader import wording, wordings

from .english import (
    COMPUTER_WINS,
    CONCEDES,
    FAREWELLS,
    GIVES_UP,
    MIGHT_CONCEDE,
    NOT_FOUND,
    OBJECTS,
    PLAYER_WINS,
)

Place = tuple[str, str]  # the words before a number, and the one after it
Path = tuple[int, ...]  # the misses so far: 0 for "too high" and 1 for "too low"
SMALL = 9  # menu digits and counters stay below this
ONES = str.maketrans("023456789", "1" * 9)  # endings that differ only in digits say the same
_LEAD_IN = re.compile(r"\b(is|it|be|about|of|say|try|guess|guessing|with|number|pick|choose)\W*$")
_LIST = re.compile(r"([\[{])(?:\d+, )+(\d+[]}])")


@lru_cache(maxsize=4096)
def numbers_on(text: str) -> list[tuple[Place, float]]:
    """A printed list, such as of the numbers still open, puts none of them forward.

    If there is no other number, it is a list of the guesses so far, and its last is the newest.
    """
    if ", " not in text or not _LIST.search(text):
        return grader.numbers_on(text)
    return grader.numbers_on(_LIST.sub("", text)) or grader.numbers_on(_LIST.sub(r"\1\2", text))


def values_on(text: str) -> set[float]:
    return {value for _, value in numbers_on(text)}


def prompt_of(text: str) -> str:
    return wording(text.rstrip().rpartition("\n")[2])


@lru_cache(maxsize=1024)
def _sounds_right(place: Place) -> float:
    return 0.15 * (place[1] == "?") + 0.1 * bool(_LEAD_IN.search(place[0]))


def likely_guesses(text: str, source: str, middle: float | None) -> set[float]:
    """Before anything is learnt: which numbers of a first screen may be a guess, and not a title's.

    One that is not put as a guess must have been worked out, and be near the `middle` of the range
    (None if it may be drawn) or near the prompt.
    """
    lines, found = [line.strip() for line in text.split("\n")[-60:] if line.strip()], set()
    for back, line in enumerate(reversed(lines)):
        for place, number in numbers_on(line):
            in_its_place = back < 2 or middle is None or abs(number - middle) < 2
            if _sounds_right(place) or (in_its_place and line not in source):
                found.add(number)
    return found


class Habits:
    win = loss = closing = announcement = frozenset[str]()  # wordings, which further games supply
    opening = "\n"
    after_the_game: str | None = None  # the prompt that follows a win, such as "Play again?"
    last_prompt: str | None = None  # if the last number left is asked about in other words
    ends: tuple[int, ...] = ()  # of the range, if its first guess may be one
    flukes = frozenset[int]()  # the ways that work only as its draws happen to fall
    in_english = True
    player_has_won_a_round = False  # at one try, which the grader saw to
    stops_at_a_win = False  # at the second guess. Asking on after the first is then no new game

    def __init__(self, turns: Mapping[Path, str], written: Collection[float], largest: int) -> None:
        # These two go by wording alone, so they are asked of a text with `ONES` for its digits.
        self.says, self._sounds_over = cache(self._says), cache(self._signs_of_an_end)
        self.written = written  # the numbers in the source's texts
        self.questions: dict[str, tuple[str, ...]] = {}  # by a line that only that question shows
        novelty: defaultdict[Place, list[float]] = defaultdict(list)
        self.values: defaultdict[Place, set[float]] = defaultdict(set)
        for path in (path for path in turns if 0 < len(path) <= 3):
            others = [(*path[:-1], 1 - path[-1]), *(path[:n] for n in range(len(path)))]
            seen = {value for other in others for value in values_on(turns.get(other, ""))}
            for place, value in numbers_on(turns[path]):
                novelty[place].append(min([2, *(abs(value - other) for other in seen)]) / 2)
                self.values[place].add(value)
        self.scores = {p: fmean(each) + _sounds_right(p) for p, each in novelty.items()}
        self.scores |= {p: -1 for p, each in self.values.items() if max(each) < SMALL}
        top = max([0.4, *self.scores.values()])
        varying = {p for p in novelty if self.scores[p] >= 0 and len(self.values[p]) > 1}
        # A guess that ignores the replies is the same after either, as a counter is.
        self.sure = {p for p in varying if self.scores[p] > top - 0.2} or varying

        # The first screen's wording is its own, but its guess lies between the next two.
        self.guesses = {path: self.guess(text, 2, largest - 1) or 0 for path, text in turns.items()}
        low, high = sorted([self.guesses.get((0,)) or 2, self.guesses.get((1,)) or largest - 1])
        self.guesses[()] = self.guess(turns[()], low, high) or 0
        self.opening = turns[()]
        ranges: dict[Path, tuple[float, float]] = {(): (0, largest + 1)}
        self.usual: set[str] = set()  # what it says while the game goes on
        self.last_turns: list[Path] = []  # with one number left, and a prompt of their own
        for path, guess in self.guesses.items():
            low, high = ranges.get(path, (0, 0))
            if low < guess < high:
                ranges |= {(*path, 0): (low, guess), (*path, 1): (guess, high)}
                if high - low == 2 and prompt_of(turns[path]) not in self.usual:
                    self.last_turns.append(path)
                elif path:
                    self.usual |= wordings(turns[path])
        self.intro = wordings(turns[()]) - self.usual if self.usual else frozenset()
        self.only_left = {path: low + 1 for path, (low, high) in ranges.items() if high - low == 2}

    def learn_closing(self, win: str) -> None:
        """From a win after which it asks a question that is no part of a turn."""
        self.after_the_game = prompt = prompt_of(win) or None
        own = self.win - self.usual - self.intro
        option = prompt_of(win.rstrip().rpartition("\n")[0])
        self.closing = frozenset(line for line in own if "?" in line or line == prompt)
        if self.win & self.usual == {prompt} and option[:1] == "#":
            self.closing |= own & {option}  # a menu that has the prompt of every other

    def works(self, way: int) -> bool:
        """Whether a reply moves the guess its way at the first turn, and at most early ones."""
        guesses = {path: guess for path, guess in self.guesses.items() if len(path) <= 3 and guess}
        paths = [path for path in guesses if path[-1:] == (way,) and path[:-1] in guesses]
        first: Path = (way,)
        if self.ends and self.guesses[()] == self.ends[way]:  # where it cannot move that way
            first, paths = (1 - way, way), [path for path in paths if path[0] != way]
        right = [p for p in paths if (guesses[p] - guesses[p[:-1]]) * (way - 0.5) > 0]
        mostly = len(right) >= 0.7 * max(len(paths), 3)
        return first in right and mostly and way not in self.flukes

    def share_in_range(self) -> float:
        """How often an early guess lies on the side of an earlier one that its answer asks for."""
        early = [path for path in self.guesses if len(path) <= 3]
        pairs = [(path, path[:n], way) for path in early for n, way in enumerate(path)]
        sides = [(self.guesses[a] - self.guesses[b]) * (way - 0.5) >= 0 for a, b, way in pairs]
        return fmean(sides or [False])

    def both_work(self) -> bool:
        return self.works(0) and self.works(1)

    def guess(self, text: str, low: float, high: float) -> float | None:
        """Where the wording is new, a number from `low` to `high` is the likelier guess."""

        def score(number: tuple[Place, float]) -> float:
            place, value = number
            if place[1] == "%":
                return -2
            unknown = 0.1 + 0.4 * (low <= value <= high) + _sounds_right(place)
            if value in self.written and self.values.get(place, {value}) == {value}:
                return min(unknown - 0.3, self.scores.get(place, 1))
            return self.scores.get(place, unknown)

        if text == self.opening:
            return self.guesses[()]
        if len(numbers := numbers_on(text)) == 1:
            return numbers[0][1]
        if wording(text) == wording(self.opening):  # as with another draw for its first guess
            pairs = zip(numbers, numbers_on(self.opening), strict=False)
            numbers = [new for new, (_, old) in pairs if old == self.guesses[()]] or numbers
        return max(reversed(numbers), key=score, default=(None, None))[1]

    def put_forward(self, text: str) -> float | None:
        """For a screen that should hold no new guess: the last number that is surely one."""
        numbers = reversed(numbers_on(text))
        return next((n for at, n in numbers if at in self.sure or _sounds_right(at) > 0.2), None)

    def news(self, text: str, but: Collection[str] = ()) -> str:
        """The lines that neither the introduction nor an ordinary turn has."""
        lines = [line for line in text.replace("\u2019", "'").split("\n") if line != "None"]
        return "\n".join(x for x in lines if wordings(x).difference(self.usual, self.intro, but))

    def is_after_the_game(self, text: str, due: bool) -> bool:
        """Whether it gives up early, asks what it asks after a win or, if due, begins anew."""
        over, has_news = self._sounds_over(text.translate(ONES), due)
        return over or (due and has_news and self.put_forward(text) == self.guesses[()])

    def _signs_of_an_end(self, text: str, due: bool) -> tuple[bool, bool]:
        anew, news = due and self.intro and self.intro <= wordings(text), self.news(text)
        gives_up = not (due or numbers_on(text)) and PLAYER_WINS.search(news)
        return bool(anew or gives_up or self.closing & wordings(text)), bool(news)

    def is_a_find(self, text: str, over: bool, possible: bool) -> bool:
        """Whether a program that knows the secret has stopped because it has guessed it."""
        news, stops = self.news(text), over or prompt_of(text) not in self.usual
        gives_up = PLAYER_WINS.search(news) or OBJECTS.search(news)
        return bool(stops and (COMPUTER_WINS.search(news) or (possible and news and not gives_up)))

    def _up_to_the_next_question(self, text: str) -> str:
        """What follows it, such as credits, is no ending unless it plainly says who has won."""
        lines = text.split("\n")
        at = (n for n, line in enumerate(lines, 1) if wording(line) == self.after_the_game)
        return "\n".join(lines[: next(at, None)])

    def _says(self, text: str) -> frozenset[str]:
        """What an ending tells the player. In another language, it need only differ."""
        whole, news = self.news(text), self.news(self._up_to_the_next_question(text))
        claims, own = COMPUTER_WINS.search(whole), self.news(news, but=self.win)
        objects = GIVES_UP.search(own)
        concedes = PLAYER_WINS.search(whole) if self.in_english else own
        unsure = MIGHT_CONCEDE.search(COMPUTER_WINS.sub("", own))
        unlike_a_loss = self.news(whole, but=self.loss)
        words = re.search(r"[^\W\d]", FAREWELLS.sub("", news))
        # Words that a loss brings too may be its way to say so, unless it has a plainer one.
        its_way = words and not COMPUTER_WINS.search("\n".join(self.win).replace("#", "1"))
        announces = self.announcement == wordings(text) and not PLAYER_WINS.search(whole)
        names_one = values_on(own) and (announces or (claims and not concedes))
        told = {
            "perhaps a win": unlike_a_loss or claims or (its_way if self.in_english else news),
            "a win": claims or (words and (unlike_a_loss or not self.in_english)),
            "not found": NOT_FOUND.search(own) and not claims,
            "a number": values_on(whole),
            "no win": own or concedes,
            "you win": CONCEDES.search(whole) and not (claims and self.player_has_won_a_round),
            "a concession": concedes,
            "something unread": unsure or (own and not claims and not objects),
            "an objection": OBJECTS.search(own) and not claims,
            "the number": names_one and not objects,
        }
        return frozenset(what for what, true in told.items() if true)

    def question(self, text: str, otherwise: tuple[str, ...]) -> tuple[str, ...]:
        lines = map(wording, reversed(text.split("\n")))
        return next((self.questions[line] for line in lines if line in self.questions), otherwise)
