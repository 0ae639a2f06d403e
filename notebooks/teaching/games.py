"""Each game's reference solution and pseudocode."""

from collections.abc import Sequence
from pathlib import Path

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.results import Evidence
from grader._grade.source.program_file import read_code
from grader._run.trace import Trace, record_steps
from grader._show.flowcharts.chart import Chart
from grader._show.flowcharts.figures import titled
from grader._show.flowcharts.layout import lay_out
from grader._show.flowcharts.svg import svg
from grader._show.stepper.story import Listing, Story, game_of, record

from .pseudocode import read_pseudocode

PSEUDOCODE = Path(__file__).resolve().parents[1] / "pseudocode"
SOLUTION = PSEUDOCODE.parents[1] / "solution"


def program(game: str) -> Code:
    """A game's reference solution, or a file by its path."""
    return read_code(Path(game) if game.endswith(".py") else SOLUTION / f"{game}.py")


def play(code: Code, typed: Sequence[object], secret: int | None = None) -> Trace:
    return record_steps(code, game_of(typed, secret))


def pseudocode(game: str) -> Listing:
    known = {path.stem: path for path in sorted(PSEUDOCODE.glob("*.txt"))}
    if game not in known:
        raise UserError(f"There is no pseudocode for {game}. There is for: {', '.join(known)}.")
    source = program(game).source if (SOLUTION / f"{game}.py").exists() else ""
    return read_pseudocode(known[game].read_text(encoding="utf-8-sig"), source)


def charts(game: str, titles: tuple[str, ...] = ()) -> list[Chart]:
    """The flowcharts with these titles, or all of the game's."""
    routines = {routine.title: routine for routine in pseudocode(game).routines}
    if unknown := set(titles) - set(routines):
        raise UserError(f"There is no chart {min(unknown)}. There are: {', '.join(routines)}.")
    return [lay_out(routines[title]) for title in titles or routines]


def story(game: str, played: Evidence, title: str) -> Story:
    """A game of the reference solution, told in the words of the pseudocode."""
    return record(program(game), played, pseudocode(game), title)


def model_answers() -> dict[Path, str]:
    """The files that an instructor marks the hand-ins for computer-guess against."""
    lines = pseudocode("computer_guess").lines
    sheet = titled(charts("computer_guess"), "Generated from the pseudocode.", headings=False)
    return {
        SOLUTION / "computer_guess_pseudocode.txt": "\n".join(lines) + "\n",
        SOLUTION / "computer_guess_flowchart.svg": svg(sheet),
    }
