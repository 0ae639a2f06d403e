"""The assignment: its checks in order, and how its transcripts are read."""

from pathlib import Path

from grader import Assignment, Program, expect
from grader._games import STARTERS
from grader._games.hangman import endings, entries, functions, misses, repeats
from grader._games.hangman.reading import VICTORY, announces, display_on, misses_on, shows_display
from grader._games.hangman.table import expect_main_part, whole
from grader._grade.sample_check import sample_games_by
from grader._play.transcripts import Transcript
from grader._play.verdicts import expect_no_accident


def _compare(program: Program, sample: Transcript) -> None:
    expect_main_part(program)
    game, secret = whole(program).play(sample.inputs), sample.inputs[0]
    last = len(sample.turns) - 1
    for number, turn in enumerate(sample.turns[1:], 1):
        screen, display, count = game.screen(number), display_on(turn.shown), misses_on(turn.shown)
        refused = (
            number > 1 and len(sample.inputs[number - 1]) != 1
        )  # the turn need not be shown again
        if display and count is not None and not refused:
            expect(
                shows_display(screen, display),
                f"`Word so far:` should be {display}.",
                game,
                at=number,
            )
            expect(misses_on(screen) == count, f"`Misses:` should be {count}.", game, at=number)
        elif number == last and not refused:
            expect(game.ended, "the game should end here.", game)
        if VICTORY.search(turn.shown):
            expect(announces(screen, secret), "the win message should appear.", game, at=number)
        elif number > 1:
            expect(
                not VICTORY.search(screen), "the win message should not appear.", game, at=number
            )
    expect_no_accident(game)


assignment = Assignment(
    "hangman",
    title="Hangman",
    filename="hangman.py",
    folder=Path(__file__).parent,
    starter_folder=STARTERS,
    functions={
        "get_secret": [],
        "do_turn": ["display", "misses"],
        "new_display": ["word", "display", "letter"],
    },
    clues=["(?i)word so far", "(?i)misses", "(?i)hangman", "(?i)secret word", r"[\"']_ ?[\"']"],
    checks=[
        functions.get_secret,
        functions.do_turn,
        functions.new_display,
        misses.misses,
        repeats.repeats_do_not_count,
        endings.win,
        endings.lose,
        entries.one_character,
        functions.functions,
        sample_games_by(_compare, points=6),
    ],
)
