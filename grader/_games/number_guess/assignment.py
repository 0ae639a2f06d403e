"""Number-guess: its checks, in the order in which a student should tackle them."""

from pathlib import Path

from grader import Assignment, Program, check, expect_games, rule_check, sample_games

from . import number_functions as functions
from .bisection import lost_bisections
from .constants import constants
from .number_rules import NO_NUMBER, OUTSIDE, REPEAT, NumberGuess
from .number_samples import HANDOUT, sample_texts
from .size import Size


@check(
    "validation",
    points=9,
    hint="Every new entry must pass every test, both ends of the range included.",
)
def validation(program: Program) -> None:
    """Numbers outside 1 to 1024 are refused and cost nothing."""
    functions.expect_refusals(program, OUTSIDE)


@check("non-numbers", points=6)
def non_numbers(program: Program) -> None:
    """Words, decimals and an empty line are refused and cost nothing."""
    functions.expect_refusals(program, NO_NUMBER)


@check("no-duplicate-counting", points=9)
def repeats(program: Program) -> None:
    """A repeated guess is refused and costs nothing."""
    functions.expect_refusals(program, REPEAT)


@check(
    "binary-search-bound",
    points=6,
    hint="A player who halves the range on your hints gets this game.",
    follows=["guess-result", "validation", "hints", "win", "lose"],
)
def bisection_wins(program: Program) -> None:
    """A player who halves the range on the hints wins every game that can be won."""
    attempts = list(program.rules.attempts(program, "binary-search-bound"))
    if all(lost_bisections(attempt.program) for attempt in attempts):
        lost = lost_bisections(attempts[0].program)
        expect_games(program, "binary-search-bound", lost, ignoring=["remaining"])


CHECKS = [
    functions.guess_result,
    validation,
    non_numbers,
    repeats,
    rule_check(
        "hints",
        "Each wrong guess gets the right hint.",
        points=10,
        hint="HIGH! means that the newest guess is larger than the secret.",
    ),
    rule_check(
        "remaining",
        "The number of guesses left is shown before each guess.",
        points=6,
        hint="Show how many valid guesses are still allowed, just before each one.",
    ),
    rule_check(
        "win",
        "A right guess wins, with the secret and the number of guesses.",
        points=9,
    ),
    rule_check(
        "lose",
        "Exactly 10 wrong guesses lose, and the secret is shown.",
        points=9,
    ),
    functions.functions,
    functions.main,
    constants,
    bisection_wins,
    sample_games(points=6, ignoring=["remaining"]),
]


def build(max_guesses: int = 10) -> Assignment:
    if not 4 <= max_guesses <= 30:
        raise ValueError("`max_guesses` must be from 4 to 30. The range is 2 to that power.")
    samples = sample_texts(rules := NumberGuess(size := Size(max_guesses)))
    numbers = {10: max_guesses, 1025: size.upper + 1, 8: min(8, max_guesses)}
    numbers |= {number: size.scaled(number) for number in (1024, 542, 127)}
    return Assignment(
        "number-guess",
        title="Guess the number",
        filename="number_guess.py",
        folder=Path(__file__).parent,
        rules=rules,
        words=["INVALID!", "HIGH!", "LOW!", "WIN!", "LOSE!"],
        rewording={"tenth": "last"} | {str(old): str(new) for old, new in numbers.items()},
        sample=samples.pop(HANDOUT),
        transcripts=samples,
        cap_if_no_game=0.6,
        functions={"guess": ["target", "guesses"], "play": ["target"]},
        clues=[r"\b1024\b|UPPER_BOUND", "INVALID!", "HIGH!|LOW!", "WIN!|LOSE!", r"2\s*\*\*\s*MAX"],
        checks=CHECKS,
    )
