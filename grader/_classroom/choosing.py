"""Which assignments a class handed in."""

from collections import Counter
from collections.abc import Iterable

from grader._classroom.files import File
from grader._classroom.programs import Program, named_in
from grader._grade.assignment import Assignment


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


def count_names(students: Iterable[list[File]], known: list[Assignment]) -> Counter[str]:
    """For a class with no program to go by: how many students' file names speak of each."""
    named = ({named_in(file.path, known) for file in files} for files in students)
    return Counter(assignment.name for own in named for assignment in own if assignment)


def were_set(counts: Counter[str]) -> set[str]:
    """A few strays must not make everybody else `missing` for a game that was never set."""
    most = max(counts.values(), default=0)
    return {name for name, count in counts.items() if count * 10 >= most}
