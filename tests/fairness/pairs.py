"""Pairs a fault with a side question, which should leave the fault's score as it is.

Run it with `python dev.py pairs`. It lists each pair whose score differs from the fault's alone.
"""

import argparse
import random
from collections import Counter

from grader._data.code import Code
from grader._data.settings import Settings
from grader._grade.catalog import load_folder
from grader._grade.pool import Job, grade_many
from grader._ship.authoring.harmless import with_side_questions
from grader._ship.authoring.mutants import mutants
from tests.grade import GAMES, PROGRAMS, ROOT, edited

EXAMPLES = {name: ROOT / "examples" / name for name in ("sticks", "five-letters", "pig")}
EXAMPLES |= {folder.name: folder for folder in sorted((PROGRAMS / "own-games").iterdir())}


def assignment_and_solution(name):
    if name in GAMES:
        return GAMES[name], edited(name)
    assignment = load_folder(EXAMPLES[name])
    path = EXAMPLES[name] / "solution" / assignment.filename
    return assignment, path.read_text(encoding="utf-8")


def graded(assignment, sources):
    jobs = [Job(assignment, Code(assignment.filename, source)) for source in sources]
    results = dict(grade_many(jobs, Settings(), 2))
    return [results[number] for number in range(len(jobs))]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=20, help="for each game (default: 20)")
    parser.add_argument("--seed", type=int, default=100)
    arguments, tally = parser.parse_args(), Counter()
    for name in [*GAMES, *EXAMPLES]:
        assignment, solution = assignment_and_solution(name)
        every = mutants(solution)
        results = graded(assignment, [mutant.source for mutant in every])
        faulty = [pair for pair in zip(every, results, strict=True) if pair[1].score < 100]
        for mutant, alone in random.Random(arguments.seed).sample(faulty, arguments.faults):
            changes, sources = zip(*with_side_questions(mutant.source), strict=True)
            for change, result in zip(changes, graded(assignment, sources), strict=True):
                outcome = "same" if result.score == alone.score else result.status
                tally[outcome] += 1
                if outcome != "same":
                    fault = f"{name}, line {mutant.line}, {mutant.change}"
                    print(f"{fault}, with {change}: {alone.score} -> {result.score} ({outcome})")
    print(dict(tally))


if __name__ == "__main__":
    main()
