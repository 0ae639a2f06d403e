"""A game recorded line by line, for the step-through."""

from itertools import accumulate

from msgspec import Struct
from msgspec.structs import replace

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.results import Evidence
from grader._data.settings import Limits
from grader._run.accidents import accident_of
from grader._run.protocol import Outcome, options_of
from grader._run.reuse import running
from grader._run.screens import without_codes
from grader._run.shared_lines import with_marks
from grader._run.syntax_errors import explain_syntax


class Event(Struct):
    """A call starts, a line or a marked statement is about to run, an error is raised, a call
    returns, yields or is unwound by an error, or the recording stops."""

    kind: str
    call: int  # calls are numbered, and 0 is the top level
    function: str
    line: int
    column: int  # of a statement that is not the first on its line
    error: str
    variables: dict[int, dict[str, str]]  # by call
    shown: int  # how many characters of the console are on screen by then


class Trace(Struct):
    events: list[Event]
    console: str
    typed: list[tuple[int, int]]
    problem: str | None
    cut: bool
    waiting: bool  # for more than was typed


def record_steps(code: Code, game: Evidence) -> Trace:
    inputs = [turn.typed for turn in game.turns if turn.typed is not None]
    options = replace(options_of(game), record="steps")
    given = game.arguments if game.function else game.secret
    try:
        marked = replace(code, source=with_marks(code.source))
        with running(marked, Limits()) as runner:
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
    accident = accident_of(outcome, code)
    problem = accident.message if accident else None
    waiting = outcome.end == "waiting"
    return Trace(_events(outcome, starts), console, typed, problem, outcome.extra.cut, waiting)


def _events(outcome: Outcome, starts: list[int]) -> list[Event]:
    """`starts` says where each screen begins in the console."""
    raw_starts = [0, *accumulate(map(len, outcome.screens))]
    events = []
    variables: dict[int, dict[str, str]] = {}
    for step in outcome.extra.steps:
        so_far = outcome.screens[step.asked][: step.position - raw_starts[step.asked]]
        shown = starts[step.asked] + len(without_codes(so_far))
        variables = variables | step.changed if step.changed else variables
        column = step.detail if isinstance(step.detail, int) else 0
        error = step.detail if isinstance(step.detail, str) else ""
        where = step.call, step.function, step.line, column
        events.append(Event(step.kind, *where, error, variables, shown))
    if [(each.kind, each.call) for each in events[-2:]] == [("line", 0), ("unwind", 0)]:
        del events[-2]  # the handler that the runner puts round each top-level statement
    return events
