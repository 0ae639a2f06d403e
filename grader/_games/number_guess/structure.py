"""The checks on the two functions' jobs, and on the main block."""

import ast
import re

from grader import Program, check, expect
from grader._games.number_guess.entries import call_guess
from grader._games.number_guess.table import (
    ENDINGS,
    HINTS,
    SECRET,
    UPPER_BOUND,
    WRONG,
    Table,
    as_given,
    at_the_table,
    numbers,
    whole,
)
from grader._play.verdicts import fail
from grader._run.screens import template

GIVEN_LINES = ast.dump(ast.parse("if len(sys.argv) > 1:\n    random.seed(sys.argv[1])").body[0])


@check(
    "functions", points=8, hint="`guess` asks and checks. `play` counts, hints and ends the game."
)
def functions(program: Program) -> None:
    """`guess` and `play` have the given parameters and keep to their own jobs."""
    for name in ("guess", "play"):
        program._functions.expect_as_given(name, program._runner.links)
    table = whole(as_given(program))
    for entry in (*WRONG[:2], str(SECRET)):
        call = call_guess(program, [], [entry])
        said = set(table.said(call, 1) if call.typed else ()) & (HINTS | ENDINGS)
        expect(
            not said,
            f"`guess` prints `{min(said, default='')}`, which is the job of `play`.",
            call,
            at=1,
        )
    at_the_table(program, _play_keeps_to_its_job)


def _play_keeps_to_its_job(table: Table) -> None:
    entries = [*WRONG[:2], str(SECRET)]
    game, guess = table.play(entries), table.program._functions.name("guess")
    game.screen(1)
    for turn, question in enumerate(game._questions[: len(game.typed)]):
        asked_by_guess = guess in question.functions or (
            guess in table.program._options.stand_ins and bool(question.functions)
        )
        message = "Only `guess` should ask for a guess, but this question comes from elsewhere."
        expect(
            asked_by_guess, message, game, at=turn, line=question.site[0] if question.site else None
        )
        inside = table.program._functions.name("play") in question.functions
        expect(inside, "`play` should be the one that calls `guess`.", game, at=turn)
    alone = table.program.call("play", SECRET, inputs=entries)
    for turn in range(1, len(game.screens)):
        expect(
            turn < len(alone.screens) and table.words(alone, turn) == table.words(game, turn),
            f"`play({SECRET})` does not play a game whose secret is {SECRET}.",
            alone,
            at=turn,
            hint="Inside `play`, the secret is the parameter `target`, and nothing else.",
        )


@check(
    "main",
    points=8,
    hint="The main block shows the instructions, draws the secret and calls `play`.",
)
def main(program: Program) -> None:
    """The main block shows the instructions, draws the secret and starts the game."""
    view, play = whole(as_given(program)).program, program._functions.name("play")
    game = view._play([], SECRET, record="calls")
    call = next((call for call in game._calls if call.function == play), None)
    if call is None:
        if not game._accident and "play" not in program._functions.spelling:
            program._functions.expect_written("play")
        fail("The main block never calls `play`.", game)
    imported = view._play([], SECRET, record="calls", imported=True)
    expect(
        not imported.waiting and all(other.function != play for other in imported._calls),
        "The game starts even when the file is only imported.",
        hint="The lines that start it belong under `if __name__ == '__main__':`, indented.",
    )
    draws = [draw for draw in game._draws if draw.value == SECRET]
    expect(draws, "The secret should come from `random.randint`.", game, at=0)
    expect(
        any((d.function, d.low, d.high) == ("randint", 1, UPPER_BOUND) for d in draws),
        f"The secret should come from `randint`, from 1 to {UPPER_BOUND}. It comes from"
        f" `{draws[0].function}`, from {draws[0].low} to {draws[0].high}.",
        hint="`randint` includes both of its ends.",
        line=draws[0].line,
    )
    if program._functions.order("play") is not None:
        given = call.arguments[0] if call.arguments else None
        message = f"The secret that was drawn is {SECRET}, but `play` was given {given!r}."
        expect(given == SECRET, message, line=call.line)
    later = {
        template(line)
        for s in view.play(WRONG[:1], secret=SECRET).screens[1:]
        for line in s.split("\n")
    }
    opening = [line for line in game.screens[0].split("\n")[:-1] if template(line) not in later]
    shown = re.search(r"\w", call.before) or any(UPPER_BOUND in numbers(line) for line in opening)
    told = shown or (later and len(" ".join(opening).split()) > 4)
    expect(told, "The instructions should be shown before the game starts.")
    _remark_on_main_block(program)


def _remark_on_main_block(program: Program) -> None:
    for node in program.tree.body:
        if isinstance(node, ast.If) and "__name__" in ast.dump(node.test):
            own = [line for line in node.body if ast.dump(line) != GIVEN_LINES]
            if len(own) == len(node.body):
                program.remark(
                    "The given lines that seed `random` were changed. That costs nothing."
                )
            elif len(own) > 3:
                program.remark("The main block needs only three lines of yours. More cost nothing.")
