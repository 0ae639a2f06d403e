"""What a failing game's trace says about each line: clues, each with a strength from 0 to 1.

`ranking.py` lists them all, with their weights.
"""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from grader._grade.suspects.statements import Statement
from grader._play.game import Game

Turns = Sequence[Sequence[int]]  # the lines that ran, for each screen
Clues = dict[int, dict[str, float]]  # by line
FADING = 0.85  # of suspicion, with each assignment further back


def clues_in(
    statements: Mapping[int, Statement], game: Game, failing: Turns, passing: Turns, message: str
) -> Clues:
    clues: Clues = defaultdict(dict)
    ran, last = {n for turn in failing for n in turn}, [n for n in failing[-1] if n in statements]
    good = [*failing[:-1], *passing]
    often = Counter(line for turn in good for line in set(turn))
    quoted = " ".join(re.findall(r"`([^`]+)`", message))
    words = _words(quoted)
    shown_at = [line for line in last if statements[line].calls("print")]
    twins = Counter(each.text for each in statements.values() if each.calls("print"))
    for line, statement in statements.items():
        sort, found, now = statement.sort, clues[line], line in last
        rare = now * (1 - often[line] / max(len(good), 1))
        found |= {sort: 1, "ran": line in ran, "ran last": now, "ran only then": rare}
        found["in the function named"] = getattr(statement.function, "name", " ") in quoted
        if sort == "print":
            found["printed then"], found["printed last"] = rare, [line] == shown_at[-1:]
            found["prints the words"] = bool(words & _words(statement.text))
            found["prints them wrongly"] = now and found["prints the words"]
            found["has a twin"] = now and twins[statement.text] > 1
        elif sort == "except":
            found["let a crash by"] = game.crashed and game.line in statement.covers
        found["ended the call"] = [line] == last[-1:] and "return" in message
    for line, statement in statements.items():
        if statement.guard in last and line not in last:
            clues[line]["was passed over"] = 1
            if clues[line].get("prints the words"):
                clues[statement.guard]["kept the words back"] = 1
    return clues


def _words(text: str) -> set[str]:
    return set(re.findall("[a-z]{3,}", text.lower()))


def feeding(statements: Mapping[int, Statement], failing: Turns) -> dict[int, float]:
    """Walk the game backwards, from the last turn's tests and prints to what they were fed."""
    wanted: dict[str, float] = {}
    weights: dict[int, float] = {}
    steps = [(line, turn is failing[-1]) for turn in failing for line in turn if line in statements]
    facts = {n: (statements[n].reads, statements[n].sets) for n in {line for line, _ in steps}}
    for line, is_last in reversed(steps):
        (reads, sets), node = facts[line], statements[line].node
        weight = max((wanted.pop(name, 0) for name in sets), default=0)
        if is_last and isinstance(node, ast.If | ast.While | ast.Return | ast.Expr):
            weight = max(weight, 1 if reads[1:] or not isinstance(node, ast.Expr) else 0)
        if weight:
            weights[line] = max(weights.get(line, 0), weight)
            wanted |= {name: max(wanted.get(name, 0), weight * FADING) for name in reads}
    return weights
