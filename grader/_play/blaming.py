"""Naming the check at fault for a game that went wrong.

The game is first cut down, a move at a time, to one that needs every move it has. If that still
holds a move with a check of its own, such as a repeat, the fault cannot show without that move, and
its check pays. Otherwise the check is the one whose demand was not met.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from grader._play.following import Breach, Followed, Follower, play_script, play_scripts
from grader._play.game import Game
from grader._play.planning import Course, Planner
from grader._play.program import Program, Retest
from grader._play.rules import Script, has_ended
from grader._play.shrinking import smallest_walk
from grader._play.verdicts import Failure, Undecided, Verdict

MOST_REPLAYS = 150


@dataclass
class Fault:
    game: Game
    followed: Followed
    breach: Breach
    charged_move: int | None  # the last move, up to the breach, that has a check of its own
    check: str

    def verdict(self) -> Verdict:
        game, (demand, at) = self.game, self.breach
        if at == len(game.screens) - 1 and not demand.minor:
            try:
                game.screen(1) if at == 0 and game.ended else game.expect_no_crash()
            except Verdict as verdict:
                return verdict.revised(root=True)
        message, hint = demand.message, demand.hint
        if self.charged_move is not None and self.check != demand.check:
            kind, entry = self.followed.kinds[self.charged_move], game.typed[self.charged_move]
            example = f", here `{entry}`" if entry.strip() else ""
            message, hint = f"{message} That goes wrong only after {kind}{example}.", ""
        asks_on = demand.holds is has_ended and at < len(game.questions)
        line = next(iter(game.questions[at].lines), None) if asks_on else None
        return (Undecided if demand.unsure else Failure)(message, game, at=at, hint=hint, line=line)


@dataclass
class Blamer:
    program: Program
    follower: Follower

    def fault(self, game: Game, followed: Followed, breach: Breach) -> Fault:
        charged_to, kinds = self.follower.rules.charged_to, followed.kinds[: breach.at]
        charged = [number for number, kind in enumerate(kinds) if kind in charged_to]
        if breach.demand.minor or not charged:
            return Fault(game, followed, breach, None, breach.demand.check)
        return Fault(game, followed, breach, charged[-1], charged_to[kinds[charged[-1]]])

    def smallest(
        self,
        fault: Fault,
        find: Callable[[Game, Followed], Breach | None],
        avoided: Collection[str],
    ) -> Fault:
        """Leave out moves for as long as `find` still finds a breach."""
        replays = 0
        while replays < MOST_REPLAYS:
            for entries in self._shorter(fault):
                replays += 1
                if smaller := self._try(entries, fault.followed.start, find, avoided):
                    fault = smaller
                    break
            else:
                break
        return fault

    def simplest(
        self, fault: Fault, find: Callable[[Game, Followed], Breach | None], course: Course
    ) -> Fault:
        """For a fault that only a random walk met: let Hypothesis look for a simpler game."""
        rules = self.follower.rules
        planner = Planner(rules, course)

        def fails_alike(start: Any, choices: Sequence[int]) -> Fault | None:
            other = self._try(planner.walk(start, choices), start, find, course.avoided)
            return other if other and other.check == fault.check else None

        starts = [*rules.starts, *rules.more_starts]
        other = smallest_walk(starts, fault.breach.at, fails_alike)
        other = other and self.smallest(other, find, course.avoided)
        return other if other and other.check == fault.check else fault

    def retest(self, fault: Fault, played: Sequence[tuple[Game, Followed]]) -> Retest:
        """An edit must mend the failing game. It then scores by how many others go right.

        A few of those are played first, and more only if all of them do.
        """
        failing = (fault.game._inputs[: fault.breach.at], fault.followed.start)
        right = [pair for pair in played if not (pair[1].stop or pair[1].minor)]
        wrong = [pair for pair in played if pair[1].stop or pair[1].minor]
        few = [*wrong[:: len(wrong) // 3 + 1], *right[:: len(right) // 3 + 1]]
        more = [*wrong[1 :: len(wrong) // 6 + 1], *right[1 :: len(right) // 5 + 1]]
        more += sorted(right, key=lambda pair: len(set(pair[1].nodes)))[-2:]  # these meet limits

        def breaches(view: Program, scripts: Sequence[Script]) -> Iterator[list[Breach]]:
            for (_, start), game in zip(scripts, play_scripts(view, scripts), strict=True):
                yield self.follower.follow(game, start).breaches()

        def share(view: Program, games: Sequence[tuple[Game, Followed]]) -> float:
            scripts = [(game._inputs, followed.start) for game, followed in games]
            return (1 + sum(not found for found in breaches(view, scripts))) / (1 + len(scripts))

        def score(view: Program) -> float:
            [found] = breaches(view, [failing])
            if any(not demand.minor or demand.check == fault.check for demand, _ in found):
                return 0
            if share(view, wrong[-1:]) < 1:  # most edits only hide the fault from one game
                return 0.2
            first = share(view, few)
            return 0.8 * first if first < 1 else 0.7 + 0.3 * share(view, more)

        return Retest(self.program, score, [game for game, _ in right[-1:]], goes_by_one_game=True)

    def _try(
        self,
        entries: Sequence[str],
        start: Any,
        find: Callable[[Game, Followed], Breach | None],
        avoided: Collection[str],
    ) -> Fault | None:
        game = play_script(self.program, entries, start)
        followed = self.follower.follow(game, start, avoided)
        breach = find(game, followed)
        return self.fault(game, followed, breach) if breach else None

    def _shorter(self, fault: Fault) -> Iterator[list[str]]:
        """First without all the charged moves, then without each kind of them, then any move."""
        entries, followed = fault.game._inputs[: fault.breach.at], fault.followed
        kinds, charged_to = followed.kinds[: len(entries)], self.follower.rules.charged_to
        optional = [n for n in range(len(entries)) if len(followed.nodes[n].moves) > 1]
        charged = [n for n in optional if kinds[n] in charged_to]
        cuts = [charged, charged[:-1], charged[1:], optional[:-1], optional[:-2]]
        cuts += [[n for n in charged if kinds[n] == kind] for kind in charged_to]
        cuts += [optional[: len(optional) // 2], *([n] for n in optional)]
        for cut in dict.fromkeys(map(frozenset, filter(None, cuts))):
            yield [entry for n, entry in enumerate(entries) if n not in cut]
