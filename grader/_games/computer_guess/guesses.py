"""Finding the guess among the other numbers on a screen.

A counter is the same after either reply, an echo repeats an earlier number, and a bound is next to
one. Only the guess is new every time, so its place in the wording can be learnt from a few turns.
"""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

Place = tuple[str, str]  # the words before a number, and the one after it
Number = int | float

# A dash is a minus only where it neither joins ("1-100") nor frames ("-50-").
_NUMBER = re.compile(r"(?:(?<![\w)\]-])-(?!\d+-))?(?<!\d)\d{1,9}(?:\.\d+)?(?!\d)")
_TOKEN = re.compile(r"\d+(?:\.\d+)?|[^\W\d]+|\S")
_LEAD_IN = re.compile(r"\b(is|it|be|about|say|try|guess|guessing|with|number|pick|choose)\W*$")
SMALL = 9  # counters and menu digits stay below this


@lru_cache(maxsize=4096)
def _on_line(line: str) -> tuple[tuple[Place, Number], ...]:
    found = []
    for match in _NUMBER.finditer(line):
        before = _TOKEN.findall(line[: match.start()].lower())[-3:]
        after = _TOKEN.findall(line[match.end() :].lower())[:1]
        place = [" ".join("#" if t[0].isdigit() else t for t in part) for part in (before, after)]
        value = float(match[0])
        found.append(((place[0], place[1]), int(value) if value.is_integer() else value))
    return tuple(found)


@lru_cache(maxsize=4096)
def numbers_on(text: str) -> list[tuple[Place, Number]]:
    return [pair for line in text.split("\n")[-60:] for pair in _on_line(line[-400:])]


def values_on(text: str) -> set[Number]:
    return {value for _, value in numbers_on(text)}


def has_a_new_number(text: str, before: str) -> bool:
    """One that was not there before, or not in its place: 1 may be a guess and a bound."""
    old = numbers_on(before)
    places, values = {place for place, _ in old}, {value for _, value in old}
    return any(
        value not in values or (place in places and (place, value) not in old)
        for place, value in numbers_on(text)
    )


def _sounds_like_a_guess(place: Place) -> float:
    return 0.15 * (place[1] == "?") + 0.1 * bool(_LEAD_IN.search(place[0]))


class Reader:
    def __init__(self, screens: Mapping[str, str]) -> None:
        """`screens` maps paths of two replies, such as "", "a", "b" and "ab", to what was shown."""
        novelty: defaultdict[Place, list[float]] = defaultdict(list)
        values: defaultdict[Place, list[Number]] = defaultdict(list)
        for path, text in screens.items():
            if not path:
                continue
            sibling = path[:-1] + ("a" if path[-1] == "b" else "b")
            others = [sibling, *(path[:length] for length in range(len(path)))]
            seen = set[Number]().union(*(values_on(screens.get(other, "")) for other in others))
            for place, value in numbers_on(text):
                gap = min((abs(value - other) for other in seen), default=2)
                novelty[place].append(min(gap, 2) / 2)
                values[place].append(value)
        self._scores = {
            place: sum(scores) / len(scores)
            + _sounds_like_a_guess(place)
            - 0.5 * (len(values[place]) > 2 and len(set(values[place])) == 1)
            - 1.0 * (max(values[place]) < SMALL and len(values[place]) > 1)
            for place, scores in novelty.items()
        }

    def guess(self, text: str, low: Number = 1, high: Number = 100) -> Number | None:
        """Where the wording is new, a number from `low` to `high` is the likelier guess."""
        best: tuple[float, Number] | None = None
        for place, value in numbers_on(text):
            score = self._scores.get(place)
            if score is None:
                score = 0.1 + 0.4 * (low <= value <= high) + _sounds_like_a_guess(place)
            if best is None or score >= best[0]:
                best = (score, value)
        return best[1] if best else None

    def shows_a_guess(self, text: str) -> bool:
        """Whether a number stands where guesses are known to stand."""
        top = max(self._scores.values(), default=0)
        return any(self._scores.get(place, -9) >= top - 0.2 for place, _ in numbers_on(text))
