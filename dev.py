"""Sets up a virtual environment in `.venv`, then runs one task in it. Needs only Python.

python dev.py demo            grade examples/class into build/demo
python dev.py test [ARGS]     run the tests (ARGS go to pytest)
python dev.py lint            ruff on everything, mypy on the source
python dev.py lessons ARGS    open, export, edit or refresh the lessons
python dev.py bench [ARGS]    time the grader beside ten plain runs
python dev.py mutate [ARGS]   grade every mutant of the solutions and of some sample programs
python dev.py pairs [ARGS]    count how often a side question changes a faulty program's score
python dev.py lines [ARGS]    count how often the faulty line is found, or fit its weights
python dev.py lab-bench       time the lab in Chromium, and weigh its memory
python dev.py lab-parity      check every sample program in the lab and with `grader check`
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
HOME = ROOT / ".venv"
PYTHON = HOME / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# Each task: the extra that it needs, and the arguments of its Python commands.
TASKS = {
    "demo": ("", ["-m grader grade examples/class --out build/demo"]),
    "test": ("dev", ["-m pytest -n auto --dist worksteal"]),
    "lint": ("dev", ["-m ruff check .", "-m ruff format --check .", "-m mypy"]),
    "lessons": ("notebooks", ["notebooks/manage.py"]),
    "bench": ("", ["-m tests.benchmark"]),
    "mutate": ("", ["-m tests.fairness.mutation"]),
    "pairs": ("", ["-m tests.fairness.pairs"]),
    "lines": ("", ["-m tests.fairness.lines"]),
    "lab-bench": ("dev", ["-m tests.lab.benchmark"]),
    "lab-parity": ("dev", ["-m tests.lab.parity"]),
}


def python(*arguments: str) -> None:
    if status := subprocess.call([PYTHON, *arguments], cwd=ROOT):
        sys.exit(status)


def set_up(extra: str) -> None:
    recipe = (ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)
    stamp = HOME / f"installed-{extra or 'base'}-{hashlib.sha256(recipe).hexdigest()[:12]}"
    if stamp.exists():
        return
    print(f"Setting up {HOME} ...", flush=True)
    if not list(HOME.glob("installed-*")):
        venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
    python("-m", "pip", "install", "--quiet", "--editable", f".[{extra}]" if extra else ".")
    stamp.touch()


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("guesslab needs Python 3.10 or later.")
    if not arguments or arguments[0] not in TASKS:
        sys.exit(__doc__)
    extra, commands = TASKS[arguments[0]]
    set_up(extra)
    for command in commands:
        python(*command.split(), *arguments[1:])


if __name__ == "__main__":
    main(sys.argv[1:])
