"""`grader new`, `grader record` and `grader verify`."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from grader._cli.options import SettingsOption
from grader._cli.play import SecretOption
from grader._data.atomic import write_atomically
from grader._data.errors import UserError

_Name = Annotated[
    str, typer.Argument(help="An assignment's folder, or its name.", metavar="ASSIGNMENT")
]
_Solution = Annotated[
    Path | None,
    typer.Option(
        help="The reference program.", show_default="in the folder's solution/", metavar="FILE"
    ),
]


def new(
    folder: Annotated[Path, typer.Argument(help="It names the assignment.", metavar="DIR")],
) -> None:
    """Lay out an assignment of your own, working from the start."""
    from grader._ship.authoring.folder import lay_out

    for path in lay_out(folder):
        print(f"wrote  {path}")
    print("\nIt is a tiny game that works. Make it yours, and after each change run:")
    print(f'    grader verify "{folder}"')


def record(
    assignment: _Name,
    out: Annotated[Path, typer.Option(help="The transcript to write.", metavar="FILE.txt")],
    solution: _Solution = None,
    inputs: Annotated[
        list[str] | None,
        typer.Option("--type", help="A line that the player types; once for each.", metavar="TEXT"),
    ] = None,
    secret: SecretOption = None,
    draws: Annotated[
        str, typer.Option(help="What `random` gives, in order, with commas between.", metavar="A,B")
    ] = "",
    title: Annotated[
        str | None, typer.Option(help="What feedback calls this game.", metavar="TEXT")
    ] = None,
    exact: Annotated[bool, typer.Option("--exact", help="Demand this very text.")] = False,
    force: Annotated[bool, typer.Option("--force", help="Replace the file.")] = False,
    settings: SettingsOption = None,
) -> None:
    """Play the solution, by hand or from a pipe, and save the game as a transcript."""
    from grader._grade.catalog import choose
    from grader._grade.course.load import load_settings
    from grader._grade.sample_check import start_with
    from grader._play.transcripts import parse_draws
    from grader._run.screens import without_codes
    from grader._ship.authoring import recording
    from grader._ship.authoring.folder import solution_of

    if out.suffix != ".txt":
        raise UserError(f"--out must end in .txt, and {out} does not.")
    if out.exists() and not force:
        raise UserError(f"{out} is already there. Choose another name, or add --force.")
    course = load_settings(settings)
    chosen = choose(assignment, course)
    code = solution_of(chosen, solution)
    start = start_with(parse_draws(draws), chosen.rules)
    start = replace(start, files={**chosen.data_files, **start.files})
    try:
        game = recording.play(code, course.limits, secret, recording.entries(inputs or []), start)
    except KeyboardInterrupt:
        typer.echo("\nStopped. Nothing was recorded.", err=True)
        raise typer.Exit(130) from None
    title = title or out.stem.replace("_", " ").capitalize()
    text = recording.transcript_text(game, title, exact=exact)
    write_atomically(out, text)
    print(f"Wrote {out}")
    if unused := (inputs or [])[len(game.typed) :]:
        print(f"Note: The game ended before these were typed: {', '.join(map(repr, unused))}.")
    for doubt in recording.doubts(game, text, chosen, code, course):
        print(f"Note: {without_codes(doubt)}")
    if out.resolve().parent != (chosen.folder / "transcripts").resolve():
        print("To use it, name it under `transcripts` or `hidden_transcripts` in the settings.")


def verify(
    assignment: _Name,
    solution: _Solution = None,
    mutants: Annotated[bool, typer.Option(help="Also grade mutants of the solution.")] = True,
    variants: Annotated[bool, typer.Option(help="Also grade harmless variants of it.")] = True,
    jobs: Annotated[
        int | None,
        typer.Option(
            min=1, help="How many to grade at once.", show_default="one a core", metavar="N"
        ),
    ] = None,
    settings: SettingsOption = None,
) -> None:
    """Try an assignment's checks on its solution, its starter, and right and wrong variants."""
    from grader._classroom.progress import progress_bar
    from grader._grade.catalog import choose
    from grader._grade.course.load import load_settings
    from grader._grade.submission import transcripts_of
    from grader._ship.authoring.folder import solution_of
    from grader._ship.authoring.verify_view import show_harmless, show_survey, show_trial
    from grader._ship.authoring.verifying import try_both, try_harmless, try_mutants

    course = load_settings(settings)
    chosen = choose(assignment, course)
    code = solution_of(chosen, solution)
    transcripts_of(chosen, course)  # a mistake in one is said plainly, not as needs-review
    trial = try_both(chosen, code, course)
    show_trial(trial)
    if not trial.is_sound:
        raise typer.Exit(1)
    processes = jobs or os.cpu_count() or 1
    if variants:
        show_harmless(try_harmless(chosen, code, course, processes))
    if mutants:
        with progress_bar() as progress:
            survey = try_mutants(chosen, code, course, processes, progress)
        show_survey(survey)
        raise typer.Exit(1 if survey.faults else 0)
