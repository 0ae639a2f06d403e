"""The `random` that the student's program sees.

A draw gives the next planned value if it can, or else the secret if it can, or else a seeded one.
`shuffle`, `sample` and `choices` are a draw for each item, from the first.

A planned value may say how many options it is drawn from. A range of that size then gives the
option in the same place, so that `randrange(6) + 1` and `words[randrange(len(words))]` do as
planned. A range that is one too long or short gives the value itself, so that a wrong bound spoils
no game. Any other range is some other draw, such as that of a greeting.
"""

import random
from collections.abc import Sequence
from typing import Any

from .shielding import shield
from .state import State
from .wire import LINE, TYPED

shield(globals())

WIDE = 100  # a draw from this many numbers is the secret, even if its bounds are wrong
MAX_DRAWS = 50
DRAW_STEPS = 5  # so that a loop which draws for ever meets the limit on steps, not that on time
MAX_LISTED = 1_000_000  # options that a planned sample is looked for in
MASK = 2**64 - 1

_Random = random.Random


def _mix(*numbers: int) -> int:
    """SplitMix64's scrambler, which gives the same draws on every Python."""
    value = 0
    for number in numbers:
        value = (value + number + 0x9E3779B97F4A7C15) & MASK
        value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & MASK
        value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & MASK
        value ^= value >> 31
    return value


class Chance:
    """Each statement has its own stream, so a random greeting never shifts a random guess.

    Statements are known by their order and not by their line, which a comment would change.
    """

    def __init__(self, state: State) -> None:
        self.state = state
        self.statements: dict[int, int] = {}  # line -> place in the order
        self.reset(0, None, False, [])

    def reset(self, seed: int, secret: int | None, one_secret: bool, plan: list[Any]) -> None:
        self.plan = plan
        self.taken = 0
        self.seed = seed
        self.secret = secret
        self.one_secret = one_secret
        self.drawn = False
        self.counts: dict[tuple[int, int], int] = {}

    def below(self, size: int) -> int:
        key = (self.statements.get(self.state.board[LINE], 0), size)
        self.counts[key] = count = self.counts.get(key, 0) + 1
        self.state.extra["random"] = True
        return _mix(self.seed, *key, count) % size

    def take(self) -> Any:
        self.taken += 1
        self.state.extra["steered"] = max(self.taken, self.state.extra.get("steered", 0))
        return self.plan[self.taken - 1][0]

    def planned_place(self, options: Sequence[Any]) -> int | None:
        """Where the next planned value is, as a program may have read it from a file."""
        if self.taken == len(self.plan):
            return None
        value = self.plan[self.taken][0]
        if isinstance(options, range):
            place = options.index(value) if type(value) is int and value in options else None
        else:
            wanted = _loosely(value)
            alike = [n for n, option in enumerate(options) if _loosely(option) == wanted]
            place = next((n for n in alike if options[n] == value), alike[0] if alike else None)
        if place is not None:
            self.take()
        return place

    def planned_items(self, options: Sequence[Any], most: int) -> tuple[list[Any], list[Any]]:
        """Those that are planned to come first, and the rest."""
        first: list[Any] = []
        rest = list(options)
        while len(first) < most and (place := self.planned_place(rest)) is not None:
            first.append(rest.pop(place))
        return first, rest

    def planned_number(self, options: range, size: int) -> int | None:
        if self.taken == len(self.plan):
            return None
        value, place, among = self.plan[self.taken]
        if size == among:
            self.take()
            return int(options[place])
        fits = type(value) is int and (abs(size - among) == 1 if among else value in options)
        return self.take() if fits else None

    def pick(self, function: str, options: range) -> int:
        low, high, state = options[0], options[-1], self.state
        size = (high - low) // options.step + 1
        state.steps -= DRAW_STEPS
        spent = self.one_secret and self.drawn and state.board[TYPED]
        if (planned := self.planned_number(options, size)) is not None:
            value = planned
        elif self.secret is not None and not spent and (size >= WIDE or self.secret in options):
            value, self.drawn = self.secret, True
        else:
            value = options[self.below(size)]
        draws = state.extra.setdefault("draws", [])
        if len(draws) < MAX_DRAWS and abs(low) + abs(high) < 2**62:
            draws.append((function, low, high, value, state.board[LINE], state.board[TYPED]))
        return value


def _loosely(value: object) -> object:
    return str(value).strip().casefold() if type(value) in (str, int, float) else None


def install(chance: Chance) -> None:
    class Controlled(_Random):
        def seed(self, *arguments: Any, **options: Any) -> None:
            """The grader does the seeding."""

        def random(self) -> float:
            if chance.taken < len(chance.plan) and type(chance.plan[chance.taken][0]) is float:
                return float(chance.take())
            return chance.below(2**53) / 2**53

        def getrandbits(self, k: int, /) -> int:
            return chance.below(2**k)

        def _randbelow(self, n: int) -> int:
            return chance.below(n) if n else 0

        def randint(self, a: int, b: int) -> int:
            if not (isinstance(a, int) and isinstance(b, int) and a <= b):
                return _Random.randrange(self, a, b + 1)  # for Python's own error
            return chance.pick("randint", range(a, b + 1))

        def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
            drawn = _Random.randrange(self, start, stop, step)  # for Python's own errors
            if not all(isinstance(n, int) for n in (start, stop or 0, step)):
                return drawn
            return chance.pick(
                "randrange", range(start) if stop is None else range(start, stop, step)
            )

        def choice(self, seq: Any) -> Any:
            if isinstance(seq, range) and seq:
                return chance.pick("choice", seq)
            chance.state.steps -= DRAW_STEPS
            place = chance.planned_place(seq) if isinstance(seq, Sequence) else None
            return _Random.choice(self, seq) if place is None else seq[place]

        def choices(self, population: Any, weights: Any = None, **options: Any) -> list[Any]:
            drawn = _Random.choices(self, population, weights, **options)
            places = [chance.planned_place(population) for _ in drawn]
            return [d if n is None else population[n] for d, n in zip(drawn, places, strict=True)]

        def sample(self, population: Any, k: int, **options: Any) -> list[Any]:
            drawn = _Random.sample(self, population, k, **options)
            if not chance.plan or options or len(population) > MAX_LISTED:
                return drawn
            first, rest = chance.planned_items(population, k)
            return first + _Random.sample(self, rest, k - len(first)) if first else drawn

        def shuffle(self, x: Any) -> None:
            _Random.shuffle(self, x)
            if chance.plan and isinstance(x, list):
                first, rest = chance.planned_items(x, len(x))
                x[:] = first + rest

    instance = Controlled()
    for name in random.__all__:
        if hasattr(instance, name):
            setattr(random, name, getattr(instance, name))
    vars(random).update(Random=Controlled, SystemRandom=Controlled, _inst=instance)
