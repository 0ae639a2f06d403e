"""Playing a bisecting player's game for every secret.

A thousand fresh games would take most of the grading's time, so they are first played in a few
long runs, each of which calls `play` for one secret after another. The games share their first
turns. So where `guess` only tests its target for equality, a turn that it has already taken, after
the same guesses and with the same outcome, is not run again. A run can only clear a program: if
anything in it is amiss, each of its games is played afresh, from the top of the file.
"""

import ast
import random
from collections.abc import Iterator, Sequence
from functools import cache, partial
from itertools import chain, islice
from typing import Any, NamedTuple

from grader import Program, once

from .number_screens import HINTS, reader_of
from .size import Size

MOST_SECRETS = 1024  # of a larger range: its ends, and a seeded sample
RUN = 128  # games
EVERY = 41  # one game in so many is played afresh in any case


class Plan(NamedTuple):
    secret: int
    guesses: list[str]
    told: list[str]  # the word that answers each. Ten guesses reach only 1023 secrets.


def halving(size: Size, secret: int) -> list[int]:
    low, high, guesses = 1, size.upper, list[int]()
    while len(guesses) < size.guesses and secret not in guesses:
        guesses.append(guess := (low + high) // 2)
        low, high = (low, guess - 1) if guess > secret else (guess + 1, high)
    return guesses


@cache
def _plans(size: Size) -> list[Plan]:
    plans, inner = [], range(2, size.upper - 1)
    sample = random.Random(0).sample(inner, min(len(inner), MOST_SECRETS - 3))
    for secret in [1, *sorted(sample), size.upper - 1, size.upper]:
        guesses = halving(size, secret)
        told = ["HIGH!" if guess > secret else "LOW!" for guess in guesses[:-1]]
        plans.append(Plan(secret, list(map(str, guesses)), [*told, "WIN!" * (secret in guesses)]))
    return plans


@once
def lost_bisections(program: Program) -> list[tuple[list[str], int]]:
    """The first few games in which halving the range goes wrong."""
    plans = _plans(program.rules.size)
    first = [plans[len(plans) // 2 - 1], *plans[::EVERY], *(p for p in plans if not p.told[-1])]
    runs = range(0, len(plans) - 1, RUN)
    doubtful = (_lost(program, plans[n : n + RUN]) for n in runs if not _run_is_clean(program, n))
    lost = list(islice(_lost(program, first), 8)) or list(islice(chain.from_iterable(doubtful), 8))
    return sorted(lost, key=lambda game: len(game[0]))


def _lost(program: Program, plans: Sequence[Plan]) -> Iterator[tuple[list[str], int]]:
    read = reader_of(program)

    @cache
    def tells(screen: str, word: str) -> bool:
        said = set(read.words(screen))
        return not word or (word in said and (word == "WIN!" or read.recaps or not said >= HINTS))

    games = program.play_all((plan.guesses, plan.secret) for plan in plans)
    for plan, game in zip(plans, games, strict=True):
        screens = game.screens[1:]
        if (
            game.crashed
            or len(screens) != len(plan.told)
            or not all(map(tells, screens, plan.told))
        ):
            yield plan.guesses, plan.secret


def _play_many(names: list[str], skips: bool, games: list[tuple[int, list[str]]]) -> None:
    """Runs in the student's process, with their globals."""
    space: dict[str, Any] = globals()
    play, guess = space[names[0]], space[names[1]]
    misses: dict[str, Any] = {}

    def guess_once(target: int, guesses: list[int]) -> object:
        entry = next(entries)  # each number has just one place in the tree of guesses
        if entry in misses and entry != secret:
            guesses[:], outcome = misses[entry]
            return outcome
        outcome = guess(target, guesses)
        if entry != secret:
            misses[entry] = guesses[:], outcome
        return outcome

    space[names[1]] = guess_once if skips else guess
    for number, typed in games:
        entries, secret = iter(typed), typed[-1]
        try:  # noqa: SIM105
            play(number)
        except SystemExit:
            pass


@cache
def _script(size: Size, first: int, skips: bool) -> tuple[Any, list[str], list[str]]:
    """For one run: its games, what is typed in it, and the words that must answer."""
    plans, typed, misses = _plans(size)[:-1][first : first + RUN], [], set()  # the last is lost
    for plan in plans:
        typed += [*(n for n in plan.guesses[:-1] if not skips or n not in misses), plan.guesses[-1]]
        misses.update(plan.guesses[:-1])
    return [(p.secret, p.guesses) for p in plans], typed, [w for plan in plans for w in plan.told]


def _run_is_clean(program: Program, first: int) -> bool:
    read, (play, guess) = reader_of(program), (program.functions[n] for n in ("play", "guess"))
    if not (play.callable and guess.in_order) or read.recaps:
        return False
    skips = _only_tests_for_equality(program)
    games, typed, told = _script(program.rules.size, first, skips)
    view = program.replacing(play_many=partial(_play_many, [play.name, guess.name], skips, games))
    run = view.call("play_many", inputs=typed)
    text = "\n".join(run.screens)
    endings = {word[-4:-1]: word for word in ("HIGH!", "LOW!", "WIN!", "LOSE!", "INVALID!")}
    said = [word for part in text.split("!") if (word := endings.get(part[-3:]))]
    if said != told:  # it may only mention some of them
        lines = text.split("\n")
        words = {line: read.words(line) for line in set(lines) - read.opening if "!" in line}
        said = list(chain.from_iterable(filter(None, map(words.get, lines))))
    return run.ended and len(run.typed) == len(typed) and said == told


@once
def _only_tests_for_equality(program: Program) -> bool:
    name = program.functions["guess"].name
    guess = next(
        (n for n in program.nodes if isinstance(n, ast.FunctionDef) and n.name == name), None
    )
    if guess is None or not guess.args.args:
        return False
    harmless: set[ast.AST] = set()
    for node in ast.walk(guess):
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Eq | ast.NotEq):
            harmless |= {node.left, node.comparators[0]}
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") == name:
            harmless |= {*node.args[:1]}
    uses = [
        n for n in ast.walk(guess) if isinstance(n, ast.Name) and n.id == guess.args.args[0].arg
    ]
    return harmless.issuperset(uses)
