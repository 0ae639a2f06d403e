"""Holding one played game against the rules, screen by screen.

The handout may allow several outcomes of a move, so this keeps the set of states that fit all that
was shown so far. When the set runs empty the game has gone wrong, and the demand that the closest
state did not meet says how. A minor demand that is not met is noted, and the game is followed on.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, NamedTuple

from grader._play.game import Game
from grader._play.program import Program, remembered
from grader._play.rules import Demand, Rules, Screen, Script
from grader._play.starts import Start
from grader._play.states import Node, graph_of


class Breach(NamedTuple):
    demand: Demand
    at: int  # the screen


@dataclass
class Followed:
    start: Any
    nodes: list[Node] = field(default_factory=list)  # the state that each screen fitted
    kinds: list[str] = field(default_factory=list)  # of the entries that were followed
    minor: list[Breach] = field(default_factory=list)
    stop: Breach | None = None  # after which the game could not be followed
    suspects: set[str] = field(default_factory=set)  # who pays for `stop`, in each allowed outcome
    readings: list[tuple[str, int]] = field(default_factory=list)  # a kind, and its outcome


class Follower:
    """Follows one program's games."""

    def __init__(self, rules: Rules[Any], read: Callable[[str], Any]) -> None:
        self.rules = rules
        self.graph = graph_of(rules)
        self.read = read
        self.blank = Screen("", False, read(""))
        self._screens: dict[bool, dict[str, Screen]] = {False: {}, True: {}}
        self._observed: dict[tuple[Node, str, bool], Node] = {}
        self._smooth: dict[tuple[Node, str, str], tuple[str, Sequence[Node]]] = {}
        self._observes = type(rules).observe is not Rules.observe

    def screen(self, text: str, over: bool) -> Screen:
        if (screen := self._screens[over].get(text)) is None:
            screen = self._screens[over][text] = Screen(text, over, self.read(text))
        return screen

    def observed(self, node: Node, text: str, over: bool) -> Node:
        if (found := self._observed.get((node, text, over))) is None:
            state = self.rules.observe(node.state, self.screen(text, over))
            found = self._observed[node, text, over] = self.graph.node(state)
        return found

    def unmet(self, node: Node, text: str, over: bool) -> list[Demand]:
        screen = self._screens[over].get(text) or self.screen(text, over)
        for holds in node.tests:
            if not holds(screen):
                return [demand for demand in node.demands if not demand.holds(screen)]
        return []

    def is_telling(self, demand: Demand) -> bool:
        """Whether meeting it is evidence of anything. An empty screen meets many a demand."""
        return not demand.holds(self.blank)

    def follow(self, game: Game, start: Any, avoided: Collection[str] = ()) -> Followed:
        return self.follow_screens(
            game.screens,
            game._inputs,
            start,
            over=is_over(game),
            crashed=game.crashed,
            avoided=avoided,
        )

    def follow_screens(
        self,
        screens: Sequence[str],
        entries: Sequence[str],
        start: Any,
        *,
        over: bool,
        crashed: bool = False,
        avoided: Collection[str] = (),
    ) -> Followed:
        """As far as the first move that the rules leave open, or whose check is `avoided`."""
        followed, last = Followed(start), len(screens) - 1
        nodes: Sequence[Node] = [self.graph.begin(start)]
        outcomes = nodes
        left_out = {None, *(kind for kind, id in self.rules.charged_to.items() if id in avoided)}
        for at, text in enumerate(screens):
            # Games share most of their moves, and those that went plainly well need no second look.
            key = (nodes[0], entries[at - 1], text) if 0 < at < last and len(nodes) == 1 else None
            if key and (smooth := self._smooth.get(key)):
                nodes = smooth[1]
                followed.kinds.append(smooth[0])
                followed.nodes.append(nodes[0])
                continue
            if at:
                kind, outcomes = nodes[0].step(entries[at - 1])
                if kind is None or kind in left_out:
                    break
                followed.kinds.append(kind)
                if len(nodes) > 1:
                    outcomes = after(nodes, entries[at - 1])
            if crashed and at == last:
                followed.stop = Breach(outcomes[0].demands[0]._replace(minor=False), at)
                break
            ended = over and at == last
            if self._observes:
                outcomes = [self.observed(node, text, ended) for node in outcomes]
            if len(outcomes) == 1:
                nodes, unmet = outcomes, self.unmet(outcomes[0], text, ended)
            else:
                nodes, unmet = self.closest(outcomes, text, ended)
                followed.readings += [
                    (kind, outcomes.index(nodes[0])) for kind in followed.kinds[-1:]
                ]
            if unmet:
                if major := _first_major(unmet):
                    firsts = (_first_major(self.unmet(node, text, ended)) for node in outcomes)
                    followed.stop = Breach(major, at)
                    followed.suspects = {demand.check for demand in firsts if demand}
                    break
                followed.minor += [Breach(demand, at) for demand in unmet]
            followed.nodes.append(nodes[0])
            if key and len(outcomes) == 1 and not unmet and kind not in self.rules.charged_to:
                self._smooth[key] = followed.kinds[-1], nodes
        return followed

    def closest(
        self, nodes: Sequence[Node], text: str, over: bool
    ) -> tuple[Sequence[Node], list[Demand]]:
        """The states that fit a screen best, and what the first of them misses."""
        unmet = [self.unmet(node, text, over) for node in nodes]
        if not all(unmet):
            return [node for node, missed in zip(nodes, unmet, strict=True) if not missed], []
        costs = [(sum(not demand.minor for demand in missed), len(missed)) for missed in unmet]
        closest = [node for node, cost in zip(nodes, costs, strict=True) if cost == min(costs)]
        return closest, unmet[costs.index(min(costs))]


def after(nodes: Sequence[Node], entry: str) -> list[Node]:
    return list(dict.fromkeys(outcome for node in nodes for outcome in node.step(entry)[1]))


def _first_major(demands: Sequence[Demand]) -> Demand | None:
    return next((demand for demand in demands if not demand.minor), None)


def is_over(game: Game) -> bool:
    """A new draw like the secret's means that the next game has begun, unasked."""
    if not game.waiting or len(game.draws) < 2:
        return game.ended
    turns = len(game.screens) - 1
    secret = next(((d.low, d.high) for d in game.draws if d.value == game._given), None)
    return {d.turn for d in game.draws if (d.low, d.high) == secret} - {0} == {turns} and turns > 0


def follower_of(program: Program, rules: Rules[Any]) -> Follower:
    def play(entries: Sequence[str], start: Any) -> Sequence[str]:
        return play_script(program, entries, start).screens

    return remembered(program, (Follower, rules), lambda: Follower(rules, rules.reader(play)))


def play_scripts(program: Program, scripts: Iterable[Script], **options: bool) -> Iterator[Game]:
    for view, batch in groupby(scripts, lambda script: _view_for(program, script[1])):
        games = [(entries, start if type(start) is int else None) for entries, start in batch]
        yield from view.play_all(games, **options)


def play_script(program: Program, entries: Sequence[str], start: Any) -> Game:
    return next(play_scripts(program, [(entries, start)], questions=True))


def _view_for(program: Program, start: Any) -> Program:
    if not isinstance(start, Start):
        return program
    return remembered(program, start, lambda: program.starting(start))
