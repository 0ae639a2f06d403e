"""Hangman: its checks, in the order in which a student should tackle them."""

from pathlib import Path

from grader import Assignment, Program, check, expect, expect_rules, holds, rule_check, sample_games

from . import hangman_functions as functions
from .hangman_rules import Hangman
from .hangman_samples import sample_texts
from .hangman_screens import sentences


@check(
    "one-character",
    points=8,
    hint="Test the entry's length before anything is counted, every time.",
)
def one_character(program: Program) -> None:
    """An empty or longer entry is refused with a message, and costs nothing."""
    # The stand-in for a broken `do_turn` refuses nothing, so its games cannot judge this.
    playable = program.passes("do-turn") and any(map(program.passes, ["misses", "win", "lose"]))
    if playable or not holds(lambda: _expect_do_turn_to_refuse(program)):
        expect_rules(program, "one-character")


def _expect_do_turn_to_refuse(program: Program) -> None:
    call = program.call("do_turn", "_E__E__", 0, inputs=["", "ZQ", "T"])
    complains = all(sentences(call.screen(n)) - sentences(call.screens[0]) for n in (1, 2))
    expect(complains and str(call.returned).upper() == "T", "`do_turn` does not check the entry.")


CHECKS = [
    functions.get_secret,
    functions.do_turn,
    functions.new_display,
    rule_check(
        "misses",
        "A new wrong letter adds one miss, and a new right letter adds none.",
        points=10,
        hint="A miss is a new letter that replaces no underscore.",
    ),
    rule_check(
        "no-duplicate-counting",
        "A letter that is already shown never counts towards the win again.",
        points=12,
        hint="A letter that is already shown replaces no underscore.",
    ),
    rule_check(
        "win",
        "The game ends with the win message exactly when the last letter is shown.",
        points=11,
    ),
    rule_check(
        "lose",
        "The game ends at the sixth miss, with a loss message.",
        points=11,
    ),
    one_character,
    functions.functions,
    sample_games(points=6, ignoring=["one-character", "lose"]),
]


def build(max_misses: int = 6) -> Assignment:
    if not 2 <= max_misses <= 20:
        raise ValueError("`max_misses` must be from 2 to 20: a game needs that many wrong letters.")
    samples = sample_texts(rules := Hangman(max_misses))
    return Assignment(
        "hangman",
        title="Hangman",
        filename="hangman.py",
        folder=Path(__file__).parent,
        rules=rules,
        words=["Word so far:", "Misses:", "You guessed the secret correctly:"],
        rewording={
            "MISSES = 6": f"MISSES = {max_misses}",
            "six": f"{max_misses}",
            "the sixth miss": f"miss number {max_misses}",
        },
        transcripts=samples,
        sample=samples["The LETTERS game"],
        cap_if_no_game=0.6,
        functions={
            "get_secret": [],
            "do_turn": ["display", "misses"],
            "new_display": ["word", "display", "letter"],
        },
        clues=["(?i)word so far", "(?i)misses", "(?i)hangman", "(?i)secret word", r"[\"']_ ?[\"']"],
        checks=CHECKS,
    )
