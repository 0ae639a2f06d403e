"""`grader play` and `grader replay`."""

from pathlib import Path
from typing import Annotated

import typer

from grader._cli.options import AssignmentOption, RequireSandboxOption, SettingsOption
from grader._data.errors import UserError

FileArgument = Annotated[Path, typer.Argument(help="The program to play.", metavar="FILE")]
SecretOption = Annotated[
    int | None,
    typer.Option(
        help="The number that `random` must draw.", min=-(10**15), max=10**15, metavar="N"
    ),
]


def play(
    file: FileArgument,
    secret: SecretOption = None,
    settings: SettingsOption = None,
    require_sandbox: RequireSandboxOption = False,
) -> None:
    """Play a submission by hand, confined as when it is graded."""
    import random

    from grader._grade.course.load import load_settings
    from grader._grade.source.program_file import read_code
    from grader._run import protection
    from grader._show.terminal.playing import play_by_hand

    if require_sandbox:
        protection.require_sandbox()
    play_by_hand(read_code(file), load_settings(settings).limits, secret, random.randrange(2**32))


def replay(
    file: FileArgument,
    check: Annotated[
        str | None,
        typer.Option(help="Replay this check's game, not the first failure's.", metavar="ID"),
    ] = None,
    inputs: Annotated[
        str | None, typer.Option(help="Replay these entries, with commas between.", metavar="A,B")
    ] = None,
    secret: SecretOption = None,
    assignment: AssignmentOption = None,
    settings: SettingsOption = None,
) -> None:
    """Play a failing game again, with the same secret."""
    from rich.console import Console

    from grader._data.results import Evidence, Turn
    from grader._grade.one_file import open_work, settings_for
    from grader._grade.source.program_file import read_code
    from grader._show.terminal.playing import replay_game
    from grader._show.terminal.result_view import prose

    if inputs is not None:
        game = Evidence(turns=[Turn("", entry) for entry in inputs.split(",")], secret=secret)
        return replay_game(read_code(file), settings_for(file, settings).limits, game)
    work = open_work(file, assignment, settings)
    result = work.grade()
    checks = {item.id: item for item in result.checks}
    if check is not None and check not in checks:
        raise UserError(f"There is no check {check}. Choose one of {', '.join(checks)}.")
    ranked = sorted(result.checks, key=lambda item: item.id != result.first)
    chosen = checks[check] if check else next((item for item in ranked if item.game), ranked[0])
    if chosen.game:
        replay_game(work.code, work.settings.limits, chosen.game)
    message = result.message if result.status == "error" else chosen.message
    passes = f"`{check}` passes" if check else "Every check passes"
    Console().print(
        prose(f"\n{chosen.id}: {message}" if message else f"{passes}: there is no game to replay.")
    )
