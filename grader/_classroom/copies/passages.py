"""A program as a set of short passages, which stay the same when a copy is disguised.

Comments, docstrings, layout and parentheses are dropped. A name of the student's own becomes the
distance back to its last use, so `low = guess + 1` keeps its pattern under any renaming. Every run
of `_RUN` tokens within a function is then a passage, with all texts taken as equal. The phrases of
each text are passages of their own, so a copy with new prompts still has its structure in common,
and one with a new structure its prompts. A pattern reads the source, which need not be valid.
"""

import builtins
import keyword
import random
import re
from collections.abc import Iterator

_RUN = 8
_WORDS_IN_A_PHRASE = 3
_FARTHEST = 8  # names back; a name's last use beyond this counts as none
_MOST_CHARS = 100_000

_STRING = (
    r"""(?:"{3}(?:\\.|[^\\])*?(?:"{3}|\Z)|'{3}(?:\\.|[^\\])*?(?:'{3}|\Z)"""
    r"""|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?)"""
)
_TOKEN = re.compile(
    rf"[rbufRBUF]{{0,2}}(?P<text>{_STRING})|(?P<sign>\d[\w.]*|[-+*/%<>=!]+|:)|(?P<name>\w+)"
    r"|(?P<open>[(\[{])|(?P<close>[)\]}])|(?P<end>\n)|#[^\n]*|\\\n",
    re.DOTALL,
)
_KEYWORDS = frozenset(keyword.kwlist)
_NOT_RENAMABLE = frozenset([*dir(builtins), *dir(str), *dir(list), *random.__all__])
_WORD = re.compile(r"\{[^{}]*\}|\\.|([^\W\d_]+)")

Span = tuple[int, int]  # a first and a last line
_Token = tuple[str, str, int]  # its kind, what it says, and its line


def passages(source: str) -> dict[int, Span]:
    """Each passage's hash, which holds only within this process, and where it stands."""
    found: dict[int, Span] = {}
    for tokens in _parts(source[:_MOST_CHARS]):
        shapes, lines = _shapes(tokens), [line for _, _, line in tokens]
        runs = zip(*(shapes[start:] for start in range(_RUN)), strict=False)
        found.update(zip(map(hash, runs), zip(lines, lines[_RUN - 1 :], strict=False), strict=True))
        for kind, text, line in tokens:
            if kind == "text":
                words = list(filter(None, _WORD.findall(text.lower())))
                phrases = zip(*(words[at:] for at in range(_WORDS_IN_A_PHRASE)), strict=False)
                found.update(dict.fromkeys(map(hash, phrases), (line, line + text.count("\n"))))
    return found


def _shapes(tokens: list[_Token]) -> list[str | int]:
    shapes: list[str | int] = []
    last_use: dict[str, int] = {}
    names = 0
    for kind, word, _ in tokens:
        if kind == "name":
            names += 1
            distance = names - last_use.get(word, -_FARTHEST)
            last_use[word] = names
            shapes.append(distance if distance <= _FARTHEST else 0)
        else:
            shapes.append(kind if kind == "text" else word)
    return shapes


def _parts(source: str) -> Iterator[list[_Token]]:
    """Each function, and each stretch between functions, so that their order does not matter."""
    part: list[_Token] = []
    for is_indented, statement in _statements(source):
        if statement[0][1] == "def" or (part and part[0][1] == "def" and not is_indented):
            yield part
            part = []
        part += statement
    yield part


def _statements(source: str) -> Iterator[tuple[bool, list[_Token]]]:
    tokens: list[_Token] = []
    line, depth, start = 1, 0, 0
    for found in _TOKEN.finditer(source + "\n"):
        kind, word = found.lastgroup, found[0]
        if kind == "name":
            is_called = source.startswith("(", found.end())
            is_fixed = word in _KEYWORDS or (is_called and word in _NOT_RENAMABLE)
            tokens.append(("sign" if is_fixed else kind, word, line))
        elif kind == "sign":
            tokens.append((kind, word, line))
        elif kind == "text":
            if tokens and tokens[-1][0] == kind:  # the same text, cut in pieces
                tokens[-1] = (kind, tokens[-1][1] + found[kind], tokens[-1][2])
            else:
                tokens.append((kind, found[kind], line))
        elif kind in ("open", "close"):
            depth += 1 if kind == "open" else -1
            if word in "[{":
                tokens.append(("sign", word, line))
        elif kind == "end" and depth <= 0:
            if len(tokens) > 1 or (tokens and tokens[0][0] != "text"):  # a lone text is a comment
                yield source[start] in " \t", tokens
            tokens, depth, start = [], 0, found.end()
        line += word.count("\n")
    if tokens:
        yield True, tokens
