"""How often the faulty line is among the first three, and the weights that do best at that.

Run it with `python dev.py lines`. Each folder has a `labels.tsv`: a program, and its faulty lines.
"""

import argparse
import csv
import math
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from unittest import mock

from grader._grade.one_file import open_work
from grader._grade.suspects import locating, ranking
from tests.grade import PROGRAMS, not_passed

FITTED, HELD_OUT = PROGRAMS / "lines" / "fitted", PROGRAMS / "lines" / "held-out"
ROUNDS, RATE = 300, 2.0
SHRINKAGE = 0.002  # keeps a clue that few programs have from getting a large weight


def labelled(folder):
    with open(folder / "labels.tsv", encoding="utf-8", newline="") as table:
        rows = csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [(folder / row["path"], set(map(int, row["lines"].split()))) for row in rows]


def located(path):
    """The first failed check's lines, and the clues that they were chosen by."""
    with mock.patch.object(locating, "likeliest", wraps=ranking.likeliest) as ranked:
        result = open_work(path, path.parent.name).grade()
    lines = not_passed(result)[result.first].lines or [] if result.first else []
    seen = (dict(call.args[0]) for call in reversed(ranked.call_args_list))
    return lines, next((clues for clues in seen if ranking.likeliest(clues)[:3] == lines), {})


def fit(cases):
    """Make the faulty lines as likely as can be, if a line's odds are e to its suspicion."""
    cases = [(clues, faulty) for clues, faulty in cases if faulty & clues.keys()]
    weights = Counter()
    for _ in range(ROUNDS):
        slopes = Counter()
        for clues, faulty in cases:
            odds = {n: math.exp(sum(weights[k] * v for k, v in clues[n].items())) for n in clues}
            everything, right = sum(odds.values()), sum(odds.get(n, 0) for n in faulty)
            for line, found in clues.items():
                pull = odds[line] * ((line in faulty) / right - 1 / everything)
                for name, strength in found.items():
                    slopes[name] += pull * strength
        for name, slope in slopes.items():
            weights[name] += RATE * (slope / len(cases) - SHRINKAGE * weights[name])
    return {name: round(weight, 1) for name, weight in weights.most_common()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=HELD_OUT)
    parser.add_argument("--fit", action="store_true", help=f"print weights from {FITTED.name}/")
    arguments = parser.parse_args()
    paths, labels = zip(*labelled(FITTED if arguments.fit else arguments.folder), strict=True)
    with ProcessPoolExecutor() as pool:
        lines, clues = zip(*pool.map(located, paths), strict=True)
    for game in sorted({path.parent.name for path in paths}):
        own = [(a, b) for p, a, b in zip(paths, lines, labels, strict=True) if game in p.parts]
        first, three = (sum(bool(faulty & {*top[:n]}) for top, faulty in own) for n in (1, 3))
        print(f"{game}: of {len(own)}, among the three {three}, first {first}")
    if arguments.fit:
        print("WEIGHTS =", fit(zip(clues, labels, strict=True)))


if __name__ == "__main__":
    main()
