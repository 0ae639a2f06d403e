"""`grader handout` and `grader gradescope`."""

from pathlib import Path
from typing import Annotated

import typer

from grader._cli.options import SettingsOption
from grader._data.atomic import write_atomically
from grader._data.errors import UserError

_Out = Annotated[Path, typer.Option(help="The zip to write.", metavar="FILE.zip")]


def handout(
    out: _Out,
    assignment: Annotated[
        list[str] | None,
        typer.Option(
            help="A name, or the folder of one of your own; once for each.",
            show_default="all",
            metavar="NAME",
        ),
    ] = None,
    settings: SettingsOption = None,
) -> None:
    """Build the zip that students get: no solution, and nothing hidden."""
    from grader._grade.catalog import available, choose
    from grader._grade.course.load import load_settings
    from grader._ship.course_files import has_hidden
    from grader._ship.handout import handout_zip

    _expect_zip(out)
    course = load_settings(settings)
    chosen = list(dict.fromkeys(choose(name, course) for name in assignment or available(course)))
    _write(out, handout_zip(chosen, course))
    print(f"Wrote {out}, with {', '.join(each.name for each in chosen)}.")
    if hidden := [each.name for each in chosen if has_hidden(each, course)]:
        print(f"Hidden cases are left out. Students are told of them for {', '.join(hidden)}.")
    print("Students unzip it and follow its README.txt.")


def gradescope(
    name: Annotated[
        str, typer.Argument(help="An assignment's name, or the folder of one.", metavar="NAME")
    ],
    out: _Out,
    settings: SettingsOption = None,
) -> None:
    """Build an autograder for Gradescope."""
    from grader._grade.catalog import choose
    from grader._grade.course.load import load_settings
    from grader._grade.scoring import active_checks
    from grader._ship.course_files import has_hidden
    from grader._ship.gradescope_zip import gradescope_zip

    _expect_zip(out)
    course = load_settings(settings)
    assignment = choose(name, course)
    _write(out, gradescope_zip(assignment, course))
    checks = active_checks(assignment, course)
    points = sum(check.points for check in checks if not check.manual)
    print(f"Wrote {out}. Upload it to a programming assignment with {points:g} autograder points.")
    if manual := [f"{check.id} ({check.points:g})" for check in checks if check.manual]:
        print(f"Turn on manual grading there for: {', '.join(manual)}.")
    if has_hidden(assignment, course):
        print("The zip holds your hidden cases: keep it from students.")


def _expect_zip(out: Path) -> None:
    if out.suffix.lower() != ".zip" or out.is_dir():
        raise UserError(f"--out must name a .zip file, and {out} does not.")


def _write(out: Path, content: bytes) -> None:
    try:
        write_atomically(out, content)
    except OSError as error:
        raise UserError(f"{out} cannot be written: {error.strerror}.") from None
