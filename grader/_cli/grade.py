"""`grader grade`"""

from pathlib import Path
from typing import Annotated

import typer

from grader._cli.options import RequireSandboxOption, SettingsOption


def grade(
    out: Annotated[
        Path,
        typer.Option(
            help="The folder to write into. It remembers its downloads and options.", metavar="DIR"
        ),
    ],
    source: Annotated[
        Path | None,
        typer.Argument(
            help="An LMS's download, a folder of students, or late work to add.",
            metavar="[SOURCE]",
            show_default="what DIR remembers",
        ),
    ] = None,
    assignment: Annotated[
        list[str] | None,
        typer.Option(
            help="What was set: a name, or the folder of one of your own. Repeat it for several.",
            metavar="NAME",
        ),
    ] = None,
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
    forget: Annotated[
        bool,
        typer.Option(
            "--forget", help="Drop the downloads and options that DIR remembers. Marks stay."
        ),
    ] = False,
) -> None:
    """Grade a class: a folder or a zip."""
    from grader._classroom.grading import Request, grade_class
    from grader._classroom.progress import progress_bar, summary

    request = Request(
        source=source,
        out=out,
        assignments=assignment or (),
        jobs=jobs,
        settings=settings,
        roster=roster,
        gradebook=gradebook,
        column=column,
        require_sandbox=require_sandbox,
        use_cache=not no_cache,
        accept_marks=accept_marks,
        forget=forget,
    )
    try:
        with progress_bar() as progress:
            outcome = grade_class(request, progress)
    except KeyboardInterrupt:
        typer.echo("Stopped. Run the same command again to carry on.", err=True)
        raise typer.Exit(130) from None
    print("\n".join(summary(outcome, out)))
