"""The engine: plays a program through the states of the rules, and finds each check's fault.

At the first fault, games of plain moves alone are played, so that their faults are known before a
move with a check of its own is blamed. The search then carries on, so that one fault costs one
check and hides no other: a kind of move that is mishandled is planned out of the remaining games,
a game that runs into a known fault is followed only that far, and a minor demand stops nothing.

A check passes only on evidence: some screen met a demand of it that an empty screen would not.
"""

import ast
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import attrgetter
from typing import Any

from grader._play import planning
from grader._play.blaming import Blamer, Fault
from grader._play.branches import Branches
from grader._play.fitting import fitted
from grader._play.following import Breach, Followed, follower_of, play_scripts
from grader._play.game import Game
from grader._play.planning import Course
from grader._play.program import Program, remembered
from grader._play.rules import Rules, Script
from grader._play.shrinking import PUBLIC_SEED
from grader._play.states import Node
from grader._play.verdicts import Verdict

MOST_ROUNDS = 12  # of playing on the games that went another way than planned
MOST_NUMBERS = 4  # taken from the student's conditions


@dataclass
class Findings:
    verdicts: dict[str, Verdict] = field(default_factory=dict)  # by check, the first found first
    exercised: set[str] = field(default_factory=set)
    failing: list[Script] = field(default_factory=list)


def explore(program: Program, rules: Rules[Any]) -> Findings:
    def run() -> Findings:
        view = fitted(program, rules)
        findings = Explorer(view, rules).run()
        # A side question may come up only in a state that the first few games never reach.
        failing: list[Script] = []
        for _ in range(3):
            failing += findings.failing
            if not findings.failing or (better := fitted(view, rules, failing)) is view:
                break
            view, findings = better, Explorer(better, rules).run()
        program._memo[explore, "view"] = view
        return findings

    return remembered(program, (explore, rules), run)


def explored_view(program: Program, rules: Rules[Any]) -> Program:
    """The view that answers every side question that exploring has met."""
    explore(program, rules)
    view: Program = program._memo[explore, "view"]
    return view


