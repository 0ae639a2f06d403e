"""A game as it looked on screen, with what was typed and where it went wrong."""

import html
import re
from collections.abc import Callable
from textwrap import indent

from markupsafe import Markup

from grader._classroom.pages.markup import escaped
from grader._data.results import Evidence, Turn

# Only a runaway program comes near these.
MAX_TURNS = 120
MAX_SHOWN = 4000  # characters in one turn

_BLANK_LINES = re.compile(r"(?:^[ \t]*\n){4,}", re.MULTILINE)
_AS_TEXT: dict[str, str | Callable[[re.Match[str]], str]] = {
    r"<kbd>(.*?)</kbd>": r"[[\1]]",
    r'<em class="fold">(.*?)</em>': r"(\1)\n",
    r"<mark[^>]*>": "(it goes wrong here:)\n",
    r"<pre[^>]*>(.*?)</pre>": lambda screen: f":\n{indent(screen[1].strip(), '  | ', bool)}\n",
    r"</p>": "\n",
    r"<[^>]*>": "",
}


def game_html(game: Evidence) -> Markup:
    """The screen, under what it takes to play the game again, and beside what was expected."""
    facts = []
    if game.function:
        call = f"{game.function}({', '.join(map(repr, game.arguments))})"
        facts.append(f"Called <code>{escaped(call)}</code>")
    if game.returned is not None:
        facts.append(f"It returned <code>{escaped(game.returned)}</code>")
    if game.secret is not None:
        facts.append(f"The secret was <code>{game.secret}</code>")
    if given := game.setup and game.setup.facts():
        facts.append(escaped(f"In this game, {'; '.join(given).replace('`', '')}"))
    screens = []
    if game.expected is not None or any(t.shown or t.typed is not None for t in game.turns):
        screens.append(("What the program did", _screen(game.turns, game.wrong_turn)))
    if game.expected is not None:
        screens.append(("What was expected", _screen(game.expected, None)))
    figures = "".join(
        f'<figure><figcaption>{caption}</figcaption><pre class="screen">{screen}</pre></figure>'
        for caption, screen in screens
    )
    about = f'<p class="facts">{". ".join(facts)}.</p>' if facts else ""
    return Markup(f'<div class="game">{about}<div class="screens">{figures}</div></div>')


def game_text(game: Evidence) -> str:
    """The same in plain text, with what was typed in double brackets, as in a transcript."""
    text = str(game_html(game))
    for tags, replacement in _AS_TEXT.items():
        text = re.sub(tags, replacement, text, flags=re.DOTALL)
    return html.unescape(text).strip()


def _screen(turns: list[Turn], wrong_turn: int | None) -> str:
    focus = len(turns) if wrong_turn is None else wrong_turn
    pieces, left_out = [], 0
    for index, turn in enumerate(turns):
        if index >= MAX_TURNS // 2 and abs(index - focus) > MAX_TURNS // 2:
            left_out += 1
            continue
        if left_out:
            pieces.append(_fold(left_out, "turns"))
            left_out = 0
        shown = _shown(turn.shown)
        if index == wrong_turn:
            nothing = '<em class="nothing">nothing was printed</em> '
            shown = (
                f'<mark title="Where it goes wrong">{shown if shown.strip() else nothing}</mark>'
            )
        pieces.append(shown)
        if turn.typed is not None:
            pieces.append(f"<kbd>{escaped(turn.typed)}</kbd>\n")
    return "".join(pieces) + (_fold(left_out, "turns") if left_out else "")


def _shown(text: str) -> str:
    if len(text) > MAX_SHOWN:
        half = MAX_SHOWN // 2
        return (
            _shown(text[:half]) + _fold(len(text) - 2 * half, "characters") + _shown(text[-half:])
        )
    return _BLANK_LINES.sub(lambda run: _fold(run[0].count("\n"), "blank lines"), escaped(text))


def _fold(count: int, what: str) -> str:
    return f'<em class="fold">{count:,} {what}</em>'
