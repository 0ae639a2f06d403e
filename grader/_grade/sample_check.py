"""The check that plays an assignment's transcripts."""

import re
from collections.abc import Callable, Sequence

from grader._grade.assignment import Check
from grader._play.program import Program
from grader._play.transcripts import Transcript
from grader._play.verdicts import Verdict, cannot_tell, expect, expect_no_accident

Compare = Callable[[Program, Transcript], None]
EVERY_CHECK = ("*",)


def sample_games(*, points: float, words: Sequence[str] = ()) -> Check:
    """Play every transcript. Each screen must have its graded `words`, and their lines' numbers."""
    return sample_games_by(lambda program, sample: _by_words(program, sample, words), points)


def sample_games_by(compare: Compare, points: float) -> Check:
    def judge(program: Program) -> None:
        samples = sorted(program._sitting.transcripts, key=lambda t: (t.hidden, len(t.turns)))
        if not samples:
            cannot_tell("The assignment has no transcripts to play.")
        for sample in samples:
            try:
                (_exactly if sample.exact else compare)(program, sample)
            except Verdict as verdict:
                if verdict.root:
                    raise verdict.revised(hidden=sample.hidden) from None
                message = f'In "{sample.title}": {verdict.message}'
                changes = {"hidden": sample.hidden, "message": message, "expected": sample.turns}
                raise verdict.revised(**changes) from None

    hint = "Compare the two sides at the marked turn."
    return Check(
        "sample-games", "The sample games go as they should.", points, judge, hint, EVERY_CHECK
    )


def _lines(screen: str) -> list[str]:
    return [line.rstrip() for line in screen.rstrip().split("\n")]


def _exactly(program: Program, sample: Transcript) -> None:
    game = program.play(sample.inputs, secret=sample.secret)
    for number, turn in enumerate(sample.turns):
        same = _lines(game.screen(number)) == _lines(turn.shown)
        expect(same, "the text must be exactly the sample's.", game, at=number)
    expect_no_accident(game)


def _by_words(program: Program, sample: Transcript, words: Sequence[str]) -> None:
    game = program.play(sample.inputs, secret=sample.secret)
    # Not the first screen: an introduction may mention any word, or none.
    for number, turn in enumerate(sample.turns[1:], 1):
        screen = game.screen(number)
        for word in words:
            lines = [line for line in turn.shown.split("\n") if word in line]
            expect(not lines or word in screen, f"`{word}` should appear.", game, at=number)
            expect(lines or word not in screen, f"`{word}` should not appear.", game, at=number)
            for value in re.findall(r"\d+", " ".join(lines)):
                shown = value in re.findall(r"\d+", screen)
                expect(shown, f"`{word}` should come with the number {value}.", game, at=number)
    expect_no_accident(game)
