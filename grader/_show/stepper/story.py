"""All that a step-through shows."""

from collections.abc import Sequence
from dataclasses import dataclass

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.results import Evidence, Turn
from grader._run.trace import Trace, record_steps
from grader._show.flowcharts.chart import Chart
from grader._show.flowcharts.layout import lay_out
from grader._show.flowcharts.outline import Routine
from grader._show.flowcharts.python import read_python
from grader._show.stepper.walk import Moment, walk


@dataclass(frozen=True)
class Listing:
    """The text beside the chart, and the routines whose spots point into it."""

    heading: str
    lines: list[str]
    routines: list[Routine]
    numbered: bool
    suspects: Sequence[int] = ()  # lines where the fault may be, likeliest first
    # By function, the variables to show and what to call them. None shows all, as they are.
    names: dict[str, dict[str, str]] | None = None


@dataclass(frozen=True)
class Story:
    title: str
    note: str
    listing: Listing
    charts: list[Chart]
    moments: list[Moment]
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
    if game.setup and (names := " and ".join(game.setup.stand_ins)):
        note = f"{note} The grader's own {names} stands in for yours, and is not stepped into."
    lines = code.source.rstrip().expandtabs(4).split("\n")
    listing = Listing("Code", lines, read_python(code.source), numbered=True, suspects=suspects)
    return record(code, game, listing, code.name, note)


def record(code: Code, game: Evidence, listing: Listing, title: str, note: str = "") -> Story:
    """Play `game`, confined, and follow it through `listing`."""
    charts = [lay_out(routine) for routine in listing.routines]
    trace = record_steps(code, game)
    moments = walk(charts, trace)
    if not any(moment.box for moment in moments):
        raise UserError(f"{code.name} has no steps to show. {trace.problem or ''}".strip())
    return Story(
        title, note, listing, charts, moments, trace.console, trace.typed, _ending(game, trace)
    )


def _ending(game: Evidence, trace: Trace) -> str:
    if trace.cut:
        return f"Only the first steps were recorded. {trace.problem or ''}".strip()
    if trace.waiting:
        return "The program is waiting, and nothing more was typed."
    return trace.problem or f"{game.function or 'The program'} has finished."
