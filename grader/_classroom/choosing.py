"""Which assignments were set, where the instructor has not said."""

from collections import Counter
from collections.abc import Iterable

from grader._classroom.files import File
from grader._classroom.programs import Program, named_in
from grader._classroom.sheets.exports import Export
from grader._data.errors import UserError
from grader._grade.assignment import Assignment

_CLEARLY_SET = 0.7  # of the students who worked on anything


def work_of_each(students: Iterable[list[Program]]) -> list[set[str]]:
    """What each student worked on. Untouched starters count only if nobody did anything."""
    known = [[each for each in programs if each.assignment] for programs in students]
    attempts = [[each for each in programs if each.is_attempt] for programs in known]
    chosen = attempts if any(attempts) else known
    return [{each.assignment or "" for each in programs} for programs in chosen if programs]


def names_of_each(students: Iterable[list[File]], known: list[Assignment]) -> list[set[str]]:
    """For a class with no program to go by: what each student's file names speak of."""
    named = ({named_in(file.path, known) for file in files} for files in students)
    return [names for own in named if (names := {each.name for each in own if each})]


class Evidence:
    """How many students worked on each assignment."""

    def __init__(self, students: list[set[str]]) -> None:
        self.students = len(students)
        self.counts = Counter(name for own in students for name in own)
        self.most = max(self.counts.values(), default=0)

    @property
    def likely(self) -> set[str]:
        """A few strays must not make everybody else `missing` for a game that was never set."""
        return {name for name, count in self.counts.items() if count * 2 >= self.most}

    @property
    def possible(self) -> set[str]:
        """All but strays: one student's file, or those of less than a tenth as many."""
        return self.likely | {
            n for n, count in self.counts.items() if count > 1 and count * 10 >= self.most
        }

    @property
    def is_split(self) -> bool:
        unclear = any(self.counts[name] < _CLEARLY_SET * self.students for name in self.possible)
        return unclear and len(self.possible) > 1

    def question(self) -> str:
        tally = ", ".join(f"{name} by {count}" for name, count in self.counts.most_common())
        return (
            f"It is not clear what was set. Handed in: {tally}. "
            "Give --assignment once for each one that counts."
        )


def infer(evidence: Evidence, known: list[Assignment], export: Export | None) -> set[str]:
    """With a gradebook, a wrong answer would be uploaded, so split evidence stops the run."""
    if not evidence.counts:
        choices = ", ".join(assignment.name for assignment in known)
        raise UserError(
            f"No program shows which assignment this is. Name it with --assignment: {choices}."
        )
    in_title = export.assignments_named([each.name for each in known]) if export else []
    named = evidence.possible.intersection(in_title)
    if export and not named and evidence.is_split:
        raise UserError(evidence.question())
    return evidence.likely | named
