"""Working out which replies mean right, too high and too low."""

from itertools import permutations

from grader._games.computer_guess import english, prompts
from grader._games.computer_guess.dialogue import Dialogue, Reply
from grader._games.computer_guess.probing import (
    MAX_QUESTIONS,
    entries_for,
    levels,
    like_nonsense,
    moves,
    outcomes,
    read_turns,
    turns,
)
from grader._games.computer_guess.talk import State
from grader._play.replies import NONSENSE, offered_replies

CONVINCING = 0.75


def by_experiment(first: State, thorough: bool) -> Dialogue | None:
    """The dialogue of a program whose two directions both work."""
    movers: list[Reply] = []
    for level in levels(first, thorough):
        movers += [reply for reply in level if moves(first, reply)][:5]
        pairs = [pair for pair in permutations(movers, 2) if pair[0] in level or pair[1] in level]
        scores = {pair: _agreement(first, *pair) for pair in pairs}
        best = max(scores, key=lambda pair: scores[pair], default=None)
        if best and scores[best] >= CONVINCING:
            high, low = best
            return _with_right(first, _as_offered(first, high, low), _as_offered(first, low, high))
    return None


def _agreement(first: State, down: Reply, up: Reply) -> float:
    """How often `down` lowers the guess and `up` raises it. Both must do so on the first turn."""
    guesses = read_turns(first, down, up)[1]
    moved = {
        path: guess < before if path[-1] == "a" else guess > before
        for path, guess in guesses.items()
        if path and guess is not None and (before := guesses[path[:-1]]) is not None
    }
    enough = moved.get("a") and moved.get("b") and len(moved) >= 8
    return sum(moved.values()) / len(moved) if enough else 0


def _as_offered(first: State, reply: Reply, rival: Reply) -> Reply:
    """Where an `else` takes anything for a direction, prefer the entry that the prompt gives it."""
    question = first.then(*reply[:-1])
    if like_nonsense(question, reply[-1]):
        for entry in entries_for(question, first):
            text = f"{first.text}\n{question.text}"
            if like_nonsense(question, entry) and prompts.meaning(entry, rival[-1], text):
                return (*reply[:-1], entry)
    return reply


def by_wording(first: State) -> Dialogue | None:
    """The dialogue of a program with a broken direction, which experiment cannot confirm."""
    replies = [reply for level in levels(first, False) for reply in level]
    asking = [r for r in replies if first.then(*r).waiting and not moves(first, r)]
    questions = [(), *(reply for reply in asking if len(reply) < MAX_QUESTIONS)]
    for find in (_as_worded, _one_works):
        for before in questions:
            if pair := find(first, before):
                return _with_right(first, *pair)
    return None


def _known(state: State, entry: str) -> bool:
    return entry.lower() in {literal.lower() for literal in state.talk.literals}


def _as_worded(first: State, before: Reply) -> tuple[Reply, Reply] | None:
    question = first.then(*before)
    text = question.text if before else "\n".join(first.game.screens)
    options = {option.lower() for option in offered_replies(text)}
    entries = [e for e in entries_for(question, first) if e.lower() in options or _known(first, e)]
    for one, other in permutations(sorted(entries, key=lambda e: _ends_well(question.then(e))), 2):
        down, up = prompts.meaning(one, other, text), prompts.meaning(other, one, text)
        if down and up and (down.direction, up.direction) == ("high", "low"):
            high, low = (*before, one), (*before, other)
            in_the_code = _known(first, one) and _known(first, other)
            if in_the_code or moves(first, high) or moves(first, low):
                return high, low
    return None


def _one_works(first: State, before: Reply) -> tuple[Reply, Reply] | None:
    """With no wording to go by: one reply works, and the code knows just one more."""
    question = first.then(*before)
    entries = [entry for entry in entries_for(question, first) if _known(first, entry)]
    accepted = [
        (*before, entry)
        for entry, after in outcomes(question, entries).items()
        if not like_nonsense(question, entry) and not _ends_well(after)
    ]
    if len(accepted) != 2 or sum(moves(first, reply) for reply in accepted) != 1:
        return None
    broken, working = sorted(accepted, key=lambda reply: moves(first, reply))
    guesses = read_turns(first, working, broken)[1]
    then, later = guesses.get("a"), guesses.get("aa")
    if then is None or later is None or then == later:
        return None
    return (working, broken) if later < then else (broken, working)


def _ends_well(state: State) -> bool:
    return not state.waiting and not state.crashed


def _with_right(first: State, high: Reply, low: Reply) -> Dialogue | None:
    """Of the replies left over, the one that most looks like "you are right"."""
    prefixes = sorted({reply[:n] for reply in (high, low) for n in range(len(reply))})
    steps = [reply[:n] for reply in (high, low) for n in range(1, len(reply) + 1)]
    in_play = {state.site for state in turns(first, high, low).values()}
    in_play |= {first.then(*prefix, *more).site for prefix in prefixes for more in ([], [NONSENSE])}
    taken = [first.then(*step).look for step in steps]
    options = offered_replies("\n".join(first.game.screens))

    def likeness(prefix: Reply, entry: str) -> tuple[bool, ...] | None:
        question = first.then(*prefix)
        after = question.then(entry)
        affirms = bool(english.AFFIRMS.fullmatch(entry)) or entry == "="
        distinct = after.look not in taken and not like_nonsense(question, entry)
        named = affirms and entry in options and not prefix  # even if it is broken
        if (*prefix, entry) in steps or not (distinct or named or _ends_well(after)):
            return None
        over = not after.waiting or after.site not in in_play
        wins = bool(english.COMPUTER_WINS.search(after.text))
        return not english.QUITS.fullmatch(entry), wins, affirms, over, distinct, not after.crashed

    for thorough in (False, True):
        found: dict[Reply, tuple[bool, ...]] = {}
        for prefix in prefixes:
            entries = entries_for(first.then(*prefix), first, thorough)
            first.talk.prepare((*first.inputs, *prefix, entry) for entry in entries)
            found |= {(*prefix, e): traits for e in entries if (traits := likeness(prefix, e))}
        if found:
            return Dialogue(first.inputs, max(found, key=lambda reply: found[reply]), high, low)
    return None
