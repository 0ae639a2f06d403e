"""Turning a game played on the reference program into a transcript."""

import random
import sys
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.settings import AssignmentSettings, Limits, Settings
from grader._data.text import decode
from grader._grade.assignment import Assignment
from grader._grade.submission import grade_one
from grader._play.game import Game
from grader._play.program import Program
from grader._play.starts import Start
from grader._play.transcripts import Transcript, format_transcript, parse_transcript
from grader._run.screens import without_codes
from grader._show.terminal.playing import converse, opened

_OTHER_SEEDS = range(1, 9)


def entries(given: Sequence[str]) -> Iterator[str]:
    """The given lines, or else the keyboard's or a pipe's, each shown as a terminal shows it."""
    by_hand = not given and sys.stdin.isatty()
    for line in given or (sys.stdin if by_hand else _piped()):
        line = line.rstrip("\r\n").encode("utf-8", "replace").decode("utf-8")
        if not by_hand:
            print(without_codes(line))
        yield line


def _piped() -> Iterator[str]:
    """Line by line, since an editor's console is a pipe too."""
    for data in sys.stdin.buffer:
        is_utf16 = b"\0" in data  # whose lines cannot be read apart
        yield from decode(data + sys.stdin.buffer.read() if is_utf16 else data)[0].splitlines()


def play(
    code: Code, limits: Limits, secret: int | None, lines: Iterator[str], start: Start | None = None
) -> Game:
    """On the seed that grading uses."""
    start = start or Start()
    with opened(code, limits) as plain:
        program, by_secret = plain.starting(start), secret is None and not start.draws
        secret = _drawn_secret(program) if by_secret else secret
        game = converse(program, secret, start.seed, lines)
        print()
        if by_secret and secret is None and game.draws:  # it drew only after its first question
            pinned = program.play(game.typed, secret=game.draws[0].value)
            game = pinned if pinned.screens == game.screens else game
    if accident := game._accident:
        raise UserError(f"Nothing was recorded, since {code.name} went wrong. {accident.message}")
    if not game.typed:
        raise UserError("Nothing was typed, so there is no game to record.")
    _expect_secret_drawn(game)
    if start.draws and not game._outcome.extra.steered:
        raise UserError(f"--draws does not fit: no draw of {code.name} can give {start.draws[0]}.")
    return game


def _drawn_secret(program: Program) -> int | None:
    draws = program.with_seed(random.randrange(2**32)).play([]).draws
    return draws[0].value if draws else None


def _expect_secret_drawn(game: Game) -> None:
    secret = game._secret
    if secret is None or any(d.value == secret and d.low <= secret <= d.high for d in game.draws):
        return
    drawn = [f"a number from {draw.low} to {draw.high}" for draw in game.draws] or ["no number"]
    raise UserError(f"--secret {secret} does not fit: the program draws {drawn[0]} at random.")


def transcript_text(game: Game, title: str, *, exact: bool) -> str:
    turns = game._evidence(None).turns
    title = " ".join(title.split())
    draws = [draw[0] for draw in game._options.draws[: game._outcome.extra.steered]]
    text = format_transcript(
        Transcript(title=title, turns=turns, secret=game._secret, draws=draws, exact=exact)
    )
    try:
        read_back = parse_transcript(title, text).turns
    except UserError:
        read_back = []
    if read_back[:-1] != turns[:-1] or read_back[-1].shown.strip() != turns[-1].shown.strip():
        raise UserError(
            "This game cannot be written as a transcript: its title or its text holds `[[` or `]]`,"
            " which mark what is typed, or an entry holds a line break."
        )
    return text


def doubts(
    game: Game, text: str, assignment: Assignment, code: Code, settings: Settings
) -> Iterator[str]:
    """Reasons to look at a transcript before students are graded by it."""
    if game.waiting:
        yield "The game was not over: the transcript stops where the input did."
    with opened(code, settings.limits) as program:
        view = program._view(draws=game._options.draws, files=game._options.files)
        again = [view.with_seed(n).play(game.typed, secret=game._secret) for n in _OTHER_SEEDS]
    if any(other.screens != game.screens for other in again):
        yield (
            "The game depends on chance beyond one secret number, or the draws that were given. If"
            " its graded words do, right programs will fail this transcript."
        )
    others = tuple(check.id for check in assignment.checks if check.id != "sample-games")
    if len(others) == len(assignment.checks):
        yield "The assignment plays no transcripts: add `sample_games(...)` to its checks."
        return
    alone = AssignmentSettings(off=others, transcripts={"recorded": text})
    result = grade_one(assignment, code, replace(settings, assignments={assignment.name: alone}))
    if result.checks[0].status != "passed":
        reason = result.checks[0].message or result.message
        yield f"The solution itself does not pass `sample-games`. {reason}"
