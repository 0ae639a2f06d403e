"""The assignment: its checks in order, and how its transcripts are read."""

from pathlib import Path

from grader import Assignment, Program, expect
from grader._games import STARTERS
from grader._games.number_guess import constants, entries, structure, turns
from grader._games.number_guess.table import ENDINGS, HINTS, SECRET, WORD, numbers, whole
from grader._grade.sample_check import sample_games_by
from grader._play.transcripts import Transcript
from grader._play.verdicts import expect_no_accident, fail


def _compare(program: Program, sample: Transcript) -> None:
    table = whole(program)
    game = table.play(sample.inputs, SECRET if sample.secret is None else sample.secret)
    for number, turn in enumerate(sample.turns[1:], 1):
        wanted, said = set(WORD.findall(turn.shown)), table.words(game, number)
        if wanted & ENDINGS or (table.recaps and "INVALID!" in wanted):
            wanted, said = wanted - HINTS, said - HINTS  # a hint after the last guess is free
        for word in sorted(wanted ^ said, key=lambda word: (word in said, word)):
            fail(f"`{word}` should {'not ' * (word in said)}appear.", game, at=number)
        if wanted & ENDINGS:
            graded = [line for line in turn.shown.split("\n") if set(WORD.findall(line)) & ENDINGS]
            for value in sorted(numbers(" ".join(graded)) - numbers(game.screens[number])):
                fail(f"the ending should have the number {value}.", game, at=number)
            expect(table.over(game), "the game should end here.", game)
    expect_no_accident(game)


assignment = Assignment(
    "number-guess",
    title="Guess the number",
    filename="number_guess.py",
    folder=Path(__file__).parent,
    starter_folder=STARTERS,
    functions={"guess": ["target", "guesses"], "play": ["target"]},
    clues=[r"\b1024\b|UPPER_BOUND", "INVALID!", "HIGH!|LOW!", "WIN!|LOSE!", r"2\s*\*\*\s*MAX"],
    checks=[
        entries.guess_result,
        entries.validation,
        entries.non_numbers,
        entries.repeats_are_free,
        turns.hints,
        turns.remaining,
        turns.win,
        turns.lose,
        structure.functions,
        structure.main,
        constants.constants,
        turns.bisection_wins,
        sample_games_by(_compare, points=6),
    ],
)
