"""Whether a player who types what the prompts offer is understood.

Each reply that the code takes is held against what a player would type in its place: the option
that the prompt sets out, or else the prompt's own word for it.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse
from unicodedata import combining, normalize

from grader import Game, cannot_tell, fail

from .dialogue import Reply, questions_in
from .discovery import Discovery
from .english import AFFIRMS, NO, QUITS, SIZE
from .prompts import mentions, names


def expect_offers_to_work(found: Discovery) -> None:
    hint = "The prompt and the code must name the same replies, capitals included."
    at_first = (
        (question, option)
        for question, working, taken in _questions(found)
        for option in _options_in_doubt(found, question, working, taken)
    )
    for before, option in chain(at_first, _later_spellings(found)):
        if found.like_nonsense(*before, option):
            message = f"The prompt offers `{option}`, but the program does not take it."
            fail(message, found.program.play([*before, option]), hint=hint)
    for entry, message, game in _dead_words(found):
        if not _shows(entry, game.screens[-1]):
            fail(message, game, hint=hint)


def expect_replies_to_be_shown_in_time(found: Discovery) -> None:
    """Last of all, since what a person must decide would hide a sure fault."""
    if found.is_settled:
        return
    for _, message, game in _dead_words(found):
        cannot_tell(f"{message} It says so only after a wrong entry.", game)


def _questions(found: Discovery) -> Iterator[tuple[Reply, set[str], set[str]]]:
    """Each with the lines that answer it, and those of them that fare otherwise than nonsense."""
    for question in questions_in(*(replies := found.dialogue[1:])):
        at = len(question)
        working = {reply[at] for reply in replies if reply[at:] and reply[:at] == question}
        yield question, working, {e for e in working if not found.like_nonsense(*question, e)}


def _options_in_doubt(
    found: Discovery, question: Reply, working: set[str], taken: set[str]
) -> Iterator[str]:
    """Those that the prompt sets out in place of a reply that works."""
    text, prompt = found.explanation(*question), found.after(*question).text
    offered, options = found.offers(text), found.offers(prompt)
    if _lower(taken) - _lower(offered):
        yield from _odd_letter(options, working)
    hidden = {e for e in working if not (mentions(e, text) if e.isdigit() else names(e, text))}
    if len(options) == len(working) and all(map(str.isalpha, options)):
        others = [option for option in options if option.lower() not in _lower(working)]
        set_out = all(re.search(rf"[(\['\"/]{other}[)\]'\"/]", prompt) for other in others)
        if len(others) == len(hidden) and (hidden == working or (set_out and hidden <= taken)):
            yield from others
    respelt = {*map(_bare, taken.difference(offered))}
    # An `else` may rightly take any word for a direction.
    sorts = [AFFIRMS if (e,) == found.dialogue.right else SIZE for e in hidden if taken == working]
    for entry in [*options, *_in_other_capitals(taken, text, prompt)]:
        if _bare(entry) in respelt or any(sort.fullmatch(entry) for sort in sorts):
            yield entry


def _later_spellings(found: Discovery) -> Iterator[tuple[Reply, str]]:
    """Where the second turn has a prompt of its own, which spells a reply otherwise."""
    taken = {reply[0] for reply in found.dialogue[1:] if reply}
    for miss in found.dialogue[2:]:
        if found.after(*miss).asked_at and not found.asks_the_same(miss, ()):
            first, now = (found.offers(found.after(*way).text) for way in ((), miss))
            if len(first) == len(now) and taken <= {*first}:
                pairs = zip(first, now, strict=True)
                yield from ((miss, new) for old, new in pairs if old in taken and new not in first)


def _bare(entry: str) -> str:
    """Without capitals or accents."""
    return "".join(filterfalse(combining, normalize("NFD", entry.lower())))


def _lower(entries: Iterable[str]) -> set[str]:
    return {entry.lower() for entry in entries}


def _odd_letter(options: list[str], working: set[str]) -> list[str]:
    """In a list of one letter for each reply, the only one that is not the code's."""
    letters = [e for e in options if len(e) == 1 and e.isalpha() and not QUITS.fullmatch(e)]
    odd = [letter for letter in letters if letter.lower() not in _lower(working)]
    return odd if len(_lower(odd)) == 1 and len(_lower(letters)) == len(working) else []


def _in_other_capitals(working: set[str], text: str, prompt: str) -> list[str]:
    """How a prompt's sentence spells the replies, where it never spells them as the code does."""
    shown = re.findall(r"(?<=[\w,] )[A-Z]\w+", prompt)  # in capitals, though in mid-sentence
    capitals = [word for word in shown if word.lower() in working - {*re.findall(r"\w+", text)}]
    unshown = [e for e in sorted(working) if e not in text and names(e, prompt) and e[1:]]
    return [*capitals, *map(str.lower, unshown)]


def _dead_words(found: Discovery) -> Iterator[tuple[str, str, Game]]:
    """Where no prompt shows a reply by itself, a player types the words that it is short for."""
    for question, working, taken in _questions(found):
        prompt = "\n".join(found.after(*question).text.strip().split("\n")[-2:])
        for entry in sorted(e for e in taken if not _shows(e, found.explanation(*question))):
            words = _words_for(entry, working, prompt)
            if words and all(found.like_nonsense(*question, e) for e in {*words, *_lower(words)}):
                says = f"The prompt offers `{words[0]}`, but the program takes only `{entry}`."
                yield entry, says, found.program.play([*question, words[0]])


def _words_for(entry: str, working: set[str], prompt: str) -> list[str]:
    """Those that begin with it, or else the one word of size that begins with no other reply."""
    sizes = {size[0]: size[size.lastgroup or 0].lower() for size in SIZE.finditer(prompt)}
    words = sizes | {w[0]: w[0].lower() for sort in (AFFIRMS, NO) for w in sort.finditer(prompt)}
    own = [whole for whole, last in words.items() if last.startswith(entry.lower())]
    spare = [whole for whole, last in sizes.items() if not last.startswith((*_lower(working),))]
    return own or spare * (len(sizes) == 2 and len(spare) == 1)


def _shows(entry: str, text: str) -> bool:
    """`high` is shown by "too high or low", but not by "too high or too low"."""
    sizes = [size for size in SIZE.finditer(text) if size.lastgroup in ("high", "low")]
    if all(size["too"] for size in sizes) and not entry.lower().startswith("too"):
        text = SIZE.sub(lambda size: "" if size["too"] else size[0], text)
    return names(entry, text)
