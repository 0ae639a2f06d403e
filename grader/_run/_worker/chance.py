"""The `random` that the student's program sees."""

import random
from typing import Any

from .shielding import shield
from .state import State
from .wire import LINE, TYPED

shield(globals())

WIDE = 100  # a draw from this many numbers is the secret, even if its bounds are wrong
MAX_DRAWS = 50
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
        self.reset(0, None, False)

    def reset(self, seed: int, secret: int | None, one_secret: bool) -> None:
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

    def pick(self, function: str, options: range) -> int:
        low, high, state = options[0], options[-1], self.state
        size = (high - low) // options.step + 1
        spent = self.one_secret and self.drawn and state.board[TYPED]
        if self.secret is not None and not spent and (size >= WIDE or self.secret in options):
            value, self.drawn = self.secret, True
        else:
            value = options[self.below(size)]
        draws = state.extra.setdefault("draws", [])
        if len(draws) < MAX_DRAWS and abs(low) + abs(high) < 2**62:
            draws.append((function, low, high, value, state.board[LINE], state.board[TYPED]))
        return value


def install(chance: Chance) -> None:
    class Controlled(_Random):
        def seed(self, *arguments: Any, **options: Any) -> None:
            """The grader does the seeding."""

        def random(self) -> float:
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
            return _Random.choice(self, seq)

    instance = Controlled()
    for name in random.__all__:
        if hasattr(instance, name):
            setattr(random, name, getattr(instance, name))
    vars(random).update(Random=Controlled, SystemRandom=Controlled, _inst=instance)
