"""Found and false pairs among the sample programs: `python -m tests.copies.measure`."""

import time
from collections import Counter
from itertools import cycle, islice
from random import Random

from grader._classroom.copies.pairs import similar_pairs
from tests.copies.disguises import STEPS, disguised
from tests.grade import GAMES, PROGRAMS, samples


def originals(game, kind="right"):
    return {name: (PROGRAMS / name).read_text(encoding="utf-8") for name in samples(kind, game)}


def pairs_in(game, sources):
    return similar_pairs(game, sources, GAMES[game].starter.read_text(encoding="utf-8"))


def trial(game, honest, random):
    """A quarter are copied. Gives the copies made and found, by disguise, and the false pairs."""
    copied = dict(zip(random.sample(sorted(honest), len(honest) // 16 * 4), cycle(STEPS)))
    copies = {f"{name}~": disguised(honest[name], step, random) for name, step in copied.items()}
    listed = {tuple(key.rstrip("~") for key in p.students) for p in pairs_in(game, honest | copies)}
    found = Counter(copied[one] for one, other in listed if one == other)
    return Counter(copied.values()), found, {pair for pair in listed if pair[0] != pair[1]}


def main():
    for kind in ("right", "faulty"):
        for size in (16, 60):
            made, found, false, honest_pairs = Counter(), Counter(), [], 0
            for game, seed in ((game, seed) for game in GAMES for seed in range(10, 20)):
                random = Random(seed)
                honest = dict(random.sample(sorted(originals(game, kind).items()), size))
                new_made, new_found, new_false = trial(game, honest, random)
                made, found, false = made + new_made, found + new_found, [*false, *new_false]
                honest_pairs += size * (size - 1) // 2
            print(f"{kind}, classes of {size}: {len(false)} false of {honest_pairs:,} pairs")
            print("  found", ", ".join(f"{step} {found[step]}/{made[step]}" for step in STEPS))
    for game in GAMES:
        sources = islice(cycle(originals(game).values()), 1000)
        many = {str(n): disguised(text, "reworded", Random(n)) for n, text in enumerate(sources)}
        start = time.process_time()
        count = len(pairs_in(game, many))
        print(f"{game}, 1,000 students: {time.process_time() - start:.1f} s, {count:,} pairs")


if __name__ == "__main__":
    main()
