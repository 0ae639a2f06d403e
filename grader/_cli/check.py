"""`grader check`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from grader._cli.options import AssignmentOption, RequireSandboxOption, SettingsOption
from grader._data.errors import UserError

if TYPE_CHECKING:
    from grader._data.results import Result


def check(
    file: Annotated[Path, typer.Argument(help="The program to check.", metavar="FILE")],
    assignment: AssignmentOption = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
    everything: Annotated[
        bool, typer.Option("--all", help="Explain every failure in full.")
    ] = False,
    watch: Annotated[bool, typer.Option("--watch", help="Check again on each save.")] = False,
    dialogue: Annotated[
        str | None,
        typer.Option(help='How to answer it, such as "right=y high=n,h low=n,l".', metavar="LINE"),
    ] = None,
    settings: SettingsOption = None,
    require_sandbox: RequireSandboxOption = False,
) -> None:
    """Check one file, and show what to fix first."""
    from grader._grade.one_file import all_passed, open_work
    from grader._run import protection

    if require_sandbox:
        protection.require_sandbox()
    if not watch:
        result = open_work(file, assignment, settings).grade(dialogue, with_deadline=True)
        _show(result, file, as_json, everything, assignment, settings)
        raise typer.Exit(0 if all_passed(result) else 1)

    from rich.console import Console

    from grader._show.terminal.watching import saves

    open_work(file, assignment, settings)  # a wrong call ends here; later trouble does not
    try:
        for _ in saves(file):
            Console().clear()
            try:
                _show(
                    open_work(file, assignment, settings).grade(dialogue, with_deadline=True),
                    file,
                    as_json,
                    everything,
                    assignment,
                    settings,
                )
            except UserError as error:
                print(error, file=sys.stderr)
            print("Watching for the next save. Ctrl-C stops.", file=sys.stderr, flush=True)
    except KeyboardInterrupt:
        return


def _show(
    result: "Result",
    file: Path,
    as_json: bool,
    everything: bool,
    assignment: str | None,
    settings: Path | None,
) -> None:
    if as_json:
        import json

        import msgspec

        print(
            json.dumps(msgspec.to_builtins(result), indent=2), flush=True
        )  # ASCII suits any console
        return
    from rich.console import Console

    from grader._show.terminal.game_view import plain
    from grader._show.terminal.result_view import render, replay_command

    console = Console()
    console.print(render(result, everything=everything))
    options = {"--assignment": assignment, "--settings": settings}
    if command := replay_command(result, str(file), {k: str(v) for k, v in options.items() if v}):
        console.print(plain(f"To see that game again: {command}"), soft_wrap=True)
