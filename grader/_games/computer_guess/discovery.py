"""Working out a program's dialogue by experiment."""

import re
from collections.abc import Iterator
from itertools import combinations, permutations, product

from grader._games.computer_guess import english
from grader._games.computer_guess.candidates import (
    NONSENSE,
    USUAL,
    all_literals,
    offered,
    ranked,
    words,
)
from grader._games.computer_guess.dialogue import Dialogue, Reply
from grader._games.computer_guess.guesses import Number, Reader, values_on
from grader._games.computer_guess.talk import State

MAX_QUESTIONS = 3  # in one turn
MAX_BRANCHES = 4
PATHS = ["".join(path) for length in range(4) for path in product("ab", repeat=length)]


def entries_for(state: State, first: State, thorough: bool) -> list[str]:
    """What to try at a question. The replies may have been explained only once, at the start."""
    text = state.text if state is first else f"{state.text}\n{first.text}"
    likely = ranked(text, state.talk.literals)
    if not thorough:
        return likely[:12]
    others = [*USUAL, *all_literals(state.talk.program._nodes)[:60], *words(text)]
    return list(dict.fromkeys([*likely[:40], *others]))


def outcomes(state: State, entries: list[str]) -> dict[str, State]:
    """Where the entries lead: only the likeliest entry for each different outcome."""
    state.talk.prepare((*state.inputs, entry) for entry in entries)
    distinct: dict[object, tuple[str, State]] = {}
    for entry in entries:
        after = state.then(entry)
        echo = re.compile(rf"(?<!\w){re.escape(entry)}(?!\w)", re.I)
        plain = after.look == state.then(NONSENSE).look
        text = (
            ""
            if plain or echo.sub(NONSENSE, after.text, 1) == state.then(NONSENSE).text
            else after.text
        )
        distinct.setdefault((text, after.site), (entry, after))
    return dict(distinct.values())


def turns(first: State, a: Reply, b: Reply) -> dict[str, State]:
    """The states after up to three of the two replies, by path."""
    reply = {"a": a, "b": b}
    first.talk.prepare(
        first.inputs + sum((reply[step] for step in path), ()) for path in PATHS[-8:]
    )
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


def _agreement(first: State, down: Reply, up: Reply) -> float:
    """How often `down` lowers the guess and `up` raises it. Both must do so on the first turn."""
    guesses = read_turns(first, down, up)[1]
    moved = {
        path: guess < before if path[-1] == "a" else guess > before
        for path, guess in guesses.items()
        if path and guess is not None and (before := guesses[path[:-1]]) is not None
    }
    convincing = moved.get("a") and moved.get("b") and len(moved) >= 8
    return sum(moved.values()) / len(moved) if convincing else 0


def _moves(first: State, reply: Reply) -> bool:
    """Whether the reply brings a new number, turn after turn, and needs all of its lines to do so."""
    once = first.then(*reply)
    seen = values_on(first.text)
    if not once.waiting or values_on(once.text) <= seen:
        return False
    twice = once.then(*reply)
    if len(reply) > 1 and once.then(*reply[1:]).look == twice.look:
        return False
    return not twice.waiting or not values_on(twice.text) <= seen | values_on(once.text)


def _levels(first: State, thorough: bool) -> Iterator[dict[Reply, State]]:
    """The replies of one line, then of two and of three, that lead somewhere new."""
    frontier: dict[Reply, State] = {(): first}
    seen: set[object] = set()
    for _ in range(MAX_QUESTIONS):
        level = {
            (*reply, entry): after
            for reply, state in frontier.items()
            for entry, after in outcomes(state, entries_for(state, first, thorough)).items()
            if after.look not in seen and not seen.add(after.look)  # type: ignore[func-returns-value]
        }
        yield level
        onward = [
            (r, s)
            for r, s in level.items()
            if s.waiting and (s.site, s.prompt) != (first.site, first.prompt)
        ]
        onward.sort(
            key=lambda pair: (pair[1].site == first.site, pair[1].look == first.then(NONSENSE).look)
        )
        frontier = dict(onward[:MAX_BRANCHES])


def by_experiment(first: State, thorough: bool) -> Dialogue | None:
    """The dialogue of a program whose two directions both work."""
    moves: list[Reply] = []
    for level in _levels(first, thorough):
        moves += [reply for reply in level if _moves(first, reply)][:5]
        pairs = [pair for pair in permutations(moves, 2) if pair[0] in level or pair[1] in level]
        scores = {pair: _agreement(first, *pair) for pair in pairs}
        best = max(scores, key=lambda pair: scores[pair], default=None)
        if best and scores[best] >= 0.75:
            return _with_right(first, *_as_offered(first, *best), thorough)
    return None


