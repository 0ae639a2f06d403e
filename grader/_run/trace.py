"""A game recorded line by line, for the step-through."""

from itertools import accumulate

from msgspec import Struct

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.results import Evidence
from grader._data.settings import Limits
from grader._run.accidents import accident_of
from grader._run.protocol import Options
from grader._run.reuse import running
from grader._run.screens import without_codes
from grader._run.syntax_errors import explain_syntax


class Step(Struct):
    line: int
    function: str
    depth: int
    variables: dict[str, str]  # before the line runs
    shown: int  # how many characters of the console are on screen by then


class Trace(Struct):
    steps: list[Step]
    console: str
    typed: list[tuple[int, int]]
    problem: str | None
    cut: bool


def record_steps(code: Code, game: Evidence) -> Trace:
    inputs = [turn.typed for turn in game.turns if turn.typed is not None]
    options = Options(seed=game.seed, function=game.function, record="steps")
    given = game.arguments if game.function else game.secret
    try:
        with running(code, Limits()) as runner:
            [outcome] = runner.play([(inputs, given)], options)
    except SyntaxError as error:
        raise UserError(explain_syntax(error, code).message) from None

    console, typed, starts = "", [], []
    for number, screen in enumerate(outcome.screens):
        starts.append(len(console))
        console += without_codes(screen)
        if number < len(outcome.screens) - 1:
            typed.append((len(console), len(console) + len(inputs[number])))
            console += inputs[number] + "\n"
    raw_starts = [0, *accumulate(map(len, outcome.screens))]
    steps = []
    for line, function, depth, variables, position, asked in outcome.extra.steps:
        so_far = without_codes(outcome.screens[asked][: position - raw_starts[asked]])
        steps.append(Step(line, function, depth, variables, starts[asked] + len(so_far)))
    accident = accident_of(outcome, code)
    problem = accident.message if accident else None
    return Trace(steps, console, typed, problem, outcome.extra.cut)
