"""The experiments from which a dialogue is worked out."""

import re
from collections.abc import Iterator
from itertools import product

from grader._games.computer_guess import english
from grader._games.computer_guess.dialogue import Reply
from grader._games.computer_guess.guesses import Number, Reader, has_a_new_number
from grader._games.computer_guess.talk import State
from grader._play.replies import NONSENSE, USUAL, all_literals, ranked, words

MAX_QUESTIONS = 3  # in one turn
MAX_BRANCHES = 4
PATHS = ["".join(path) for length in range(4) for path in product("ab", repeat=length)]


def entries_for(state: State, first: State, thorough: bool = False) -> list[str]:
    """What to try at a question. The replies may have been explained only once, at the start."""
    text = "\n".join(dict.fromkeys([state.text, *reversed(first.game.screens)]))
    likely = ranked(text, state.talk.literals)
    if not thorough:
        return likely[:12]
    others = [*USUAL, *all_literals(state.talk.program.nodes)[:60], *words(text)]
    return list(dict.fromkeys([*likely[:40], *others]))


def like_nonsense(state: State, entry: str) -> bool:
    after, refusal = state.then(entry), state.then(NONSENSE)
    echo = re.compile(re.escape(NONSENSE), re.I)
    return after.site == refusal.site and after.text.lower() in (
        refusal.text.lower(),
        echo.sub(lambda _: entry, refusal.text).lower(),
    )


def outcomes(state: State, entries: list[str]) -> dict[str, State]:
    """Where the entries lead: only the likeliest entry for each different outcome."""
    state.talk.prepare((*state.inputs, entry) for entry in entries)
    distinct: dict[object, str] = {}
    for entry in entries:
        distinct.setdefault(like_nonsense(state, entry) or state.then(entry).look, entry)
    return {entry: state.then(entry) for entry in distinct.values()}


def levels(first: State, thorough: bool) -> Iterator[list[Reply]]:
    """The replies of one line, then of two and of three, that lead somewhere new."""
    frontier: list[Reply] = [()]
    seen: set[object] = set()
    for _ in range(MAX_QUESTIONS):
        level = []
        for reply in frontier:
            state = first.then(*reply)
            for entry, after in outcomes(state, entries_for(state, first, thorough)).items():
                if after.look not in seen:
                    seen.add(after.look)
                    level.append((*reply, entry))
        yield level
        onward = [reply for reply in level if _asks_more(first, reply)]
        # A miss seldom begins with "yes", or with something that nonsense does too.
        onward.sort(key=lambda r: (like_nonsense(first, r[0]), r[0].lower() in english.YES))
        frontier = onward[:MAX_BRANCHES]


def _asks_more(first: State, reply: Reply) -> bool:
    after = first.then(*reply)
    if after.site != first.site:
        return after.waiting
    return after.prompt != first.prompt and not moves(first, reply)


def moves(first: State, reply: Reply) -> bool:
    """Whether the reply brings a new number turn after turn, and needs all its lines to do so."""
    once = first.then(*reply)
    if not once.waiting or not has_a_new_number(once.text, first.text):
        return False
    twice = once.then(*reply)
    if len(reply) > 1 and once.then(*reply[1:]).look == twice.look:
        return False
    return not twice.waiting or has_a_new_number(twice.text, once.text)


def turns(first: State, a: Reply, b: Reply) -> dict[str, State]:
    """The states after up to three of the two replies, by path."""
    reply = {"a": a, "b": b}
    scripts = (sum((reply[step] for step in path), first.inputs) for path in PATHS[-8:])
    first.talk.prepare(scripts)
    states = {"": first}
    for path in PATHS[1:]:
        if path[:-1] in states and (after := states[path[:-1]].then(*reply[path[-1]])).waiting:
            states[path] = after
    return states


def read_turns(first: State, a: Reply, b: Reply) -> tuple[Reader, dict[str, Number | None]]:
    screens = {path: state.text for path, state in turns(first, a, b).items()}
    reader = Reader(screens)
    guesses = {path: reader.guess(text) for path, text in screens.items()}
    if (one := guesses.get("a")) is not None and (other := guesses.get("b")) is not None:
        guesses[""] = reader.guess(first.text, min(one, other), max(one, other))
    return reader, guesses
