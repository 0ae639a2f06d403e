"""How much each clue counts towards a line's suspicion.

The weights are fitted to programs whose faulty lines are known: `python dev.py lines --fit`.
"""

from collections.abc import Mapping

WEIGHTS = {
    "a classic slip": 5.2,
    "crashed here": 3.3,
    "an edit mends it": 3.3,
    "has a twin": 3.1,
    "ran only then": 2.5,
    "ran": 2.3,
    "an edit helps": 2.0,
    "in the function named": 1.5,
    "a likely edit": 1.5,
    "an edit changes it": 1.4,
    "was passed over": 1.4,
    "ended the call": 1.3,
    "printed then": 1.2,
    "let a crash by": 1.1,
    "prints them wrongly": 1.0,
    "prints the words": 0.9,
    "printed last": 0.9,
    "update": 0.8,
    "except": 0.8,
    "ran last": 0.7,
    "let the state change": 0.5,
    "kept the words back": 0.4,
    "endless loop": 0.4,
    "call": 0.4,
    "assignment": 0.3,
    "test": 0.2,
    "input": 0.1,
    "kept a change back": 0.1,
    "return": 0.0,
    "let it print": -0.1,
    "named by the check": -0.2,
    "changed the state": -0.2,
    "fed it": -0.2,
    "loop ended": -0.3,
    "jump": -0.4,
    "loop went on": -0.5,
    "loop": -0.6,
    "print": -0.6,
    "tests the entry": -0.6,
    "constant": -0.7,
    "start": -0.9,
}


def suspicion(clues: Mapping[str, float]) -> float:
    return sum(WEIGHTS.get(name, 0) * strength for name, strength in clues.items())


def likeliest(clues: Mapping[int, Mapping[str, float]]) -> list[int]:
    """The line of a crash comes first in any case, since the message speaks of it."""
    return sorted(clues, key=lambda n: ("crashed here" not in clues[n], -suspicion(clues[n]), n))
