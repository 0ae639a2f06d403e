"""Playing a bisecting player's game for every secret.

A thousand fresh games would take most of the grading's time, so they are first played in runs, each
of which calls `play` for one secret after another. The games share their first turns. So where
`guess` only tests its target for equality, a turn that it has already taken, after the same guesses
and with the same outcome, is not run again. Where that test is all that it returns, a turn is
taken once, as a right guess, and a wrong one gives the opposite. A run can only clear a program: a
game in which anything is amiss is played afresh, from the top of the file.
"""

import ast
import random
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from itertools import islice
from typing import Any, NamedTuple

from grader import Program, once

from .number_screens import HINTS, reader_of
from .size import Size

MOST_SECRETS = 1024  # of a larger range: its ends, and a seeded sample
RUN = 48  # games, whose text must stay within the limit for one
EVERY = 127  # one game in so many is played afresh in any case
# Which turns of `guess` are not run again.
NONE, MISSES, ALL = range(3)
_WORD_END = re.compile(r"!(?:(?<=(GH|OW|IN|SE|ID)!))")  # far quicker than a search for the words


class Plan(NamedTuple):
    secret: int
    guesses: list[str]
    told: list[str]  # the word that answers each. Ten guesses reach only 1023 secrets.


@cache
def _plans(size: Size) -> list[Plan]:
    plans, inner = [], range(2, size.upper - 1)
    sample = random.Random(0).sample(inner, min(len(inner), MOST_SECRETS - 3))
    for secret in [1, *sorted(sample), size.upper - 1, size.upper]:
        guesses = size.halving(secret)
        told = ["HIGH!" if guess > secret else "LOW!" for guess in guesses[:-1]]
        plans.append(Plan(secret, list(map(str, guesses)), [*told, "WIN!" * (secret in guesses)]))
    return plans


@once
def lost_bisections(program: Program) -> list[tuple[list[str], int]]:
    """The first few games in which halving the range goes wrong."""
    plans = _plans(program.rules.size)
    first = [plans[len(plans) // 2 - 1], *plans[::EVERY], plans[-1]]
    lost = list(islice(_lost(program, first), 8)) or islice(_lost(program, _doubtful(program)), 8)
    return sorted(lost, key=lambda game: len(game[0]))


@once
def _judge_of(program: Program) -> Callable[[Sequence[str], Sequence[str]], bool]:
    """Whether each screen that follows a guess has the word that answers it."""
    read = reader_of(program)

    @cache
    def tells(screen: str, word: str) -> bool:
        said = set(read.words(screen))
        return not word or (word in said and (word == "WIN!" or read.recaps or not said >= HINTS))

    return lambda screens, told: len(screens) == len(told) and all(map(tells, screens, told))


def _lost(program: Program, plans: Sequence[Plan]) -> Iterator[tuple[list[str], int]]:
    answers_each = _judge_of(program)
    games = program.play_all((plan.guesses, plan.secret) for plan in plans)
    for (secret, guesses, told), game in zip(plans, games, strict=True):
        if game.crashed or not answers_each(game.screens[1:], told):
            yield guesses, secret


def _play_many(names: list[str], as_right: bool, games: str) -> None:
    """Runs in the student's process, with their globals. `games` has a line of guesses for each.

    A guess is typed if it has a plus sign. Otherwise its turn has been taken before, since each
    number has just one place in the tree of guesses. The run writes a 1 before each game and a 2
    before each turn, as control characters.
    """
    space: dict[str, Any] = globals()
    play, guess, ask = space[names[0]], space[names[1]], space.get("input", input)
    taken: dict[str, Any] = {}
    system = __import__("sys")
    mark = system.stdout.write

    def guess_once(target: int, guesses: list[int]) -> object:
        mark("\2")
        entry, right = entries.pop(), not entries
        if entry in taken:
            guesses[:], outcome = taken[entry]
        else:
            outcome = guess(int(entry) if as_right else target, guesses)
            if as_right or not right:
                taken[entry[1:]] = guesses[:], outcome
        if right:  # so that "play again?" ends this game, and not the run
            space["input"] = system.exit
        return not outcome if as_right and not right else outcome

    space[names[1]] = guess_once
    for typed in map(str.split, games.split("\n")):
        entries, space["input"] = typed[::-1], ask
        mark("\1")
        try:  # noqa: SIM105
            play(int(typed[-1]))
        except SystemExit:
            pass


@cache
def _run(size: Size, first: int, skips: int) -> tuple[list[Plan], Any, list[str]]:
    """One run's games, its call's arguments and entries, and the ends of the words that answer."""
    plans, lines, taken = _plans(size)[:-1][first : first + RUN], [], set[object]()
    for plan in plans:  # but the last secret's, which is lost
        turns = [(n, skips < ALL and int(n) == plan.secret) for n in plan.guesses]
        lines.append(" ".join("+" * (turn not in taken) + turn[0] for turn in turns))
        taken.update(turn for turn in turns if skips > NONE)
    games = "\n".join(lines)
    typed = re.findall(r"\+(\d+)", games)
    return plans, ([games], typed), [word[-3:-1] for plan in plans for word in plan.told]


def _doubtful(program: Program) -> list[Plan]:
    """The games that no run clears."""
    play, guess = (program.functions[name] for name in ("play", "guess"))
    if not (play.callable and guess.in_order):
        return _plans(program.rules.size)
    size, skips = program.rules.size, _skippable(program, guess.name)
    runs = [_run(size, first, skips) for first in range(0, len(_plans(size)) - 1, RUN)]
    view = program.replacing(play_many=partial(_play_many, [play.name, guess.name], skips == ALL))
    calls, cleared = view.call_all("play_many", [call for _, call, _ in runs]), set[int]()
    answers_each = _judge_of(program)
    for (plans, (_, typed), told), call in zip(runs, calls, strict=False):
        if not call.ended or len(call.screens) != len(typed) + 1:
            continue
        text = "\n".join(call.screens)
        if _WORD_END.findall(text) == told:
            cleared.update(plan.secret for plan in plans)
            continue
        for plan, game in zip(plans, text.split("\1")[1:], strict=False):  # it mentions others too
            if answers_each(game.split("\2")[1:], plan.told):
                cleared.add(plan.secret)
    return [plan for plan in _plans(size) if plan.secret not in cleared]


def _skippable(program: Program, name: str) -> int:
    """Which of the function's turns, by what it does with its first parameter."""
    found = [n for n in program.nodes if isinstance(n, ast.FunctionDef) and n.name == name]
    if not found or not found[0].args.args:
        return NONE
    nodes, target = list(ast.walk(found[0])), found[0].args.args[0].arg
    if ast.Global in map(type, nodes):
        return NONE
    tests = [
        node
        for node in nodes
        if isinstance(node, ast.Compare) and list(map(type, node.ops)) in ([ast.Eq], [ast.NotEq])
    ]
    again = [n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") == name]
    uses = {n for n in nodes if isinstance(n, ast.Name) and n.id == target}
    uses -= {first for call in again for first in call.args[:1]}
    if not uses <= {side for test in tests for side in (test.left, *test.comparators)}:
        return NONE
    answers = {test for test in tests if uses & {test.left, *test.comparators}}
    returned = {n.value for n in nodes if isinstance(n, ast.Return)}.difference(again)
    only_false = all(getattr(value, "value", None) is False for value in returned - answers)
    return ALL if answers <= returned and only_false else MISSES