def _as_offered(first: State, high: Reply, low: Reply) -> tuple[Reply, Reply]:
    """Where an `else` takes anything for a direction, prefer the reply that the prompt gives it."""
    replies = {"high": high, "low": low}
    for (direction, reply), rival in zip(replies.items(), (low, high), strict=True):
        question = first.then(*reply[:-1])
        if question.then(NONSENSE).look == question.then(reply[-1]).look:
            same = [
                entry
                for entry in entries_for(question, first, False)
                if question.then(entry).look == question.then(NONSENSE).look
            ]
            named = [
                e for e in same if english.meaning(e, rival[-1], question.text + "\n" + first.text)
            ]
            replies[direction] = (*reply[:-1], (named or [reply[-1]])[0])
    return replies["high"], replies["low"]


def by_wording(first: State) -> Dialogue | None:
    """The dialogue of a program in which a direction is broken, so that experiment cannot confirm it."""
    questions = {(): first}
    for level in _levels(first, False):
        questions |= {
            r: s
            for r, s in level.items()
            if s.waiting and len(r) < MAX_QUESTIONS and not _moves(first, r)
        }
    known = {literal.lower() for literal in first.talk.literals}
    for before, question in questions.items():
        entries = [
            e for e in entries_for(question, first, False) if not _ends_well(question.then(e))
        ]
        text = question.text if before else first.text
        for one, other in combinations(
            [
                e
                for e in entries
                if e.lower() in {o.lower() for o in offered(text)} or e.lower() in known
            ],
            2,
        ):
            readings = [english.meaning(one, other, text), english.meaning(other, one, text)]
            if None in readings or readings[0].direction == readings[1].direction:  # type: ignore[union-attr]
                continue
            if readings[0].direction == "low":  # type: ignore[union-attr]
                one, other = other, one
            high, low = (*before, one), (*before, other)
            if _moves(first, high) or _moves(first, low) or {one.lower(), other.lower()} <= known:
                return _with_right(first, high, low, True)
    return _one_works(first, questions, known)


def _one_works(first: State, questions: dict[Reply, State], known: set[str]) -> Dialogue | None:
    """With no wording to go by: one reply works, and the code knows just one more."""
    for before, question in questions.items():
        entries = [e for e in entries_for(question, first, False) if e.lower() in known]
        accepted = {
            (*before, entry): after
            for entry, after in outcomes(question, entries).items()
            if after.look != question.then(NONSENSE).look and not _ends_well(after)
        }
        working = [reply for reply in accepted if _moves(first, reply)]
        if len(accepted) == 2 and len(working) == 1:
            (other,) = set(accepted) - set(working)
            guesses = read_turns(first, working[0], other)[1]
            start, then = guesses.get(""), guesses.get("a")
            if start is not None and then is not None and start != then:
                pair = (working[0], other) if then < start else (other, working[0])
                return _with_right(first, *pair, True)
    return None


def _ends_well(state: State) -> bool:
    return not state.waiting and not state.crashed


def _with_right(first: State, high: Reply, low: Reply, thorough: bool) -> Dialogue | None:
    """Of the replies left over, the one that most looks like "you are right"."""
    prefixes = sorted({reply[:n] for reply in (high, low) for n in range(len(reply))}, key=len)
    in_play = {state.site for state in turns(first, high, low).values()}
    in_play |= {first.then(*prefix).site for prefix in prefixes}
    taken = [first.then(*reply[:n]).look for reply in (high, low) for n in range(1, len(reply) + 1)]
    options: list[tuple[tuple[bool, ...], Reply]] = []
    for prefix in prefixes:
        question = first.then(*prefix)
        entries = entries_for(question, first, thorough)
        question.talk.prepare((*question.inputs, entry) for entry in entries)
        accepted = outcomes(question, [NONSENSE, *entries])
        for entry in entries:
            after, reply = question.then(entry), (*prefix, entry)
            own = entry in accepted or (
                after.look != question.then(NONSENSE).look and not after.waiting
            )
            affirms = bool(english.AFFIRMS.fullmatch(entry) or entry == "=")
            named = affirms and entry in offered(question.text + "\n" + first.text) and not prefix
            if any(r[: len(reply)] == reply for r in (high, low)) or (
                after.look in taken and not named
            ):
                continue
            if own or named or _ends_well(after):
                over = not after.waiting or after.site not in in_play
                wins = bool(english.COMPUTER_WINS.search(after.text))
                traits = (
                    not english.QUITS.fullmatch(entry),
                    own and wins,
                    own and over,
                    wins,
                    affirms,
                    over,
                )
                options.append(((*traits, not after.crashed), reply))
    if not options:
        return None if thorough else _with_right(first, high, low, True)
    return Dialogue(first.inputs, max(options, key=lambda option: option[0])[1], high, low)
