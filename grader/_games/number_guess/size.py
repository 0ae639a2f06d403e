"""The numbers that follow from the number of guesses."""

from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Size:
    guesses: int

    @property
    def upper(self) -> int:
        return 1 << self.guesses

    @property
    def constants(self) -> dict[str, int]:
        return {"MAX_GUESSES": self.guesses, "UPPER_BOUND": self.upper}

    def scaled(self, number: int) -> int:
        """What is to this range as `number` is to 1..1024."""
        return max(1, number * self.upper // 1024)

    def halving(self, secret: int) -> list[int]:
        """The guesses of a player who halves the range."""
        low, high, guesses = 1, self.upper, list[int]()
        while len(guesses) < self.guesses and secret not in guesses:
            guesses.append(guess := (low + high) // 2)
            low, high = (low, guess - 1) if guess > secret else (guess + 1, high)
        return guesses

    @property
    def secret(self) -> int:
        """Far from the bounds and any count, so that a game trips over only its own check."""
        return self.scaled(500)

    @cached_property
    def wrong(self) -> list[str]:
        """More than a game allows. They begin too low, too high, too low."""
        aways = (200, 150, 100, 80, 60, 40, 30)
        usual = [self.scaled(500 + away * side) for away in aways for side in (-1, 1)]
        numbers = dict.fromkeys([*usual, *range(self.secret + 2, self.upper)[: self.guesses]])
        return [str(n) for n in numbers if n != self.secret][: max(len(usual), self.guesses + 4)]
