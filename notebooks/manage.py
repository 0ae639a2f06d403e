"""The lessons: `python dev.py lessons open|export|edit|refresh`."""

import argparse
import sys
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(prog="python dev.py lessons", description="The lessons.")
    commands = parser.add_subparsers(dest="command", required=True)
    teach = commands.add_parser("open", help="teach from a fresh copy, in JupyterLab")
    edit = commands.add_parser("edit", help="open the originals in JupyterLab")
    pages = commands.add_parser("export", help="write them as pages that work offline")
    for command in (teach, edit):
        command.add_argument("--lesson", default="1", metavar="N", help="the one to open first")
        command.epilog = "JupyterLab gets any further options."
    for command in (teach, pages):
        command.add_argument(
            "--after-the-deadline", action="store_true", dest="late", help="add the model answer"
        )
    pages.add_argument("--out", type=Path, default=Path("build/lessons"), metavar="DIR")
    pages.add_argument("--dark", action="store_true", help="use the dark theme")
    commands.add_parser("refresh", help="run them, and store the outputs that have changed")
    options, extra = parser.parse_known_args()
    if extra and options.command not in ("open", "edit"):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")

    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
    from grader._data.errors import UserError

    try:
        if options.command in ("open", "edit"):
            from notebooks.upkeep.opening import open_lessons

            editing = options.command == "edit"
            open_lessons(options.lesson, extra, late=editing or options.late, originals=editing)
        elif options.command == "export":
            from notebooks.upkeep.exporting import export

            export(options.out, dark=options.dark, late=options.late)
        else:
            from notebooks.upkeep.refreshing import refresh

            refresh()
    except (UserError, OSError) as error:
        parser.exit(2, f"lessons: {error}\n")


if __name__ == "__main__":
    main()
