"""Grading the solutions, small edits of them, and the sample programs."""

import subprocess
import sys
from functools import cache
from pathlib import Path

from grader._data.code import Code
from grader._data.settings import Settings
from grader._grade.catalog import available
from grader._grade.source.program_file import read_code
from grader._grade.submission import grade_one

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ROOT / "tests" / "programs"
GAMES = available(Settings())


def edited(game, *edits):
    """The solution with each (old, new) applied. Each `old` must stand there exactly once."""
    source = (ROOT / "solution" / GAMES[game].filename).read_text(encoding="utf-8")
    for old, new in edits:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


def grade(game, source, settings=None, declared=None):
    code = Code(GAMES[game].filename, source)
    return grade_one(GAMES[game], code, settings or Settings(), declared)


def samples(kind, game="*"):
    """Names such as "hangman/right/emoji_snowman.py"."""
    names = (p.relative_to(PROGRAMS) for p in PROGRAMS.glob(f"{game}/{kind}/*.py"))
    return sorted(name.as_posix() for name in names if name.parts[0] in GAMES)


@cache
def grade_sample(name):
    return grade_one(GAMES[name.split("/")[0]], read_code(PROGRAMS / name), Settings())


def not_passed(result):
    return {c.id: c for c in result.checks if c.status not in ("passed", "manual")}


def run_grader(*arguments, **options):
    command = [sys.executable, "-X", "utf8", "-m", "grader", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)
