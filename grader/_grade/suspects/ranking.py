"""How suspect each line is, from the failing game's trace alone.

Three kinds of evidence add up. The line ran in the turn that went wrong, and seldom in turns that
went right. It prints the words that the failure is about. Or it set a value that fed what that turn
tested and printed.
"""

import ast
import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from grader._grade.suspects.statements import Statement

Turns = Sequence[Sequence[int]]  # the lines that ran, for each screen
FADING = 0.85  # of suspicion, with each assignment further back


def suspicion(
    statements: Mapping[int, Statement], failing: Turns, passing: Turns, message: str
) -> dict[int, float]:
    last, good = failing[-1], [*failing[:-1], *passing]
    often = Counter(line for turn in good for line in set(turn))
    scores: dict[int, float] = defaultdict(float)
    for line in {line for turn in failing for line in turn}:
        scores[line] = 0.2
    for line in set(last):
        scores[line] += 0.2 + 0.3 * (1 - often[line] / max(len(good), 1))
    for line, weight in _feeding(statements, failing).items():
        scores[line] += 0.4 * weight
    if "return" in message:
        for line in set(last) & statements.keys():
            scores[line] += 0.4 * isinstance(statements[line].node, ast.Return)
    quoted = re.findall(r"`([^`]+)`", message)
    words = {word.lower() for text in quoted for word in re.findall(r"[A-Za-z]{3,}", text)}
    for line, statement in statements.items():
        if statement.calls("print") and words & set(re.findall("[a-z]+", statement.text.lower())):
            scores[line] += 0.6
    return {
        line: score * _worth(statements[line])
        for line, score in scores.items()
        if line in statements
    }


def _worth(statement: Statement) -> float:
    """Lines that only ask, or only start the game, are seldom where a fault is."""
    node = statement.node
    only_starts = statement.function is None and isinstance(node, ast.Expr) and not statement.text
    if "__name__" in statement.reads or (only_starts and len(statement.reads) < 2):
        return 0.1
    endless = isinstance(node, ast.While) and isinstance(node.test, ast.Constant)
    return 0.5 if endless or statement.calls("input") else 1


def _feeding(statements: Mapping[int, Statement], failing: Turns) -> dict[int, float]:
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
        if weight and sets and is_last:
            weights[line] = 1.5 * weight  # it changed the game's state in this very turn
        if weight:
            weights[line] = max(weights.get(line, 0), weight)
            wanted |= {name: max(wanted.get(name, 0), weight * FADING) for name in reads}
    return weights
