"""Which assignments a class handed in."""

from collections import Counter
from collections.abc import Iterable

from grader._classroom.programs import Program


def count_work(students: Iterable[list[Program]]) -> Counter[str]:
    """How many students worked on each. Untouched starters count only if nobody did anything."""
    attempts: Counter[str] = Counter()
    starters: Counter[str] = Counter()
    for programs in students:
        attempts.update(
            {each.assignment for each in programs if each.assignment and each.is_attempt}
        )
        starters.update({each.assignment for each in programs if each.assignment})
    return attempts or starters


def were_set(counts: Counter[str]) -> set[str]:
    """A few strays must not make everybody else `missing` for a game that was never set."""
    most = max(counts.values(), default=0)
    return {name for name, count in counts.items() if count * 10 >= most}
