"""Installs the grader into this folder, and nowhere else. See README.txt."""

import argparse
import os
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
WINDOWS = os.name == "nt"
OLDEST = (3, 10)
# An environment of its own needs no rights, and suits a Python that the system manages.
PYTHON = Path(".venv", "Scripts", "python.exe") if WINDOWS else Path(".venv", "bin", "python")
DEBIAN = " On Debian or Ubuntu, first run: sudo apt install python3-venv"
READY = f"import pip, sys; sys.exit(sys.version_info < {OLDEST})"
# On a line of its own, the import also tells grading that this file is not your program.
WORKS = """
from grader._cli import main
main()
"""


class Stop(Exception):
    """What went wrong, and what to do about it."""


def python(*arguments: str, quiet: bool = False) -> bool:
    """With -I, so that a file of yours called random.py is not taken for Python's own."""
    output = subprocess.DEVNULL if quiet else None
    command = [str(HERE / PYTHON), "-I", *arguments]
    try:
        return subprocess.call(command, cwd=HERE / "course", stdout=output, stderr=output) == 0
    except OSError:
        return False


def make_environment() -> None:
    if python("-c", READY, quiet=True):
        return
    try:
        venv.create(HERE / ".venv", clear=True, symlinks=not WINDOWS, with_pip=True)
    except (OSError, subprocess.CalledProcessError) as error:
        raise Stop(
            f"Python could not make an environment in {HERE} ({error}). Move this folder to one of"
            f" your own.{'' if WINDOWS else DEBIAN}"
        ) from None


def write_launcher(name: str, arguments: str) -> str:
    """A command that needs no PATH, and works after the folder has moved. Returns what to type."""
    if WINDOWS:
        text = f'@"%~dp0{PYTHON}" -I -m {arguments} %*\n'
        (HERE / f"{name}.bat").write_text(text, encoding="ascii")
        return f".\\{name}"
    text = f'#!/bin/sh\nexec "$(dirname "$0")/{PYTHON}" -I -m {arguments} "$@"\n'
    (HERE / name).write_text(text, encoding="ascii")
    (HERE / name).chmod(0o755)
    return f"./{name}"


def install(notebooks: bool) -> None:
    if sys.version_info < OLDEST:
        raise Stop(
            f"This is Python {sys.version.split()[0]}, and the grader needs 3.10 or later."
            " Get the newest from python.org, and run this again with that."
        )
    wheels = list(HERE.glob("course/guesslab-*.whl"))
    if not wheels:
        raise Stop("The folder `course` is not here. Unzip everything, and run install.py there.")
    wheel = max(wheels, key=os.path.getmtime).name
    print("Installing the grader. This can take a minute or two.", flush=True)
    make_environment()
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    # A newer handout may bring another grader under the same version number.
    if not (
        python(*pip, "--force-reinstall", "--no-deps", wheel)
        and python(*pip, "-r", "requirements.txt", wheel + ("[notebooks]" if notebooks else ""))
        and python("-c", WORKS, "--version")
    ):
        raise Stop("The install failed: see above. Check your internet connection, and try again.")
    command = write_launcher("grader", "grader")
    print(f"\nDone. In a terminal in {HERE}, check your program with:")
    for test in sorted(HERE.glob("test_*.py")):
        print(f"    {command} check {test.name.removeprefix('test_')}")
    if notebooks:
        print(f"Open the workbook with {write_launcher('workbook', 'jupyterlab workbook.ipynb')}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--notebooks", action="store_true", help="also Jupyter, for the workbook")
    try:
        install(parser.parse_args().notebooks)
    except (Stop, OSError) as error:
        print(f"\n{error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("\nStopped. Run this again to finish.", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    if hasattr(sys.stdout, "reconfigure"):
        sys.stdout.reconfigure(errors="replace")  # a folder's name may not suit the console
    status = main()
    if WINDOWS and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty():
        input("\nPress Enter to finish.")  # after a double-click, the window would close unread
    sys.exit(status)
