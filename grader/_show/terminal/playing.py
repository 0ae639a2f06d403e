"""Playing a student's file in the terminal, under the same confinement as when it is graded."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from rich.console import Console

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.results import Evidence
from grader._data.settings import Limits
from grader._play.game import Game
from grader._play.program import Grading, Program
from grader._run.protection import describe
from grader._run.protocol import options_of
from grader._run.reuse import running
from grader._run.screens import without_codes
from grader._run.syntax_errors import explain_syntax
from grader._show.terminal.game_view import call_of, plain, turn_text
from grader._show.terminal.result_view import prose


@contextmanager
def opened(code: Code, limits: Limits) -> Iterator[Program]:
    try:
        with running(code, limits) as runner:
            yield Program(runner, {}, Grading())
    except SyntaxError as error:
        accident = explain_syntax(error, code)
        raise UserError(f"{accident.message} {accident.hint}") from None


def converse(program: Program, secret: int | None, seed: int, lines: Iterator[str]) -> Game:
    """A game is the same each time, so each new line is played by starting again with one more."""
    typed: list[str] = []
    program = program.with_seed(seed)
    while True:
        game = program.play(typed, secret=secret)
        print(without_codes(game.screens[-1]), end="", flush=True)
        if not game.waiting or (line := next(lines, None)) is None:
            return game
        typed.append(line.rstrip("\r\n").encode("utf-8", "replace").decode())


def play_by_hand(code: Code, limits: Limits, secret: int | None, seed: int) -> None:
    console = Console()
    with opened(code, limits) as program, suppress(KeyboardInterrupt):
        program.play([], secret=secret)  # only a worker knows which protection took hold
        console.print(plain(describe(program._runner.protection), "dim"))
        _show_accident(console, converse(program, secret, seed, iter(sys.stdin)))


def replay_game(code: Code, limits: Limits, before: Evidence) -> None:
    console = Console()
    inputs = [turn.typed for turn in before.turns if turn.typed is not None]
    with opened(code, limits) as program:
        if before.setup and (names := " and ".join(before.setup.stand_ins)):
            console.print(plain(f"(With a working stand-in for {names}.)", "dim"))
        if facts := before.setup and before.setup.facts():
            console.print(prose(f"(In this game, {'; '.join(facts)}.)", "dim"))
        if before.function:
            console.print(plain(f"Calling {call_of(before)}", "dim"))
        given = before.arguments if before.function else before.secret
        game = next(program._run([(inputs, given)], options_of(before)))
    evidence = game._evidence(None)
    for turn in evidence.turns:
        if turn.shown or turn.typed is not None:
            console.print(turn_text(turn), soft_wrap=True)
    if evidence.returned is not None:
        console.print(plain(f"(returned {evidence.returned})", "italic"))
    _show_accident(console, game)
    if game.waiting:
        console.print(plain("(The replay stops here. The program is waiting for more.)", "dim"))


def _show_accident(console: Console, game: Game) -> None:
    if accident := game._accident:
        console.print(prose(f"\n{accident.message}\n    {accident.code}\n{accident.hint}", "red"))
