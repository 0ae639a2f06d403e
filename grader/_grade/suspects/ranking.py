"""How much each clue counts towards a line's suspicion.

The weights are fitted to programs whose faulty lines are known: `python dev.py lines --fit`.
"""

from collections.abc import Mapping

WEIGHTS = {
    "a classic slip": 5.2,
    "an edit mends it": 2.9,
    "crashed here": 2.5,
    "has a twin": 2.4,
    "ran": 2.3,
    "ran only then": 2.2,
    "a likely edit": 1.8,
    "an edit helps": 1.8,
    "an edit changes it": 1.7,
    "named by the check": 1.6,
    "printed last": 1.5,
    "was passed over": 1.3,
    "kept the words back": 1.2,
    "ended the call": 1.2,
    "in the function named": 1.2,
    "prints them wrongly": 1.1,
    "prints the words": 1.0,
    "let a crash by": 1.0,
    "except": 0.9,
    "ran last": 0.7,
    "printed then": 0.6,
    "jump": 0.5,
    "input": 0.3,
    "update": 0.3,
    "endless loop": 0.2,
    "test": 0.0,
    "call": -0.1,
    "assignment": -0.1,
    "return": -0.4,
    "print": -0.4,
    "loop": -0.5,
    "start": -0.9,
}


def suspicion(clues: Mapping[str, float]) -> float:
    return sum(WEIGHTS.get(name, 0) * strength for name, strength in clues.items())


def likeliest(clues: Mapping[int, Mapping[str, float]]) -> list[int]:
    """The line of a crash comes first in any case, since the message speaks of it."""
    return sorted(clues, key=lambda n: ("crashed here" not in clues[n], -suspicion(clues[n]), n))
