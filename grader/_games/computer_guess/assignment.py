"""The assignment: its checks in order, and how its transcripts are read."""

from pathlib import Path

from grader import Assignment, Program, manual, sample_games
from grader._games.computer_guess import answers, endings, guessing, structure
from grader._games.computer_guess.dialogue import Answer
from grader._games.computer_guess.table import table_of
from grader._games.computer_guess.turn import MAX_GUESSES
from grader._play.replies import NONSENSE
from grader._play.transcripts import Transcript

# Transcripts are written in the starter's dialogue: "right?" and then "which way?".
MEANINGS: list[dict[str, Answer | None]] = [{"y": "right", "n": None}, {"h": "high", "l": "low"}]


def _compare(program: Program, sample: Transcript) -> None:
    """Give the sample's answers in the program's own dialogue. Its guesses are its own too."""
    table = table_of(program)
    turn, question = table.root, 0
    for entry in (text.strip().lower() for text in sample.inputs):
        if not turn.after:
            return  # its guesses have led to an ending sooner than the sample's
        if entry not in MEANINGS[question]:
            asked = answers.questions_of(table.player, turn)
            bad = NONSENSE if entry else ""  # the sample's word may mean something here
            answers.expect_asked_again(
                table.player, turn, asked[min(question, len(asked) - 1)], [bad]
            )
        elif (answer := MEANINGS[question][entry]) is None:
            question = 1
        elif answer == "right":
            return endings.expect_win(table, turn, set())
        else:
            turn, question = turn.after[answer], 0
            endings.expect_fair_ending(table, turn)
            if turn.misses < MAX_GUESSES:
                guessing.expect_in_range(turn)
                guessing.expect_new(table, turn)


assignment = Assignment(
    "computer-guess",
    title="The computer guesses",
    filename="computer_guess.py",
    folder=Path(__file__).parent,
    side_questions=False,
    cap_if_no_game=0.6,
    clues=[
        r"\b10[01]\b",
        r"\b[78]\b",
        r"/\s*2\b",
        r"(?i)think of|your number|my guess",
        r"=\s*\w+\s*-\s*1\b",
        r"\bI win\b",
        r"def main\(",
    ],
    checks=[
        guessing.directions,
        endings.win,
        guessing.in_range,
        guessing.no_repeats,
        endings.lose,
        answers.validation,
        structure.structure,
        guessing.finds_every_secret,
        sample_games(points=6, compare=_compare),
        manual("pseudocode", "The pseudocode is complete and in plain language.", points=10),
        manual("flowchart", "The flowchart is correct and matches the program.", points=10),
        manual("readability", "Prompts, names and comments are clear.", points=10),
    ],
)
