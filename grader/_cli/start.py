"""`grader start`."""

from pathlib import Path
from typing import Annotated

import typer

from grader._cli.options import AssignmentOption, SettingsOption


def start(
    folder: Annotated[Path, typer.Argument(help="Where to put the files.", metavar="DIR")],
    assignment: AssignmentOption = None,
    settings: SettingsOption = None,
) -> None:
    """Write the starters, their handouts and the workbook. Never overwrites."""
    from grader._grade.catalog import available, choose
    from grader._grade.course.load import load_settings
    from grader._ship.starter_files import student_files

    course = load_settings(settings)
    chosen = [choose(assignment, course)] if assignment else list(available(course).values())
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in student_files(chosen, course).items():
        try:
            with open(folder / name, "x", encoding="utf-8") as file:
                file.write(text)
            print(f"wrote  {folder / name}")
        except FileExistsError:
            print(f"kept   {folder / name} (it is already there)")
    example = chosen[-1]
    print(f"\nRead {example.handout.name}, fill in {example.filename}, and from {folder} run:")
    print(f"    grader check {example.filename}")