class Explorer:
    def __init__(self, program: Program, rules: Rules[Any]) -> None:
        self.program = program
        self.rules = rules
        self.follower = follower_of(program, rules)
        self.blamer = Blamer(program, self.follower)
        self.findings = Findings()
        self.known: set[object] = set()  # how plain games have been seen to go wrong
        self.plain_done = False
        self.sample: list[tuple[Game, Followed]] = []  # of the games played
        self.broken: set[str] = set()  # checks whose kinds of move are mishandled
        self.readings: Counter[tuple[str, int]] = Counter()
        self.kinds: set[str] = set()  # of the moves that went as they should
        self.reached: set[Node] = set()
        self.minor: dict[str, tuple[Fault, bool]] = {}  # with whether its game is hidden
        self.branches = Branches(rules)

    def run(self) -> Findings:
        rules, grading = self.rules, self.program._grading
        if rules.exhaustive:
            self._play_every_branch()
        else:
            self._play_a_covering_set()
        suspects = list(rules.suspect_games(self.program))
        self._play(lambda rules, course: suspects)
        if (seed := grading.private_seed) is not None:
            self._play(
                lambda rules, course: planning.random_games(rules, course, seed), hidden=True
            )
        for check, (fault, hidden) in self.minor.items():
            if check not in self.findings.verdicts:
                fault = self.blamer.smallest(fault, _breach_like(fault.breach), self.broken)
                if rules.exhaustive:  # the plain games came first, and would have shown it
                    major = fault.breach._replace(demand=fault.breach.demand._replace(minor=False))
                    fault = self.blamer.fault(fault.game, fault.followed, major)
                self._record(fault, hidden)
        exercised = self.findings.exercised
        exercised.update(check for kind, check in rules.charged_to.items() if kind in self.kinds)
        for node in self.reached:
            if not node.checks <= exercised:
                demands = [demand for demand in node.demands if demand.check not in exercised]
                exercised.update(d.check for d in demands if self.follower.is_telling(d))
        # A fault in an ending hides nothing that follows, so the ending's other demands count.
        endings = [pair for _, followed in self.sample for pair in followed.at_the_end]
        spoilt = {demand.check for demand, met in endings if not met}
        telling = {d.check for d, met in endings if met and self.follower.is_telling(d)}
        exercised.update(telling - spoilt)
        return self.findings

    def _play_a_covering_set(self) -> None:
        probes = planning.probe_games(self.rules)
        for (_, start), game in zip(probes, play_scripts(self.program, probes), strict=True):
            self.readings.update(self.follower.follow(game, start).readings)
        readings = self._course().readings
        self._play(planning.covering_games)
        if self._course().readings != readings:
            self._play(planning.covering_games)
        for number in _tested_numbers(self.program)[:MOST_NUMBERS]:
            self._play(lambda rules, course, n=number: planning.games_near(rules, course, n))  # type: ignore[misc]
        self._play(
            lambda rules, course: planning.random_games(rules, course, PUBLIC_SEED), drawn=True
        )

    def _play_plain_games(self) -> None:
        self.plain_done = True
        self._play(planning.covering_games, frozenset(self.rules.charged_to.values()))

    def _play_every_branch(self) -> None:
        self.plain_done = True
        charged = frozenset(self.rules.charged_to.values())
        probes = [entries for entries, _ in planning.probe_games(self.rules)]
        scripts: list[Script] = [(probe, start) for start in self.rules.starts for probe in probes]
        self._play(lambda rules, course: scripts, charged)
        for plain in (True, False):
            while scripts := self.branches.untried(plain=plain):
                self._play(lambda rules, course: scripts)

    def _course(self, avoided: frozenset[str] = frozenset()) -> Course:
        """Each kind's reading is the outcome that it has had most often."""
        commonest = dict(reading for reading, _ in reversed(self.readings.most_common()))
        readings = frozenset((kind, index) for kind, index in commonest.items() if index)
        return Course(avoided | self.broken, readings)

    def _play(
        self,
        plan: Callable[[Rules[Any], Course], Sequence[Script]],
        avoided: frozenset[str] = frozenset(),
        *,
        drawn: bool = False,
        hidden: bool = False,
    ) -> None:
        """Play a plan, and plan again without each kind of move that proves to be mishandled."""
        while True:
            course, minor = self._course(avoided), dict(self.minor)
            for game, followed in self._followed(plan(self.rules, course), course):
                self._note(game, followed, hidden)
                if followed.stop and not self.plain_done:
                    self._play_plain_games()
                while breach := self._new_breach(game, followed):
                    fault = self.blamer.fault(game, followed, breach)
                    fault = self.blamer.smallest(fault, self._new_breach, course.avoided)
                    if drawn and self.program._grading.shrinks:
                        fault = self.blamer.simplest(fault, self._new_breach, course)
                    self._record(fault, hidden)
                    if fault.charged_move is not None:
                        self.broken.add(fault.check)
                        break
                    self.known.add(self._signature(fault.game, fault.breach))
                if not self.broken <= course.avoided:
                    # What the mishandled move brought on is no other check's fault.
                    self.minor = minor
                    break
            else:
                return

    def _followed(
        self, scripts: Sequence[Script], course: Course
    ) -> Iterator[tuple[Game, Followed]]:
        for _ in range(MOST_ROUNDS):
            unfinished = []
            games = play_scripts(self.program, scripts)
            for (entries, start), game in zip(scripts, games, strict=True):
                followed = self.follower.follow(game, start, course.avoided)
                yield game, followed
                if not followed.stop and (last := followed.nodes[-1]).goes_on:
                    typed = entries[: len(followed.nodes) - 1]
                    whole = planning.rest_of(self.rules, course, typed, last)
                    unfinished += [(whole, start)] * (len(whole) > len(typed))
            scripts = unfinished

    def _note(self, game: Game, followed: Followed, hidden: bool) -> None:
        self.reached.update(followed.nodes)
        self.sample.append((game, followed))
        self.kinds.update(followed.kinds[: len(followed.nodes) - 1])
        if self.rules.exhaustive:
            self.branches.note(game._inputs, followed)
        if followed.readings:
            self.readings.update(followed.readings)
        for breach in followed.minor:
            first = self.minor.get(breach.demand.check)
            # What is surely wrong settles a check, whatever else the grader could not read.
            if first is None or first[0].breach.demand.unsure > breach.demand.unsure:
                self.minor[breach.demand.check] = self.blamer.fault(game, followed, breach), hidden

    def _new_breach(self, game: Game, followed: Followed) -> Breach | None:
        breach = followed.stop
        if breach is None or not self.known.isdisjoint(followed.suspects):
            return None
        known = self._signature(game, breach) in self.known
        return breach if not known or self._crashes_by_its_last_move(game, followed) else None

    def _crashes_by_its_last_move(self, game: Game, followed: Followed) -> bool:
        """Whether that move has a check of its own, and some plain one gets past that crash.

        One line, such as the head of an endless loop, can be where two faults come to light.
        """
        charged_to, moves = self.rules.charged_to, len(game.screens) - 1
        if not (game.crashed and 0 < moves == len(followed.nodes)):
            return False
        if followed.kinds[-1] not in charged_to:
            return False
        plain = [entries[0] for entries in followed.nodes[-1].plain_moves.values()]
        scripts = [((*game._inputs[: moves - 1], entry), followed.start) for entry in plain]
        return not plain or not all(
            g.crashed and g.line == game.line for g in play_scripts(self.program, scripts)
        )

    def _signature(self, game: Game, breach: Breach) -> object:
        """A crash is known by its line, and any other breach by its check.

        A broad check must not pass because a narrow one has met its crash first.
        """
        check, crash = breach.demand.check, game.crashed and breach.at == len(game.screens) - 1
        return (game.line, check in self.program._grading.broad) if crash else check

    def _record(self, fault: Fault, hidden: bool) -> None:
        if fault.check not in self.findings.verdicts:
            self.findings.verdicts[fault.check] = fault.verdict().revised(
                hidden=hidden, retest=partial(self.blamer.retest, fault, self.sample)
            )
            # If no move was ever seen to be taken, the first search has doubted every question.
            seen = self.program._moves
            unknown = seen and any(q._place not in seen for q in fault.game.questions)
            if unknown or self.program._options.answers:
                self.findings.failing.append((tuple(fault.game._inputs), fault.followed.start))


def _breach_like(minor: Breach) -> Callable[[Game, Followed], Breach | None]:
    sort = attrgetter("demand.check", "demand.unsure")
    return lambda game, followed: next((b for b in followed.minor if sort(b) == sort(minor)), None)


def _tested_numbers(program: Program) -> list[int]:
    """The whole numbers in the student's comparisons, beyond those that every plan counts to."""
    named: dict[str, ast.expr] = {}
    sides: list[ast.expr] = []
    for node in program.nodes:
        if type(node) is ast.Assign:
            named[getattr(node.targets[0], "id", "")] = node.value
        elif type(node) is ast.Compare:
            sides += [node.left, *node.comparators]
    values = [
        getattr(named.get(getattr(side, "id", None) or "-", side), "value", 0) for side in sides
    ]
    return sorted(
        {n for n in values if type(n) is int and planning.RUN <= n < planning.LONGEST // 2}
    )
