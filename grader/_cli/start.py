"""`grader start` and `grader solution`."""

from collections.abc import Mapping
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
    from grader._grade.catalog import available, choose, is_built_in
    from grader._grade.course.load import load_settings
    from grader._ship.starter_files import student_files
    from grader._ship.student_course import settings_beside_starters

    course = load_settings(settings)
    chosen = [choose(assignment, course)] if assignment else list(available(course).values())
    _write_new(
        folder, {**student_files(chosen, course), **settings_beside_starters(chosen, course)}
    )
    example = chosen[-1]
    print(f"\nRead {example.handout.name}, fill in {example.filename}, and from {folder} run:")
    if is_built_in(example):
        print(f"    grader check {example.filename}")
    elif settings and example.name in available(course):
        print(f'    grader check {example.filename} --settings "{settings.resolve()}"')
    else:
        print(f'    grader check {example.filename} --assignment "{example.folder}"')


def solution(
    folder: Annotated[Path, typer.Argument(help="Where to put the programs.", metavar="DIR")],
    assignment: AssignmentOption = None,
    settings: SettingsOption = None,
) -> None:
    """Write the reference solutions, with a course's rules and words. Never overwrites."""
    from grader._grade.catalog import available, choose
    from grader._grade.course.load import load_settings
    from grader._ship.authoring.folder import solution_of

    course = load_settings(settings)
    chosen = [choose(assignment, course)] if assignment else list(available(course).values())
    files: dict[str, str] = {}
    for each in chosen:
        code = solution_of(each, None)
        files |= {f"{name}.py": source for name, source in code.helpers.items()}
        files |= {name: text for name, text in each.data_files.items() if text is not None}
        files[each.filename] = code.source
    _write_new(folder, files)


def _write_new(folder: Path, files: Mapping[str, str | bytes]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        try:
            with open(folder / name, "x", encoding="utf-8") as file:
                file.write(text if isinstance(text, str) else text.decode())
            print(f"wrote  {folder / name}")
        except FileExistsError:
            print(f"kept   {folder / name} (it is already there)")
