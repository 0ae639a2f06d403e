"""`grader grade`"""

from pathlib import Path
from typing import Annotated

import typer

from grader._cli.options import AssignmentOption, RequireSandboxOption, SettingsOption


def grade(
    source: Annotated[
        Path, typer.Argument(help="An LMS's download, or a folder of students.", metavar="SOURCE")
    ],
    out: Annotated[Path, typer.Option(help="The folder to write into.", metavar="DIR")],
    assignment: AssignmentOption = None,
    jobs: Annotated[
        int | None,
        typer.Option(
            min=1, help="How many to grade at once.", show_default="one a core", metavar="N"
        ),
    ] = None,
    settings: SettingsOption = None,
    roster: Annotated[
        Path | None, typer.Option(help="The class list, to find who is missing.", metavar="FILE")
    ] = None,
    gradebook: Annotated[
        Path | None, typer.Option(help="Your LMS's export, to fill in a copy of.", metavar="FILE")
    ] = None,
    column: Annotated[
        str | None, typer.Option(help="The gradebook's column to fill.", metavar="NAME")
    ] = None,
    require_sandbox: RequireSandboxOption = False,
    no_cache: Annotated[
        bool, typer.Option("--no-cache", help="Grade everything again, changed or not.")
    ] = False,
    accept_marks: Annotated[
        bool,
        typer.Option("--accept-marks", help="marks.csv is right: stop asking about other marks."),
    ] = False,
) -> None:
    """Grade a class: a folder or a zip."""
    from grader._classroom.grading import Request, grade_class
    from grader._classroom.progress import progress_bar, summary

    request = Request(
        source=source,
        out=out,
        assignment=assignment,
        jobs=jobs,
        settings=settings,
        roster=roster,
        gradebook=gradebook,
        column=column,
        require_sandbox=require_sandbox,
        use_cache=not no_cache,
        accept_marks=accept_marks,
    )
    try:
        with progress_bar() as progress:
            outcome = grade_class(request, progress)
    except KeyboardInterrupt:
        typer.echo("Stopped. Run the same command again to carry on.", err=True)
        raise typer.Exit(130) from None
    print("\n".join(summary(outcome, out)))
