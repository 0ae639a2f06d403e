"""The pairs of programs that are worth a person's look.

These programs are short, and honest ones look alike, so only what is unusual counts. A passage
that the starter has, or that much of the class has, is dropped. The others weigh more the fewer
students have them. A pair's similarity is the share of the smaller program's weight that the other
has too. An index from passages to students finds each student's closest classmates, so the time
grows with the class and not with its square.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import chain

from msgspec import Struct

from grader._classroom.copies.passages import Span, passages

_COMMON_SHARE = 0.2  # of the class
_LARGEST_RARE = 4  # so many may share a passage in a class of any size
_LEAST_SIMILARITY = 0.55
_LEAST_WEIGHT = 25  # in common: about five lines that nobody else has
_CLOSEST = 12  # classmates that each student is compared with


class Pair(Struct, frozen=True, kw_only=True):
    assignment: str
    students: tuple[str, str]  # their keys
    similarity: float
    lines: tuple[list[int], list[int]]  # of each program, those that they have in common


def similar_pairs(assignment: str, sources: dict[str, str], starter: str) -> list[Pair]:
    """`sources` are by student. The most alike come first."""
    keys = sorted(sources)
    places = [passages(sources[key]) for key in keys]
    holders = _holders_of_rare(places, passages(starter))
    size = len(keys)
    weights = {
        passage: math.log(2 * size / max(2, len(students))) / math.log(max(2, size))
        for passage, students in holders.items()
    }
    rare = [each.keys() & holders.keys() for each in places]
    totals = [math.fsum(map(weights.__getitem__, each)) for each in rare]
    pairs = []
    for one, other in _closest(rare, holders):
        shared = rare[one] & rare[other]
        weight = math.fsum(map(weights.__getitem__, shared))
        similarity = weight / min(totals[one], totals[other])
        if weight >= _LEAST_WEIGHT and similarity >= _LEAST_SIMILARITY:
            pairs.append(
                Pair(
                    assignment=assignment,
                    students=(keys[one], keys[other]),
                    similarity=round(similarity, 2),
                    lines=(_lines(places[one], shared), _lines(places[other], shared)),
                )
            )
    return sorted(pairs, key=lambda pair: (-pair.similarity, pair.students))


def _holders_of_rare(places: list[dict[int, Span]], given: Iterable[int]) -> dict[int, list[int]]:
    holders = defaultdict(list)
    for student, own in enumerate(places):
        for passage in own:
            holders[passage].append(student)
    for passage in given:
        holders.pop(passage, None)
    most = max(_LARGEST_RARE, _COMMON_SHARE * len(places))
    return {passage: students for passage, students in holders.items() if len(students) <= most}


def _closest(rare: list[set[int]], holders: dict[int, list[int]]) -> set[tuple[int, int]]:
    pairs = set()
    for one, own in enumerate(rare):
        counts = Counter(chain.from_iterable(map(holders.__getitem__, own)))
        del counts[one]
        enough = sorted((-n, other) for other, n in counts.items() if n >= _LEAST_WEIGHT)
        pairs |= {(min(one, other), max(one, other)) for _, other in enough[:_CLOSEST]}
    return pairs


def _lines(places: dict[int, Span], shared: set[int]) -> list[int]:
    spans = set(map(places.__getitem__, shared))
    return sorted({line for first, last in spans for line in range(first, last + 1)})
