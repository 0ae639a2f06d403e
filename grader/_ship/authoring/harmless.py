"""Copies of a solution with what students add to a right program, none of which should cost."""

import ast
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from grader._play.replies import offered_replies
from grader._run.instrument import parse

_NAME = 'print("Hello,", input("What is your name? "))'
_PAUSE = 'input("Press Enter to begin. ")'
_LAST_PAUSE = 'input("Press Enter to close the window. ")'
_NEXT = 'input("Press Enter to go on. ")'
# In these two loops, the main part takes the place of `...`.
_AGAIN = 'while True:\n ...\n if input("Play again? (y/n) ").lower() != "y":\n  break'
_MENU = 'while (_pick := input("1) Help  2) Play  3) Leave: ")) != "3":\n if _pick == "2":\n  ...'
_PROMPT = "Over to you. Type it, and press Enter: "


class Variant(NamedTuple):
    change: str
    source: str


def harmless_variants(source: str, words: Sequence[str]) -> Iterator[Variant]:
    """`words` are the graded ones. If none are given, those printed in capitals are taken."""
    words = words or _capitals(source)
    yield from with_side_questions(source)
    yield Variant("other prompts", _with_other_prompts(source, words))
    introduction = "Welcome!" + f" Look out for {' and '.join(words)} as you play." * bool(words)
    change = "an introduction" + " that mentions the graded words" * bool(words)
    yield Variant(change, _around(source, before=f"print({introduction!r})"))
    both = f"{_NAME}\nprint({introduction!r})"
    yield Variant(f"a question for the name, and then {change}", _around(source, before=both))
    yield Variant("comments and blank lines", _commented(source, words))


def with_side_questions(source: str) -> Iterator[Variant]:
    yield Variant("a question for the player's name", _around(source, before=_NAME))
    yield Variant("a pause at the start", _around(source, before=_PAUSE))
    yield Variant("a pause at the end", _around(source, after=_LAST_PAUSE))
    yield Variant("a pause before each question", _around_questions(source, before=_NEXT))
    yield Variant("a pause after each question", _around_questions(source, after=_NEXT))
    yield Variant('"play again?"', _inside(source, _AGAIN))
    yield Variant("a menu", _inside(source, _MENU))


def _capitals(source: str) -> list[str]:
    texts = [n.value for n in ast.walk(parse(source, "solution")) if isinstance(n, ast.Constant)]
    return sorted({w for t in texts if isinstance(t, str) for w in re.findall(r"[A-Z]{3,}!?", t)})


def _main_part(tree: ast.Module) -> tuple[list[ast.stmt], int]:
    """The statements that hold it, and where it starts among them."""
    for node in tree.body:
        if isinstance(node, ast.If) and "__name__" in ast.dump(node.test):
            return node.body, 0
    calls = (n for n, node in enumerate(tree.body) if _does_something(node))
    return tree.body, next(calls, len(tree.body))


def _does_something(node: ast.stmt) -> bool:
    is_definition = isinstance(node, ast.FunctionDef | ast.ClassDef)
    return not is_definition and any(isinstance(part, ast.Call) for part in ast.walk(node))


def _around(source: str, before: str = "", after: str = "") -> str:
    tree = parse(source, "solution")
    body, start = _main_part(tree)
    body[start:] = [*ast.parse(before).body, *body[start:], *ast.parse(after).body]
    return ast.unparse(tree) + "\n"


def _around_questions(source: str, before: str = "", after: str = "") -> str:
    tree = parse(source, "solution")
    for block in _blocks(tree):
        for number, node in reversed([*enumerate(block)]):
            if isinstance(node, ast.Assign | ast.Return) and "input(" in ast.unparse(node):
                block[number : number + 1] = [*ast.parse(before).body, node, *ast.parse(after).body]
    return ast.unparse(tree) + "\n"


def _inside(source: str, loop: str) -> str:
    tree, outer = parse(source, "solution"), ast.parse(loop)
    body, start = _main_part(tree)
    [block] = [block for block in _blocks(outer) if ast.unparse(block[0]) == "..."]
    block[:1], body[start:] = body[start:] or block[:1], outer.body
    return ast.unparse(tree) + "\n"


def _blocks(tree: ast.Module) -> list[list[ast.stmt]]:
    parts = (getattr(node, part, None) for node in ast.walk(tree) for part in ("body", "orelse"))
    return [part for part in parts if isinstance(part, list) and part]


def _with_other_prompts(source: str, words: Sequence[str]) -> str:
    """A prompt that has a value, a graded word or the choices in it is only added to."""
    tree = parse(source, "solution")
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "input":
            old = node.args[0] if node.args else ast.Constant("")
            text = old.value if isinstance(old, ast.Constant) else None
            if (
                isinstance(text, str)
                and not offered_replies(text)
                and not any(w in text for w in words)
            ):
                node.args = [ast.Constant(_PROMPT)]
            else:
                node.args = [ast.JoinedStr([ast.FormattedValue(old, -1), ast.Constant("\n> ")])]
    return ast.unparse(tree) + "\n"


def _commented(source: str, words: Sequence[str]) -> str:
    tree = parse(source, "solution")
    starts = {node.lineno for node in ast.walk(tree) if isinstance(node, ast.stmt)}
    comment = f"\n# Step {{}}: input() and print(), perhaps of {' or '.join(words) or 'a result'}\n"
    lines = enumerate(source.split("\n"), 1)
    return "\n".join(comment.format(number) * (number in starts) + line for number, line in lines)
