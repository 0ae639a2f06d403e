"""The three solutions with a few lines put in, and ways to run them."""

import os
import textwrap
import time
from functools import cache
from pathlib import Path

import psutil

from grader._data.code import Code
from grader._data.settings import Limits, Settings
from grader._grade.catalog import choose
from grader._grade.submission import grade_one
from grader._run.protocol import Options
from grader._run.reuse import running

ROOT = Path(__file__).parents[2]
GAMES = ["hangman", "number-guess", "computer-guess"]
LIMITS = Limits(steps=20_000, cpu_seconds=0.3, memory_mb=32, disk_mb=1)
SETTINGS = Settings(limits=LIMITS)

# New lines go in front of these. Each branch is the one in which the guesser loses.
PLACES = {
    "hangman": {
        "function": '    result = ""',
        "branch": '        print("You ran out of guesses.',
    },
    "number-guess": {
        "function": "    guesses = []",
        "branch": '    print(f"You LOSE!',
    },
    "computer-guess": {
        "function": "    return (low + high) // 2",
        "branch": '    print("You win!',
    },
}


def edited(game, place, lines, helpers=None):
    """The code, and the number of its first new line."""
    name = game.replace("-", "_") + ".py"
    source = (ROOT / "solution" / name).read_text(encoding="utf-8")
    anchor = {"top": "def ", "import": "if __name__", **PLACES[game]}[place]
    start = source.index("\n" + anchor) + 1
    new = textwrap.indent(lines + "\n", anchor[: -len(anchor.lstrip())])
    code = Code(name, source[:start] + new + source[start:], helpers or {})
    return code, source.count("\n", 0, start) + 1


def grade(game, code):
    return grade_one(choose(game, SETTINGS), code, SETTINGS)


def lost(result):
    return {check.id for check in result.checks if check.status not in ("passed", "manual")}


@cache
def cost_of_a_crash(game, place):
    return lost(grade(game, edited(game, place, "1 / 0")[0]))


def first(result):
    return next(check for check in result.checks if check.id == result.first)


def play(source, *games, limits=LIMITS, helpers=None):
    """The outcome of each game, all in one worker. A game is the list of lines to type."""
    with running(Code("game.py", textwrap.dedent(source), helpers or {}), limits) as runner:
        return [runner.play([(typed, None)], Options())[0] for typed in games or [[]]]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_clean(folder):
    return not list(folder.iterdir()) and not processes_in(folder)


def processes_in(folder):
    """Helpers and workers, which all work in a scratch folder."""
    return [
        process
        for process in psutil.process_iter(["cmdline"])
        if any(str(folder) + os.sep + "guesslab-" in word for word in process.info["cmdline"] or ())
    ]
