"""Each game's reference solution and pseudocode."""

from dataclasses import replace
from pathlib import Path

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.results import Evidence
from grader._data.text import decode
from grader._grade.source.program_file import read_code
from grader._show.flowcharts.figures import Sheet, titled
from grader._show.flowcharts.layout import lay_out
from grader._show.flowcharts.svg import svg
from grader._show.stepper.story import Story, record

from .pseudocode import Pseudocode, read_pseudocode

PSEUDOCODE = Path(__file__).resolve().parents[1] / "pseudocode"
SOLUTION = PSEUDOCODE.parents[1] / "solution"


def reference(game: str) -> Code:
    return read_code(SOLUTION / f"{game}.py")


def pseudocode(game: str) -> Pseudocode:
    known = {path.stem: path for path in sorted(PSEUDOCODE.glob("*.txt"))}
    if game not in known:
        raise UserError(f"There is no pseudocode for {game}. There is for: {', '.join(known)}.")
    program = reference(game).source if (SOLUTION / f"{game}.py").exists() else ""
    return read_pseudocode(decode(known[game].read_bytes())[0], program)


def sheet(game: str, titles: tuple[str, ...] = ()) -> Sheet:
    """The flowcharts with these titles, or all of the game's."""
    routines = {routine.title: routine for routine in pseudocode(game).listing.routines}
    if unknown := set(titles) - set(routines):
        raise UserError(f"There is no chart {min(unknown)}. There are: {', '.join(routines)}.")
    charts = [lay_out(routines[title]) for title in titles or routines]
    return titled(charts, "Generated from the pseudocode.", headings=False)


def story(game: str, played: Evidence, title: str) -> Story:
    """A game of the reference solution, told in the words of the pseudocode."""
    plain = pseudocode(game)
    told = record(reference(game), played, plain.listing, title)
    frames = []
    for frame in told.frames:
        names = plain.names[told.charts[frame.charts[-1]].routine.function]
        values = {names[name]: frame.variables[name] for name in names if name in frame.variables}
        frames.append(replace(frame, variables=values))
    return replace(told, frames=frames, ending="Finished." if played.function else told.ending)


def model_answers() -> dict[Path, str]:
    """The files that an instructor marks the hand-ins for computer-guess against."""
    lines = pseudocode("computer_guess").listing.lines
    return {
        SOLUTION / "computer_guess_pseudocode.txt": "\n".join(lines) + "\n",
        SOLUTION / "computer_guess_flowchart.svg": svg(sheet("computer_guess")),
    }
