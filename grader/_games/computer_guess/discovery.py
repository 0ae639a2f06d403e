"""Finding, by experiment, which replies mean "right", "too high" and "too low".

Likely entries are tried at the first question, and at those that follow it. The directions are the
two replies that move a number down and up, turn after turn. Side questions are answered until such
a pair is found. If a direction is broken, no pair is: see `broken_replies.py`.
"""

import ast
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import permutations, product
from typing import NoReturn

import grader
from grader import Program, Start, wordings

from .dialogue import EXAMPLE, Dialogue, Reply, parse_dialogue, questions_in
from .english import AFFIRMS, COMMON, COMPUTER_WINS, YES
from .guess_screens import SMALL, Habits, Path, likely_guesses, numbers_on, prompt_of, values_on
from .right_reply import keeps_a_number_open, reply_for_right

SEEDS = 4  # that are tried, to see whether a program draws its guesses


def _draws_for_the_player(program: Program, limits: Sequence[int]) -> list[int]:
    """The program's own number, if the player must first guess it. It is kept for every seed."""
    opening = program.play([])
    typed = [draw.value for draw in opening.draws[:1] if str(draw.value) in opening.opening_replies]
    if typed and typed[0] in limits:  # or that reply is a limit, which a first guess happens to be
        other = program.with_seed(100).play([])
        return [] if other.opening_replies == opening.opening_replies else typed
    return typed


