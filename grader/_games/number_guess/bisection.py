"""Playing a bisecting player's game for every secret.

A thousand fresh games would take most of the grading's time, so they are first played in runs, each
of which calls `play` for one secret after another. The games share their first turns. So where
`guess` only tests its target for equality, a turn that it has already taken, after the same guesses
and with the same outcome, is not run again. A run can only clear a program: a game in which
anything is amiss is played afresh, from the top of the file.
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


def _play_many(names: list[str], skips: bool, games: str) -> None:
    """Runs in the student's process, with their globals. `games` has a line of guesses for each.

    It writes a 1 before each game and a 2 before each turn, as control characters.
    """
    space: dict[str, Any] = globals()
    play, guess = space[names[0]], space[names[1]]
    misses: dict[str, Any] = {}
    mark = __import__("sys").stdout.write

    def guess_once(target: int, guesses: list[int]) -> object:
        mark("\2")
        entry = next(entries)  # each number has just one place in the tree of guesses
        if entry in misses and entry != secret:
            guesses[:], outcome = misses[entry]
            return outcome
        outcome = guess(target, guesses)
        if skips and entry != secret:
            misses[entry] = guesses[:], outcome
        return outcome

    space[names[1]] = guess_once
    for typed in map(str.split, games.split("\n")):
        entries, secret = iter(typed), typed[-1]
        mark("\1")
        try:  # noqa: SIM105
            play(int(secret))
        except SystemExit:
            pass


@cache
def _run(size: Size, first: int, skips: bool) -> tuple[list[Plan], Any, list[str]]:
    """One run's games, its call's arguments and entries, and the ends of the words that answer."""
    plans, typed, misses = _plans(size)[:-1][first : first + RUN], [], set()  # the last is lost
    for plan in plans:
        typed += [*(n for n in plan.guesses[:-1] if not skips or n not in misses), plan.guesses[-1]]
        misses.update(plan.guesses[:-1])
    games = "\n".join(" ".join(plan.guesses) for plan in plans)
    return plans, ([games], typed), [word[-3:-1] for plan in plans for word in plan.told]


def _doubtful(program: Program) -> list[Plan]:
    """The games that no run clears."""
    play, guess = (program.functions[name] for name in ("play", "guess"))
    if not (play.callable and guess.in_order):
        return _plans(program.rules.size)
    size, skips = program.rules.size, _only_tests_for_equality(program, guess.name)
    runs = [_run(size, first, skips) for first in range(0, len(_plans(size)) - 1, RUN)]
    view = program.replacing(play_many=partial(_play_many, [play.name, guess.name], skips))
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


def _only_tests_for_equality(program: Program, name: str) -> bool:
    """Whether the function does nothing else with its first parameter."""
    found = [n for n in program.nodes if isinstance(n, ast.FunctionDef) and n.name == name]
    if not found or not found[0].args.args:
        return False
    nodes, target, harmless = list(ast.walk(found[0])), found[0].args.args[0].arg, set[ast.AST]()
    for node in nodes:
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Eq | ast.NotEq):
            harmless |= {node.left, node.comparators[0]}
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == name:
            harmless |= {*node.args[:1]}
    return harmless.issuperset(n for n in nodes if isinstance(n, ast.Name) and n.id == target)
