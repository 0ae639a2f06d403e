"""Getting through the questions before the first guess, and so to the whole dialogue."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NoReturn

from grader import cannot_tell
from grader._games.computer_guess.calls import expect_answers_to_be_returned
from grader._games.computer_guess.dialogue import EXAMPLE, Dialogue
from grader._games.computer_guess.discovery import by_experiment, by_wording
from grader._games.computer_guess.guesses import values_on
from grader._games.computer_guess.probing import entries_for, like_nonsense, read_turns
from grader._games.computer_guess.talk import State, Talk
from grader._play.replies import NONSENSE, offered_replies, ranked
from grader._play.verdicts import Failure
from grader._run.screens import wording as template

MAX_OPENING = 6
MAX_STATES = 14
SEEDS = 4
FAIR_FIRST_GUESSES = range(37, 65)  # from which 7 guesses reach all of 1..100
SECRET = re.compile(
    r"\b(enter|type|input|what('s| is)|tell me|give me|choose|pick)\b.*\b(secret|(your|a) number)",
    re.I,
)
ASKS_FOR = {
    r"\bname\b": "Sam",
    r"\b(how many|number of) (guesses|tries|attempts|turns)": "7",
    r"\b(highest|largest|biggest|upper|max\w*|top|up to)\b": "100",
    r"\b(lowest|smallest|(lower|low) (bound|limit|end)|min\w*|bottom)\b": "1",
    r"\bready\b": "y",
}


def _asks_again(state: State, entry: str) -> bool:
    """Whether the entry is refused: it leads where nonsense does, and nonsense gets no further."""
    refusal = state.then(NONSENSE)
    return like_nonsense(state, entry) and refusal.then(NONSENSE).site == refusal.site


def _takes_only_numbers(state: State) -> bool:
    word, number = state.then(NONSENSE), state.then("37")
    refuses_words = word.crashed or (word.waiting and _asks_again(state, NONSENSE))
    return refuses_words and not number.crashed and number.site not in (word.site, state.site)


def _ways_on(state: State) -> list[State]:
    """Where each plausible answer to an opening question leads, the likeliest first."""
    worded = [entry for words, entry in ASKS_FOR.items() if re.search(words, state.prompt, re.I)]
    if _takes_only_numbers(state):
        usual = ["100", "7", "1"] if "1" in state.inputs else ["1", "100", "7"]
        return [state.then(entry) for entry in worded[:1] or usual]
    entries = [*worded, "y", "yes", *ranked(state.text, state.talk.literals)[:8], "Sam", "1", ""]
    entries += ["1 100", "1-100", "1,100"]
    accepted = [entry for entry in entries if not _asks_again(state, entry)]
    ways: dict[object, State] = {}
    # A name is accepted whatever it is, and the question after it may be the one that stays.
    for after in map(state.then, [*accepted, *worded, "Sam"]):
        if after.crashed or (after.waiting and after.prompt != state.prompt):
            ways.setdefault((after.site, frozenset(values_on(after.text) - {1})), after)
    return sorted(ways.values(), key=lambda after: after.crashed)[:3]


def _openings(state: State) -> Iterator[State]:
    if state.waiting and len(state.inputs) <= MAX_OPENING:
        if SECRET.search(state.prompt) and _takes_only_numbers(state):
            message = "The program asks for the secret, so it is not the handout's game."
            cannot_tell(message, state.game)
        yield state
        for after in _ways_on(state):
            yield from _openings(after)


def _first_guesses(talk: Talk) -> Iterator[State]:
    """Each state that could be the first guess, depth first."""
    return (s for s in islice(_openings(talk.at(())), MAX_STATES) if values_on(s.text))


def _plays_1_to_100(first: State, dialogue: Dialogue) -> bool:
    """An opening answer may have chosen another range, or have been a reply to a real guess."""
    opening = [first.talk.at(first.inputs[:n]) for n in range(len(first.inputs))]
    if any((s.site, template(s.prompt)) == (first.site, template(first.prompt)) for s in opening):
        return False
    choices = [_ways_on(state) for state in opening]
    free = all(len({frozenset(values_on(way.text)) for way in ways}) <= 1 for ways in choices)
    guess = read_turns(first, dialogue.high, dialogue.low)[1][""]
    limits = re.findall(r"\d+", " ".join(first.inputs))[-2:] in (["100"], ["1", "100"])
    return free or limits or guess in FAIR_FIRST_GUESSES


def discover(talk: Talk) -> tuple[Talk, Dialogue]:
    """The dialogue, and the talk in which it was found. Raises a verdict if there is none."""
    talks = [talk]
    for thorough in (False, True):
        for attempt in talks:
            for state in _first_guesses(attempt):
                dialogue = by_experiment(state, thorough)
                if dialogue and _plays_1_to_100(state, dialogue):
                    return attempt, dialogue
            if attempt.is_random and len(talks) == 1:
                # A random first guess near an end leaves too few turns to learn from.
                talks += [talk.reseeded(seed) for seed in range(1, SEEDS)]
    expect_answers_to_be_returned(talk)
    for state in _first_guesses(talk):
        if (dialogue := by_wording(state)) and _plays_1_to_100(state, dialogue):
            return talk, dialogue
    _say_why_not(talk.at(()))


def _say_why_not(state: State) -> NoReturn:
    while state.waiting and len(state.inputs) < MAX_OPENING:
        _expect_some_answer_to_work(state)
        ways = _ways_on(state)
        if not ways:
            break
        state = ways[0]
    cannot_tell(
        "The grader could not work out how to answer this program: its attempt is shown. If the"
        f" game works, say what to type in a comment such as `{EXAMPLE}`.",
        state.game,
    )


def _expect_some_answer_to_work(question: State) -> None:
    entries = [*entries_for(question, question, True), "37", "100"]
    options = [entry for entry in offered_replies(question.text) if entry in question.talk.literals]
    crashes = [entry for entry in [*options, "1", *entries] if question.then(entry).crashed]
    if crashes and all(entry in crashes or _asks_again(question, entry) for entry in entries):
        question.then(crashes[0]).game.expect_no_crash()
    refused = question.then(NONSENSE).waiting and all(_asks_again(question, e) for e in entries)
    if (
        len(options) > 1
        and refused
        and not values_on(question.then(NONSENSE).text) - values_on(question.text)
    ):
        raise Failure(
            f"The program keeps asking, even when it gets `{options[0]}`, which it offers.",
            question.then(options[0]).game,
            hint="Can the condition that asks again ever be false? Look at `and` against `or`.",
            line=question.then(options[0]).played.line,
            root=True,
        )
