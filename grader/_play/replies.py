"""What might be worth typing: taken from the source's literals and from the prompts."""

import ast
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

USUAL = ["y", "n", "yes", "no", "h", "l", "c", "1", "2", "3", "0", "<", ">", "=", "+", "-"]
LONGEST = 24  # but for a text that the code compares with, which may be a sentence
LONGEST_COMPARED = 60
_OPTION = re.compile(
    r"[(\[<{]\s*([^\W\d]{1,12}|\d+|[^\w\s]{1,2})\s*[)\]>}]"  # (h)
    r"|(?<!\w)['\"`\u2018\u201c]([^'\"`\n]{1,20})['\"`\u2019\u201d](?!\w)"  # 'too high'
    r"|(?<![\w'])(-\d|\w|[<>=+*-])(?=\s*(?:[=:).]|-|if\b|for\b|when\b)\s*\w)"  # h = too high
    r"|\b(?:type|enter|press|say|answer)\s+"
    r"(?!['\"`\u2018\u201c]|(?:the|your|either|enter|to|when|if)\b|an? (?!if|for|when|to|or)\w)"
    r"(\w+|[^\w\s])",
    re.I,
)
_RULE = re.compile(r"[-=*+<>~#_]{3,}")  # as round a title
_WORD_AND_NUMBER = re.compile(r"^\W*(?!or\b)[^\W\d]+ \d+\W*$")
_LIST = re.compile(r"[(\[]([^()\[\]\n]*[/,|][^()\[\]\n]*)[)\]]|(\S+(?:\s?/\s?\S+)+)")


def _unique(entries: Iterable[str], longest: int = LONGEST) -> list[str]:
    return [
        e
        for e in dict.fromkeys(entries)
        if 0 < len(e) <= longest and "\n" not in e and "\x1b" not in e
    ]


def offered_replies(text: str) -> list[str]:
    """The replies that a screen sets out as options."""
    return list(_offered(text))


@lru_cache(maxsize=256)
def _offered(text: str) -> list[str]:
    text = _RULE.sub(" ", text)
    found = [(m.start(), next(filter(None, m.groups()))) for m in _OPTION.finditer(text)]
    for listing in _LIST.finditer(text):
        parts = re.split(r"[/,|]|\bor\b", listing[1] or listing[2])
        if not any(map(_WORD_AND_NUMBER.search, parts)):  # as in "(CS 101, lab 3)"
            found += [(listing.start(), part.strip(" ?:.'\"()[]")) for part in parts]
    return _unique(entry for _, entry in sorted(found, key=lambda pair: pair[0]))


def words(text: str) -> list[str]:
    found = re.findall(r"[^\W\d_]+|\b\d\b|[<>=+*-]", text)[-40:]
    return _unique([*reversed(found), *(word.lower() for word in found)])


def _literals(nodes: Iterable[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif isinstance(node, ast.Constant) and type(node.value) is int and 0 <= node.value <= 3:
            yield str(node.value)
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
            yield from (f"-{text}" for text in _literals([node.operand]))
        elif isinstance(node, ast.Tuple | ast.List | ast.Set):
            yield from _literals(node.elts)
        elif isinstance(node, ast.BoolOp):
            yield from _literals(node.values)


def compared(nodes: Sequence[ast.AST]) -> list[str]:
    """The literals that the code tests for, or keeps as if it would."""
    tested: list[str] = []
    kept: list[str] = []
    for node in nodes:
        if isinstance(node, ast.Compare):
            values = list(_literals([node.left, *node.comparators]))
            if isinstance(node.ops[0], ast.In | ast.NotIn) and isinstance(
                node.comparators[0], ast.Constant
            ):
                tested += [letter for value in values if len(value) <= 6 for letter in value]
            tested += values
        elif isinstance(node, ast.MatchValue | ast.Assign):
            kept += _literals([node.value])
        elif isinstance(node, ast.Dict):
            kept += _literals(key for key in node.keys if key)
        elif isinstance(node, ast.Call) and getattr(node.func, "id", "") not in (
            "print",
            "input",
            "range",
        ):
            kept += _literals(node.args)
    return _unique(
        [*tested, *(text for text in kept if re.fullmatch(r"\w+( \w+)?|[<>=+*-]", text))],
        LONGEST_COMPARED,
    )


def all_literals(nodes: Sequence[ast.AST]) -> list[str]:
    texts = [text for text in _literals(nodes) if len(text) <= LONGEST]
    return _unique([*texts, *(part for text in texts for part in re.split(r"[\s/,|]+", text))])


def ranked(text: str, literals: Sequence[str]) -> list[str]:
    """The likely replies to a screen: first those that it offers and the code knows."""
    options, known = (
        offered_replies(text),
        {literal.lower(): literal for literal in reversed(literals)},
    )
    both = [known[option.lower()] for option in options if option.lower() in known]
    mentioned = [s for s in literals if re.search(rf"(?<!\w){re.escape(s)}(?!\w)", text, re.I)]
    return _unique(
        [*both, *mentioned, *options, *(option.lower() for option in options), *literals],
        LONGEST_COMPARED,
    )
