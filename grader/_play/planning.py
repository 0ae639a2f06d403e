"""Which games to play: a small set that still covers the rules.

Every kind of move from every state in every order would be thousands of games. These are planned
instead, from the model alone, so once for a whole class:

- each kind of move, in a state of each summary;
- each kind straight after each other kind: at the start, in mid-game, and next to each ending;
- each entry that the model lists for a kind, and each bad one after another bad one;
- from each start, each kind over and over, for the quickest endings and runs of bad entries;
- seeded walks at random.

A game takes in as many of those goals as it can, and is then played to its end, since a move that
is wrongly counted may show only there. Plans follow each move's likeliest outcome, or the one that
a program has been seen to choose.
"""

import random
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from grader._play.rules import Rules, Script
from grader._play.states import Node, graph_of

LONGEST = 120  # moves in one game
MOST_STATES = 400  # that are reached from one start
RUN = 12
WALKS = 8


class Course(NamedTuple):
    """What a plan must allow for."""

    avoided: frozenset[str] = frozenset()  # checks whose kinds of move are left out
    readings: frozenset[tuple[str, int]] = frozenset()  # a kind, and the outcome that it has


class Path(NamedTuple):
    entries: tuple[str, ...]
    node: Node
    previous: str = ""  # the last move's kind


class Planner:
    def __init__(self, rules: Rules[Any], course: Course) -> None:
        self.rules = rules
        self.graph = graph_of(rules)
        self.avoided = {kind for kind, id in rules.charged_to.items() if id in course.avoided}
        self.readings = dict(course.readings)
        self.covered: set[Hashable] = set()
        self.uses: Counter[str] = Counter()
        self.searched: set[Hashable] = set()  # summaries, from an earlier start
        self._endings: dict[Hashable, frozenset[str]] = {}

    def kinds(self, path: Path, *, plain: bool = False) -> list[str]:
        unwanted = self.rules.charged_to if plain else self.avoided
        more = len(path.entries) < LONGEST
        return [kind for kind in path.node.moves if kind not in unwanted and more]

    def peek(self, path: Path, kind: str, variant: int = 0) -> Path:
        entries = path.node.moves[kind]
        entry = entries[variant % len(entries)]
        outcomes = path.node.step(entry)[1]
        node = outcomes[min(self.readings.get(kind, 0), len(outcomes) - 1)]
        return Path((*path.entries, entry), node, kind)

    def take(self, path: Path, kind: str) -> Path:
        """Make a move, with each of the kind's entries in turn."""
        self.covered.update(self.goals(path, kind))
        self.covered.add(self.entry_goal(path, kind, self.uses[kind] % len(path.node.moves[kind])))
        self.uses[kind] += 1
        return self.peek(path, kind, self.uses[kind] - 1)

    def endings(self, path: Path) -> frozenset[str]:
        """The kinds of move that would end the game."""
        if (summary := path.node.summary) not in self._endings:
            last = (kind for kind in path.node.moves if not self.peek(path, kind).node.goes_on)
            self._endings[summary] = frozenset(last)
        return self._endings[summary]

    def goals(self, path: Path, kind: str) -> list[Hashable]:
        stage = (len(path.node.moves), self.endings(path))
        return [(path.node.summary, kind), (stage, path.previous, kind)]

    def entry_goal(self, path: Path, kind: str, variant: int) -> Hashable:
        return kind, variant, kind == path.previous and kind in self.rules.charged_to

    def is_new(self, path: Path, kind: str) -> bool:
        return not self.covered.issuperset(self.goals(path, kind))

    def finish(self, path: Path, *, plain: bool = False) -> tuple[str, ...]:
        """Play on for as long as possible, by the moves that reach new goals."""
        while kinds := self.kinds(path, plain=plain):
            new = [kind for kind in kinds if self.is_new(path, kind)]
            choices = new or self.kinds(path, plain=True)
            if not choices:
                break
            lasting = [kind for kind in choices if kind not in self.endings(path)]
            path = self.take(path, min(lasting or choices, key=self.uses.__getitem__))
        return path.entries

    def reachable(self, start: Any) -> Iterator[Path]:
        """The shortest way to each summary, after each kind of move."""
        paths, seen = [Path((), self.graph.begin(start))], set[Hashable]()
        for path in paths:
            yield path
            for kind in self.kinds(path, plain=path.node.summary in self.searched):
                onward = self.peek(path, kind)
                if (onward.node.summary, kind) not in seen and len(seen) < MOST_STATES:
                    seen.add((onward.node.summary, kind))
                    paths.append(onward)
        self.searched |= {path.node.summary for path in paths}

    def runs(self, paths: Sequence[Path], length: int, *, plain: bool) -> Iterator[tuple[str, ...]]:
        """Each kind over and over, from where it can first be played."""
        firsts = {kind: path for path in paths[::-1] for kind in self.kinds(path, plain=plain)}
        for kind, path in firsts.items():
            times = length if kind in self.rules.charged_to else LONGEST
            for _ in range(times):
                path = self.peek(path, kind) if kind in self.kinds(path) else path
            yield self.finish(path, plain=True)

    def covering(self, start: Any, *, first: bool) -> Iterator[tuple[str, ...]]:
        paths = list(self.reachable(start))
        yield from self.runs(paths, RUN, plain=not first)
        for path in paths:
            for kind in self.kinds(path):
                if self.is_new(path, kind):
                    yield self.finish(self.take(path, kind))
        for path in paths:
            for kind in self.kinds(path):
                for variant in range(len(path.node.moves[kind])):
                    if (goal := self.entry_goal(path, kind, variant)) not in self.covered:
                        self.covered.add(goal)
                        yield self.finish(self.peek(path, kind, variant), plain=True)
        yield self.finish(paths[0], plain=True)

    def walk(self, start: Any, choices: Sequence[int]) -> tuple[str, ...]:
        path = Path((), self.graph.begin(start))
        for choice in choices:
            # Plain moves count twice, and any move that does not end the game twice again.
            kinds = self.kinds(path) + self.kinds(path, plain=True)
            kinds += [kind for kind in kinds if kind not in self.endings(path)]
            if not kinds:
                break
            variant, index = divmod(choice, len(kinds))
            path = self.peek(path, kinds[index], variant)
        return path.entries


