"""`grader handout`, `grader lab` and `grader gradescope`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from grader._cli.options import SettingsOption
from grader._data.atomic import write_atomically
from grader._data.errors import UserError

if TYPE_CHECKING:
    from grader._data.settings import Settings
    from grader._grade.assignment import Assignment

_Out = Annotated[Path, typer.Option(help="The zip to write.", metavar="FILE.zip")]
_Assignments = Annotated[
    list[str] | None,
    typer.Option(
        help="A name, or the folder of one of your own; once for each.",
        show_default="all",
        metavar="NAME",
    ),
]
_Parts = Annotated[
    Path | None,
    typer.Option(
        help="Take the lab's Python and editor from here, and fetch nothing.", metavar="DIR"
    ),
]


def handout(
    out: _Out,
    assignment: _Assignments = None,
    settings: SettingsOption = None,
    with_lab: Annotated[bool, typer.Option("--lab", help="Put the lab in it too.")] = False,
    parts: _Parts = None,
) -> None:
    """Build the zip that students get: no solution, and nothing hidden."""
    from grader._ship.handout import handout_zip

    _expect_file(out, ".zip")
    if parts and not with_lab:
        raise UserError("--parts is for the lab. Add --lab, or leave it out.")
    chosen, course = _chosen(assignment, settings)
    page = _lab_page(chosen, course, parts) if with_lab else None
    _hand_out(out, handout_zip(chosen, course, page), chosen, course)
    print("Students unzip it and follow its README.txt.")


def lab(
    out: Annotated[Path, typer.Option(help="The page to write.", metavar="FILE.html")],
    assignment: _Assignments = None,
    settings: SettingsOption = None,
    parts: _Parts = None,
) -> None:
    """Build one offline page in which students write, run and check their programs."""
    _expect_file(out, ".html")
    chosen, course = _chosen(assignment, settings)
    _hand_out(out, _lab_page(chosen, course, parts), chosen, course)
    print("Students open it in a browser, from a file or from any web host.")


def _chosen(
    names: list[str] | None, settings: Path | None
) -> tuple[list["Assignment"], "Settings"]:
    from grader._grade.catalog import available, choose
    from grader._grade.course.load import load_settings

    course = load_settings(settings)
    return list(dict.fromkeys(choose(name, course) for name in names or available(course))), course


def _lab_page(chosen: list["Assignment"], course: "Settings", parts: Path | None) -> bytes:
    from grader._ship.lab.build import lab_page
    from grader._ship.lab.parts import cached_parts

    return lab_page(chosen, course, parts or cached_parts(print), print)


def _hand_out(out: Path, content: bytes, chosen: list["Assignment"], course: "Settings") -> None:
    from grader._ship.course_files import has_hidden

    _write(out, content)
    print(f"Wrote {out}, with {', '.join(each.name for each in chosen)}.")
    if hidden := [each.name for each in chosen if has_hidden(each, course)]:
        print(f"Hidden cases are left out. Students are told of them for {', '.join(hidden)}.")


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

    _expect_file(out, ".zip")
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


def _expect_file(out: Path, suffix: str) -> None:
    if out.suffix.lower() != suffix or out.is_dir():
        raise UserError(f"--out must name a {suffix} file, and {out} does not.")


def _write(out: Path, content: bytes) -> None:
    try:
        write_atomically(out, content)
    except OSError as error:
        raise UserError(f"{out} cannot be written: {error.strerror}.") from None
