"""`grader desk` and `grader share`"""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

FolderArgument = Annotated[
    Path, typer.Argument(help="A folder that `grade` has written.", metavar="DIR")
]


def desk(
    out: FolderArgument,
    marker: Annotated[
        str | None,
        typer.Option(help="Who gives the marks.", show_default="your login name", metavar="NAME"),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="The port to listen on.", metavar="N")
    ] = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the address.")
    ] = False,
) -> None:
    """Mark a class in your browser. Each mark is saved as you enter it."""
    import threading
    import webbrowser

    from grader._classroom.desk.open_folder import OpenFolder
    from grader._classroom.desk.server import open_desk

    folder = OpenFolder(out)
    server, address = open_desk(folder, port, marker)
    print(f"The desk for {out} is at {address}\nPress Ctrl-C here when you are done.", flush=True)
    if not no_browser:
        # With some browsers, this call returns only once they close.
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.serve_forever()
    folder.update()
    if folder.outputs_are_behind():
        _show(folder.write_outputs())


def share(
    out: FolderArgument,
    markers: Annotated[
        list[str] | None,
        typer.Argument(
            help="Each a name, or a name with its sections, as in Sam=A,B.", metavar="[MARKER]..."
        ),
    ] = None,
    by_section: Annotated[
        bool, typer.Option("--by-section", help="Keep each section together.")
    ] = False,
    anonymous: Annotated[
        bool, typer.Option("--anonymous", help="Leave out the students' names.")
    ] = False,
) -> None:
    """Share out the marking: an offline page for each marker."""
    from grader._classroom.desk.shares import write_shares

    _show(write_shares(out, markers or [], by_section=by_section, anonymous=anonymous))


def _show(lines: list[str]) -> None:
    from grader._classroom.progress import as_one_line

    print("\n".join(map(as_one_line, lines)))
