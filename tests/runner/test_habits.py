"""What beginners do that is no fault."""

import pytest

from grader._run.screens import without_codes
from tests.runner.edits import edited, grade, play

pytestmark = pytest.mark.usefixtures("form")

SPINNER = """
import threading, time
done = threading.Event()
def spin():
    while not done.wait(0.1):
        print("|", end="")
spinner = threading.Thread(target=spin)
spinner.start()
time.sleep(2)
done.set()
spinner.join()
"""
HIGH_SCORE = """
try:
    best = int(open("best.txt").read())
except FileNotFoundError:
    best = 0
scores = open("best.txt", "w")
scores.write(str(best + 1))
scores.flush()
"""
MODERN = """
import enum
from dataclasses import dataclass
class Mood(enum.Enum):
    GLAD = enum.auto()
@dataclass
class Player:
    "Somebody."
    mood: Mood = Mood.GLAD
match Player():
    case Player(mood=Mood.GLAD):
        word = "hi"
"""
UTF8 = "import io, sys\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')"
# Each shows "hi", and nothing else that a person could read.
HABITS = {
    "open in a class, as in pathlib on 3.10": "class Files: opens = open\n"
    "Files().opens('a.txt', 'w').close(); print('hi')",
    "sleep": "from time import sleep; sleep(3600); print('hi')",
    "watching the clock": "import time\nt = time.time()\nwhile time.time() < t + 5: pass\n"
    "print('hi')",
    "counting": "for i in range(10**10): pass\nprint('hi' if i == 10**10 - 1 else i)",
    "clear": "import os, platform\n"
    "os.system('cls' if platform.system() == 'Windows' else 'clear'); print('hi')",
    "clear among shell signs": "import os; os.system('cls;'); os.system('@cls&&color a'); "
    "os.system('pause>nul'); print('hi')",
    "clear by subprocess": "import subprocess; subprocess.run('cls', shell=True); print('hi')",
    "getpass": "import getpass; print(getpass.getpass(''))",
    "readline": "import sys; print(sys.stdin.readline())",
    "colorama": "from colorama import Fore, init; init(autoreset=True); print(Fore.RED + 'hi')",
    "wrapper": UTF8 + "; print(input())",
    "codecs": "import codecs, sys\nsys.stdout = codecs.getwriter('utf-8')(sys.stdout.detach())\n"
    "print(input())",
    "reconfigure": "import sys; sys.stdout.reconfigure(encoding='utf-8'); print('hi')",
    "exit": "print('hi'); exit(); print('no')",
    "quit with words": "quit('hi')",
    "helper": "from tools import Word; print(Word('hi').text)",
    "high score": HIGH_SCORE + "print('hi' if best == 0 else best)",
    "own folder": "import os; os.chdir(os.path.dirname(os.path.abspath(__file__))); print('hi')",
    "spinner": SPINNER + "print('hi')",
    "timer": "import threading; t = threading.Timer(9, print, ['no']); t.start(); t.cancel()\n"
    "print('hi')",
    "modern": MODERN + "print(word)",
    "future": "'Words.'\nfrom __future__ import annotations\ndef f(x: Unknown): print(x)\nf('hi')",
    "logging": "import logging; log = logging.getLogger('game')\n"
    "log.addHandler(logging.StreamHandler()); log.error('hi')",
    "hundreds of elifs": "n = 600\nif n == 0: pass\n"
    + "".join(f"elif n == {n}: pass\n" for n in range(1, 600))
    + "else: print('hi')",
}
TOOLS = """from __future__ import annotations
from dataclasses import dataclass
@dataclass
class Word:
    text: str
"""


@pytest.mark.parametrize("name", HABITS)
def test_a_habit_works_game_after_game(name):
    for outcome in play(HABITS[name], ["hi"], ["hi"], ["hi"], helpers={"tools": TOOLS}):
        assert outcome.end in ("finished", "exited"), outcome
        assert without_codes("".join(outcome.screens)).strip() == "hi"


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("n = 2; print(); print('a', n, f'{n:3}', None, [n])", "\na 2   2 None [2]\n"),
        ("items = [1, 2]; print(items, items.pop())", "[1] 2\n"),
        ("print(*'ab'); print('a', *'bc'); print('a', 'b', sep='-')", "a b\na b c\na-b\n"),
        ("say = print\ndef print(*words): say(*words[::-1])\nprint('a', 'b')", "b a\n"),
        ("import contextlib, io\nwith contextlib.redirect_stdout(io.StringIO()): print('a')", ""),
    ],
)
def test_print_shows_what_pythons_does(source, shown):
    assert play(source, [])[0].screens == [shown]


@pytest.mark.parametrize("draw", ["randint(1, 9)", "choice([1, 2])"])
def test_drawing_for_ever_is_stopped_by_counting(draw):
    source = f"import random\nfor n in range(60_000): random.{draw}"
    assert play(source, [])[0].end == "steps"


def test_a_missing_data_file_is_left_to_a_person():
    result = grade("hangman", edited("hangman", "top", "open('best.txt')")[0])
    assert result.status == "needs-review"
    assert "hand it in too" in result.message