def _in_order(scripts: Sequence[Script]) -> list[Script]:
    """Shortest first, without those that another one begins with."""
    begun = {(entries[:n], start) for entries, start in scripts for n in range(len(entries))}
    return sorted((s for s in dict.fromkeys(scripts) if s not in begun), key=lambda s: len(s[0]))


@lru_cache(maxsize=256)
def covering_games(rules: Rules[Any], course: Course) -> list[Script]:
    planner = Planner(rules, course)
    return _in_order(
        [
            (entries, start)
            for number, start in enumerate(rules.starts)
            for entries in planner.covering(start, first=number == 0)
        ]
    )


@lru_cache(maxsize=256)
def random_games(rules: Rules[Any], course: Course, seed: int) -> list[Script]:
    """Drawn by `random`, whose seeded draws are the same on every machine. Hypothesis's are not."""
    planner, draw = Planner(rules, course), random.Random(seed)
    starts = [draw.choice(rules.more_starts or rules.starts) for _ in range(WALKS)]
    return [(planner.walk(s, [draw.randrange(10**6) for _ in range(LONGEST)]), s) for s in starts]


@lru_cache(maxsize=256)
def games_near(rules: Rules[Any], course: Course, number: int) -> list[Script]:
    """Games that count up to a number which the student's code tests for."""
    planner, first = Planner(rules, course), rules.starts[0]
    scripts: list[Script] = []
    for start in rules.starts_near(number):
        scripts += [(entries, start) for entries in planner.covering(start, first=False)]
    if RUN <= number < LONGEST // 2:
        paths = list(planner.reachable(first))
        scripts += [(entries, first) for entries in planner.runs(paths, number + 1, plain=False)]
    return _in_order(scripts)


@lru_cache(maxsize=32)
def probe_games(rules: Rules[Any]) -> list[Script]:
    """A few games that meet most questions: the quickest endings, and each kind of move once."""
    planner, start = Planner(rules, Course()), rules.starts[0]
    paths = list(planner.reachable(start))
    return _in_order([(entries, start) for entries in planner.runs(paths, 1, plain=False)])


def rest_of(rules: Rules[Any], course: Course, entries: Sequence[str], node: Node) -> Sequence[str]:
    """A game that has gone another way than planned, played on to its end."""
    return (*entries, *_ending(rules, course, node))[:LONGEST]


@lru_cache(maxsize=4096)
def _ending(rules: Rules[Any], course: Course, node: Node) -> Sequence[str]:
    return Planner(rules, course).finish(Path((), node), plain=True)