class Discovery(grader.Prober):
    """The search in one view of a program, and what it has found."""

    telling = r"\b(?:no|yes|correct|(?:too )?(?:high|low)(?:er)?|more|less|above|below)\b|[<>]"
    dialogue = Dialogue((), (), (), ())  # until it is found
    starts: Sequence[Start | None] = (None,)  # several seeds, if it draws its guesses
    ways: Sequence[Reply] = ()  # too high and too low, even if no reply was found for "right"
    keeps: Reply = ()  # the one of those that does not rule out the number asked about, if any
    secret_at: int | None = None  # which of the opening replies is the secret, if it goes by one
    takes_lies = True
    yes_and_no: Sequence[Reply] = ()  # for a question about the last number: "13! Am I right?"

    def __init__(self, program: Program, largest: int, max_guesses: int) -> None:
        self.drawn = _draws_for_the_player(program, [1, largest, max_guesses])
        super().__init__(program.starting(Start(self.drawn)) if self.drawn else program)
        self.largest, self.max_guesses = largest, max_guesses
        others = (self.program.with_seed(100 + n).play([]) for n in range(SEEDS))
        drawn = self.opening.used_chance and any(o.screens != self.opening.screens for o in others)
        self.ends = () if drawn else (1, largest)
        shown = likely_guesses(self.first, program.source, largest / 2 if self.ends else None)
        typed = values_on(" ".join(self.opening.opening_replies))
        tops = {draw.high for draw in self.opening.draws if draw.high != draw.value}
        new = shown - typed - tops - {max_guesses}
        self.shows_a_guess = any(SMALL < n < largest for n in new)

    @property
    def is_settled(self) -> bool:
        """The instructor has declared this very dialogue, and so has read its prompts."""
        return parse_dialogue(self.program.declared_dialogue or "") == self.dialogue

    def learn(self, *pair: Reply) -> bool:
        """Take `habits` from games of these two replies, and say whether they are high and low."""
        size = self.max_guesses
        wholes = [(a, b, *[c] * size)[: size - 1] for a, b, c in product((0, 1), repeat=3)]
        paths = (whole[:n] for n in range(size) for whole in wholes)
        self.lines = {path: sum((pair[way] for way in path), ()) for path in paths}
        screens = self.screens_after(self.lines.values())
        both_work = self.learn_from(dict(zip(self.lines, screens, strict=True)))
        return both_work and all(self.confirm(*pair))

    def confirm(self, *pair: Reply) -> list[bool]:
        """Whether each of the pair that was just learnt works, and not only by a lucky draw."""
        habits = self.habits
        if not self.ends:
            habits.flukes |= {w for w in (0, 1) if habits.works(w) and self._strays(pair[w], w)}
        return [habits.works(way) for way in (0, 1)]

    def _strays(self, reply: Reply, way: int) -> bool:
        """With other draws, it moves the guess the wrong way by more than a bound's slip."""
        times = 0
        for seed in range(100, 100 + 3 * SEEDS):
            game = self.program.with_seed(seed).play(reply)
            before, after = (self.habits.guess(game.screens[n], 1, self.largest) for n in (0, -1))
            if game.waiting and before is not None and after is not None:
                times += (before - after if way else after - before) > 2
        return times > 1

    def learn_from(self, screens: Mapping[Path, str | None]) -> bool:
        turns = {path: screen for path, screen in screens.items() if screen is not None}
        texts = " ".join(re.findall(r"[\"'].*[\"']", self.program.source))
        self.habits = Habits(turns, set(map(float, re.findall(r"\d+", texts))), self.largest)
        self.habits.ends = self.ends
        return self.habits.both_work()

    def brings_a_number(self, reply: Reply) -> bool:
        (text, asked_at), old = self.after(*reply), dict(numbers_on(self.first))
        new = [n for at, n in numbers_on(text) if old.get(at, n) != n or n not in old.values()]
        if self.largest in new and asked_at and not self.asks_the_same(reply, ()):
            new.remove(self.largest)  # the range, shown before a second question
        return bool(asked_at) and max(new, default=0) > SMALL

    def _wins(self, reply: Reply) -> bool:
        """A new game may begin unasked, and its first guess look like a move."""
        if reply[1:] or not AFFIRMS.fullmatch(reply[0]):
            return False
        now, before = map(COMPUTER_WINS.findall, (self.after(*reply).text, self.first))
        return len(now) > len(before)

    def movers(self, thorough: bool = False) -> Iterator[list[Reply]]:
        """The likeliest replies that bring a new number: of one line, then two, then three."""
        frontier: list[Reply] = [()]
        movers: list[Reply] = []
        for _ in range(3):  # a question that tells no replies apart is a pause
            levels = [self.distinct_replies(*question, thorough=thorough) for question in frontier]
            ways = [w for level in levels if level[1:] for w in level if self.needs_every_line(*w)]
            ways.sort(key=lambda w: bool(YES.fullmatch(w[0])))  # it seldom means a miss
            movers += [way for way in ways if self.brings_a_number(way) and not self._wins(way)]
            yield sorted(movers[-5:], key=lambda way: self.like_nonsense(*way))
            asking = [w for w in ways if self.after(*w).asked_at and w not in movers]
            frontier = [w for w in asking if not self.asks_the_same(w, w[:-1])][:4]
        for first in movers[:1]:  # a first guess of 1 or 100 can move only one way
            if values_on(self.first) & {*self.ends} and self.asks_the_same((), first):
                ways = self.distinct_replies(*first, *first[:-1])
                yield [way[len(first) :] for way in ways if self.after(*way).asked_at][:4]

    def by_experiment(self, declared: Dialogue | None = None, thorough: bool = False) -> None:
        for likeliest in self.movers(thorough):
            for high, low in permutations(declared[2:] if declared else likeliest, 2):
                pauses = high[-1] == low[-1] and self.like_nonsense(*high)
                if not pauses and self.learn(high, low):
                    return self.adopt(high, low, declared.right if declared else ())

    def give_up(self) -> NoReturn:
        message = "The grader could not work out how to answer this program."
        message += f" If the game works, say what to type in a comment such as `{EXAMPLE}`."
        grader.cannot_tell(message, self._attempt(*[str(self.largest)] * 3))  # any limits

    def comparisons(self) -> list[tuple[object, int]]:
        """What each of the code's comparisons tests for, and its line."""
        tests = [node for node in self.program.nodes if isinstance(node, ast.Compare)]
        return [(getattr(test.comparators[0], "value", ""), test.lineno) for test in tests]

    def adopt(self, high: Reply, low: Reply, right: Reply = ()) -> None:
        self.ways = self.ways or (high, low)
        right = reply_for_right(self, self.habits, high, low, right)
        in_play = {self.after(*way).asked_at for way in (*questions_in(high, low), high, low)}
        goes_on = self.after(*right).asked_at in in_play
        unheeded = not right or (goes_on and self.like_nonsense(*right))
        self.keeps = keeps_a_number_open(self, self.habits, high, low) if unheeded else ()
        if right or self.keeps:
            right = () if self.keeps else right
            self.dialogue = Dialogue(tuple(self.opening.opening_replies), right, high, low)
            self.learn_the_rest(self.after(*right))

    def _announcement(self) -> frozenset[str]:
        """The wording of an ending that names the last number left, without asking about it."""
        for path, number in self.habits.only_left.items():
            if number > SMALL and path in self.lines and path not in self.habits.guesses:
                text = self.after(*self.lines[path]).text
                return wordings(text if {number} in map(values_on, text.split("\n")) else "")
        return frozenset()

    def learn_the_rest(self, win: tuple[str, tuple[int, ...]]) -> None:
        """`win` is the response to a right first guess."""
        habits, won, (_, right, high, low) = self.habits, COMPUTER_WINS.findall, self.dialogue
        praise, asks_at = win
        asking = "\n".join([self.first, self.after(*high).text, self.after(*low).text])
        habits.usual -= wordings(praise) - wordings(asking)  # a game that taught it may have ended
        asked = {q: wordings(self.after(*q).text) for q in questions_in(right, high, low)}
        for question, lines in asked.items():
            others = [other for each, other in asked.items() if each != question]
            habits.questions |= dict.fromkeys(lines.difference(*others), question)
            habits.usual |= lines if question else set()
        habits.win, habits.player_has_won_a_round = wordings(praise), bool(self.drawn)
        start = self.opening.opening_replies
        has_won = won(praise) or self.drawn or {*right} & {*start}
        if habits.win <= habits.intro and start and has_won:
            habits.intro -= habits.win  # the grader has got past an earlier round by winning it
        if asks_at not in [(), *(self.after(*q).asked_at for q in asked)]:
            habits.learn_closing(praise)
        habits.stops_at_a_win = not self.after(*low, *right).asked_at
        habits.announcement = self._announcement()
        habits.loss = wordings(self.after(*low * self.max_guesses).text)
        words = COMMON.findall(" ".join(habits.usual | habits.intro | habits.win | habits.loss))
        habits.in_english = len(set(map(str.lower, words))) > 1
        if self.program.play(low * 2).used_chance:
            games = (self.program.with_seed(n).play(low * 2) for n in range(SEEDS))
            if len({habits.guess(game.screens[-1], 1, self.largest) for game in games}) > 1:
                self.starts = tuple(Start(self.drawn, seed=seed) for seed in (0, 1))
        usual = [line for line in (*right[:1], high[0], low[0]) if not self.like_nonsense(line)]
        for before in [self.lines[path] for path in habits.last_turns[:1]]:
            announced = self.after(*before).asked_at == asks_at  # so this asks to play again
            if not announced and any(self.like_nonsense(*before, entry) for entry in usual):
                ends = {w[-1:]: self.after(*w).text for w in self.distinct_replies(*before)}
                wins = {
                    e: len(wordings(end) & habits.win) + len(won(end)) for e, end in ends.items()
                }
                if len(set(wins.values())) > 1:
                    self.yes_and_no = [best(wins, key=wins.__getitem__) for best in (max, min)]
                    habits.last_prompt = prompt_of(self.after(*before).text)
