"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

AssignmentOption = Annotated[
    str | None,
    typer.Option(
        "--assignment",
        help="An assignment's name, or the folder of one of your own.",
        metavar="NAME",
    ),
]
SettingsOption = Annotated[
    Path | None, typer.Option("--settings", help="The course's settings file.", metavar="FILE")
]
RequireSandboxOption = Annotated[
    bool, typer.Option("--require-sandbox", help="Refuse to run without the full sandbox.")
]
