"""How much each clue counts towards a line's suspicion.

The weights are fitted to programs whose faulty lines are known: `python dev.py lines --fit`.
"""

from collections.abc import Mapping

WEIGHTS = {
    "a classic slip": 5.2,
    "an edit mends it": 2.8,
    "has a twin": 2.6,
    "crashed here": 2.6,
    "ran": 2.4,
    "ran only then": 2.2,
    "an edit changes it": 1.9,
    "a likely edit": 1.9,
    "an edit helps": 1.6,
    "named by the check": 1.6,
    "printed last": 1.5,
    "was passed over": 1.3,
    "kept the words back": 1.2,
    "in the function named": 1.1,
    "ended the call": 1.1,
    "let a crash by": 1.0,
    "prints them wrongly": 1.0,
    "prints the words": 0.9,
    "except": 0.9,
    "printed then": 0.8,
    "ran last": 0.7,
    "update": 0.6,
    "jump": 0.6,
    "input": 0.3,
    "test": 0.1,
    "assignment": 0.1,
    "call": 0.0,
    "return": -0.3,
    "endless loop": -0.4,
    "loop": -0.4,
    "print": -0.6,
    "start": -0.9,
}


def suspicion(clues: Mapping[str, float]) -> float:
    return sum(WEIGHTS.get(name, 0) * strength for name, strength in clues.items())


def likeliest(clues: Mapping[int, Mapping[str, float]]) -> list[int]:
    """The line of a crash comes first in any case, since the message speaks of it."""
    return sorted(clues, key=lambda n: ("crashed here" not in clues[n], -suspicion(clues[n]), n))
