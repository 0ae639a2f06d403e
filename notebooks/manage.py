"""Open, export or refresh the lessons: `python dev.py lessons open|export|refresh`."""

import argparse
import sys
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(prog="python dev.py lessons", description="The lessons.")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("open", help="open them in JupyterLab, which gets any further options")
    pages = commands.add_parser("export", help="write them as pages that work offline")
    pages.add_argument("--out", type=Path, default=Path("build/lessons"), metavar="DIR")
    pages.add_argument("--dark", action="store_true", help="use the dark theme")
    commands.add_parser("refresh", help="run them, and store the outputs that have changed")
    options, extra = parser.parse_known_args()
    if extra and options.command != "open":
        parser.error(f"unrecognized arguments: {' '.join(extra)}")

    sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
    from grader._data.errors import UserError

    try:
        if options.command == "open":
            from notebooks.upkeep.opening import open_lessons

            open_lessons(extra)
        elif options.command == "export":
            from notebooks.upkeep.exporting import export

            export(options.out, dark=options.dark)
        else:
            from notebooks.upkeep.refreshing import refresh

            refresh()
    except (UserError, OSError) as error:
        parser.exit(2, f"lessons: {error}\n")


if __name__ == "__main__":
    main()
