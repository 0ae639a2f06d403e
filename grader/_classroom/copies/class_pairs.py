"""The similar programs of a whole class."""

from collections import defaultdict

from grader._classroom.copies.pairs import Pair, similar_pairs
from grader._classroom.plan import StudentPlan
from grader._grade.assignment import Assignment


def pairs_in_class(plans: list[StudentPlan]) -> list[Pair]:
    sources: dict[Assignment, dict[str, str]] = defaultdict(dict)
    for plan in plans:
        for work in plan.works:
            if work.program:
                sources[work.assignment][plan.student.key] = work.program.code.source
    pairs = [
        pair
        for assignment, own in sources.items()
        for pair in similar_pairs(assignment.name, own, _starter(assignment))
    ]
    return sorted(pairs, key=lambda pair: -pair.similarity)


def _starter(assignment: Assignment) -> str:
    return assignment.starter.read_text(encoding="utf-8") if assignment.starter.is_file() else ""
