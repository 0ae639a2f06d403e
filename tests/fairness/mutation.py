"""Grades every mutant of the programs in surviving_mutants.md, and checks its lists of survivors.

Run it with `python dev.py mutate`.
"""

import re
import statistics
import sys
from collections import Counter

from grader._data.code import Code
from grader._data.settings import Settings
from grader._grade.catalog import identify
from grader._grade.pool import Job, grade_many
from grader._ship.authoring.mutants import mutants
from tests.grade import GAMES, ROOT


def listed_survivors():
    """Each mutated program's path, with the (line, change) of its harmless mutants."""
    page = (ROOT / "tests" / "fairness" / "surviving_mutants.md").read_text(encoding="utf-8")
    sections = re.findall(r"^## `(.*?)`\n(.*?)(?=^## |\Z)", page, re.M | re.S)
    return {
        path: Counter(
            (int(n), c) for n, c in re.findall(r"^\| (\d+) \| (.*?) \| .+ \|$", rows, re.M)
        )
        for path, rows in sections
    }


def jobs_of(path):
    source = (ROOT / path).read_text(encoding="utf-8")
    game = identify(Code("program.py", source), GAMES.values())
    return [((m.line, m.change), Job(game, Code(game.filename, m.source))) for m in mutants(source)]


def main():
    tally, scores, surprises = Counter(), [], 0
    for path, listed in listed_survivors().items():
        names, jobs = zip(*jobs_of(path), strict=True)
        results = dict(grade_many(jobs, Settings(), 2))
        survivors = Counter(names[n] for n, result in results.items() if result.score == 100)
        reviews = sum(result.status == "needs-review" for result in results.values())
        scores += [
            r.score for r in results.values() if r.score < 100 and r.status != "needs-review"
        ]
        tally.update(mutants=len(jobs), survivors=survivors.total(), needs_review=reviews)
        print(f"{path}: {len(jobs)} mutants, {survivors.total()} survive, {reviews} need review")
        for label, odd in [("not listed", survivors - listed), ("now caught", listed - survivors)]:
            for line, change in sorted(odd.elements()):
                surprises += 1
                print(f"  {label}: | {line} | {change} |")
    print(dict(tally), f"failed={len(scores)}, with a median of {statistics.median(scores)} points")
    return bool(surprises)


if __name__ == "__main__":
    sys.exit(main())
