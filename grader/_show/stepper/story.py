"""All that a step-through shows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.results import Evidence, Turn
from grader._run.trace import Trace, record_steps
from grader._show.flowcharts.chart import Chart
from grader._show.flowcharts.layout import lay_out
from grader._show.flowcharts.outline import Routine
from grader._show.flowcharts.python import read_python
from grader._show.stepper.walk import Frame, walk

_EXITS = re.compile(r"\b(exit|quit)\s*\(|\bSystemExit\b")
_ASKS = re.compile(r"\b(input|getpass|readline)\s*\(")


@dataclass(frozen=True)
class Listing:
    """The text beside the chart, and the routines whose spots point into it."""

    heading: str
    lines: list[str]
    routines: list[Routine]
    numbered: bool
    suspects: Sequence[int] = ()  # lines where the fault may be, likeliest first


@dataclass(frozen=True)
class Story:
    title: str
    note: str
    listing: Listing
    charts: list[Chart]
    frames: list[Frame]
    console: str
    typed: list[tuple[int, int]]
    ending: str  # shown at the last step


def game_of(inputs: Sequence[object], secret: int | None = None) -> Evidence:
    """The game in which `inputs` are typed."""
    if isinstance(inputs, str) or not isinstance(inputs, Sequence):
        raise UserError('Give what is typed as a list, such as ["50", "banana"].')
    if secret is not None and not isinstance(secret, int):
        raise UserError(
            "`secret` is a whole number. A secret word is typed, so it goes in the list."
        )
    return Evidence(turns=[Turn("", str(line)) for line in inputs], secret=secret)


def program_story(
    code: Code, game: Evidence, note: str = "", suspects: Sequence[int] = ()
) -> Story:
    """`game`, followed through the program's own code."""
    lines = code.source.rstrip().expandtabs(4).split("\n")
    listing = Listing("Code", lines, read_python(code.source), numbered=True, suspects=suspects)
    return record(code, game, listing, code.name, note)


def record(code: Code, game: Evidence, listing: Listing, title: str, note: str = "") -> Story:
    """Play `game`, confined, and follow it through `listing`."""
    charts = [lay_out(routine) for routine in listing.routines]
    trace = record_steps(code, game)
    _end_at_the_cause(code, trace)
    trouble = _trouble(code, trace)
    frames = walk(charts, trace, finished=not trouble)
    if not frames:
        raise UserError(f"{code.name} has no steps to show. {trace.problem or ''}".strip())
    ending = trouble or "The program has finished."
    if game.function and not trouble:
        ending = f"{game.function} has finished."
        if game.returned is not None:
            ending = f"{game.function} returned {game.returned}."
    return Story(title, note, listing, charts, frames, trace.console, trace.typed, ending)


def _end_at_the_cause(code: Code, trace: Trace) -> None:
    """Make the line that crashed or exited the last step."""
    steps = trace.steps
    if trace.cut or len(steps) < 2:
        return
    named = re.search(r"\bline (\d+)", trace.problem or "")
    crash = int(named[1]) if named else None
    exited = _EXITS.search(code.source.split("\n")[steps[-2].line - 1])
    last = steps[-1]
    seen = any(step.line == last.line for step in steps[:-1])
    if last.function == "<module>" and seen and (exited or crash not in (None, last.line)):
        steps.pop()  # it was only passing through the top level on its way out
    callers = [step for step in steps if step.line == crash and step.depth < steps[-1].depth]
    if callers and steps[-1].line != crash:
        steps.append(replace(callers[-1], shown=last.shown))  # it crashed after a call came back


def _trouble(code: Code, trace: Trace) -> str:
    """Why the recording stops short of the program's end, if it does."""
    if trace.cut:
        return f"Only the first steps were recorded. {trace.problem or ''}".strip()
    if trace.problem or not trace.steps:
        return trace.problem or ""
    last = trace.steps[-1]
    asks = _ASKS.search(code.source.split("\n")[last.line - 1])
    answered = any(start >= last.shown for start, _ in trace.typed)
    return "The program is waiting, and nothing more was typed." if asks and not answered else ""
