"""Getting through the questions before the first guess."""

import re
from collections.abc import Iterator

from grader import cannot_tell
from grader._games.computer_guess.candidates import NONSENSE, offered, ranked
from grader._games.computer_guess.dialogue import EXAMPLE, Dialogue
from grader._games.computer_guess.discovery import (
    by_experiment,
    by_wording,
    entries_for,
    read_turns,
)
from grader._games.computer_guess.guesses import values_on
from grader._games.computer_guess.talk import State, Talk
from grader._grading.verdicts import Failure, expect_no_accident

MAX_OPENING = 6
MAX_STATES = 14
SEEDS = 4
FAIR_FIRST_GUESSES = range(37, 65)  # from which 7 guesses reach all of 1..100
SECRET = re.compile(
    r"\b(enter|type|input|what(?:'s| is)|tell me|give me|choose|pick)\b(?! enter).*\b(secret|(your|a) number)",
    re.I,
)
ASKS_FOR = [
    (re.compile(r"\bname\b", re.I), "Sam"),
    (re.compile(r"\b(how many|number of) (guesses|tries|attempts|turns)", re.I), "7"),
    (re.compile(r"\b(highest|largest|biggest|upper|max\w*|top|up to)\b", re.I), "100"),
    (
        re.compile(
            r"\b(lowest|smallest|(lower|low) (bound|limit|end)|min\w*|bottom|start\w*)\b", re.I
        ),
        "1",
    ),
    (re.compile(r"\bready\b", re.I), "y"),
]


def _takes_only_numbers(state: State) -> bool:
    word, number = state.then(NONSENSE), state.then("37")
    return (
        not number.crashed
        and number.site != word.site
        and number.look != word.look
        and (word.crashed or word.then(NONSENSE).site == word.site)
    )


def _ways_on(state: State) -> list[State]:
    """Where each plausible answer to an opening question leads, the likeliest first."""
    worded = [answer for pattern, answer in ASKS_FOR if pattern.search(state.prompt)]
    if _takes_only_numbers(state):
        usual = ["100", "7", "1"] if "1" in state.inputs else ["1", "100", "7"]
        return [state.then(entry) for entry in worded[:1] or usual]
    entries = [*worded, "y", "yes", *ranked(state.text, state.talk.literals)[:8], "Sam", "1", ""]
    refusal = state.then(NONSENSE)
    ways: dict[object, State] = {}
    for entry in entries:
        after = state.then(entry)
        stays = after.site == state.site and after.prompt == state.prompt
        refused = after.site == refusal.site and refusal.then(NONSENSE).site == refusal.site != ()
        if (
            (after.waiting or after.crashed)
            and not stays
            and not (
                refused
                and after.look == refusal.look
                and refusal.then("y").look == after.then("y").look
                and any(state.then(e).site != refusal.site for e in entries)
            )
        ):
            ways.setdefault((after.site, frozenset(values_on(after.text))), after)
    return list(ways.values())[:3]


def _openings(state: State) -> Iterator[State]:
    """Each state that could be the first guess, depth first."""
    if state.waiting and len(state.inputs) <= MAX_OPENING:
        if SECRET.search(state.prompt) and _takes_only_numbers(state):
            message = (
                "The program asks for the secret, so it is not the game that the handout describes."
            )
            cannot_tell(message, state.game)
        yield state
        for after in _ways_on(state):
            yield from _openings(after)


def _first_guesses(talk: Talk) -> Iterator[State]:
    for _, state in zip(range(MAX_STATES), _openings(talk.at(())), strict=False):
        if values_on(state.text):
            yield state


def _plays_1_to_100(talk: Talk, dialogue: Dialogue) -> bool:
    """A menu or a question about limits may have been answered so that the range is another."""
    if not any(entry.isdigit() for entry in dialogue.start) or dialogue.start[-2:] == ("1", "100"):
        return True
    first = talk.at(()).then(*dialogue.start)
    guess = read_turns(first, dialogue.high, dialogue.low)[1][""]
    return (
        guess in FAIR_FIRST_GUESSES or {1, 100} <= values_on(first.text) or "100" in dialogue.start
    )


def discover(talk: Talk) -> Dialogue:
    """Raises a verdict if the program cannot be played."""
    talks = [talk]
    for thorough in (False, True):
        for attempt in talks:
            for state in _first_guesses(attempt):
                dialogue = by_experiment(state, thorough)
                if dialogue and _plays_1_to_100(attempt, dialogue):
                    return dialogue
                if state.played._outcome.extra.random and len(talks) == 1:
                    # A random first guess near an end leaves too few turns to learn from.
                    talks += [talk.reseeded(seed) for seed in range(1, SEEDS)]
    for state in _first_guesses(talk):
        if (dialogue := by_wording(state)) and _plays_1_to_100(talk, dialogue):
            return dialogue
    raise _why_not(talk)


def _why_not(talk: Talk) -> Exception:
    state = talk.at(())
    for _ in range(MAX_OPENING):
        ways = _ways_on(state) if state.waiting else []
        if not ways:
            break
        state = ways[0]
    first = talk.at(())
    for question in (first.then(*state.inputs[:length]) for length in range(len(state.inputs) + 1)):
        expect_no_accident(question.game) if not question.inputs else None
        if question.waiting:
            _expect_some_answer_to_work(question)
    cannot_tell(
        "The grader could not work out how to answer this program; its attempt is shown. If the game"
        f" works, say what to type in a comment such as `{EXAMPLE}`.",
        state.game,
    )


def _expect_some_answer_to_work(question: State) -> None:
    entries = entries_for(question, question, True)
    question.talk.prepare((*question.inputs, entry) for entry in entries)
    options = [entry for entry in offered(question.text) if entry in question.talk.literals]
    if all(question.then(entry).crashed for entry in [*entries, "37"]):
        expect_no_accident(question.then((options or ["1"])[0]).game)
    refusal = question.then(NONSENSE)
    again = refusal.waiting and refusal.then(NONSENSE).look == refusal.look
    if len(options) > 1 and again and all(question.then(e).look == refusal.look for e in entries):
        raise Failure(
            f"The program keeps asking, even when it gets `{options[0]}`, which it offers.",
            question.then(options[0]).game,
            hint="Can the condition that asks again ever be false? Look at `and` against `or`.",
            line=refusal.played._line,
            root=True,
        )
