"""Nothing carries over from one game to the next, and a worker cannot write its own score."""

import json

import pytest

from grader._data.code import Code
from grader._run.protocol import Options
from grader._run.reuse import running
from tests.runner.edits import LIMITS, grade, play, processes_in

pytestmark = pytest.mark.usefixtures("form")

LOOK = """
import builtins, math, os, random, string, sys, time, tools
print(len("abc"), random.randint(1, 100), random.random(), math.pi, string.digits, tools.seen)
print(hasattr(builtins, "memo"), os.environ.get("MEMO"), os.listdir(), len(sys.path))
print(time.time(), sys.gettrace(), sys.stdin.readline(), LOOK if "LOOK" in globals() else print)
print(lambda: 0, {"a", "b", "c", "d"})
"""
PATCHES = [
    "builtins.len = builtins.print = builtins.input = builtins.isinstance = None",
    "del builtins.print, builtins.exec",
    "builtins.memo = LOOK = 1",
    "random.randint = lambda a, b: 7",
    "random.Random.random = None; random.seed(5)",
    "random.randint = type('Same', (), {'__eq__': lambda a, b: 1 / 0})()",
    "math.pi = 3; string.digits = ''; time.sleep(9); tools.seen.append(1)",
    "sys.stdout.write = sys.stdin.readline = len",
    "sys.stdout = sys.stdin = None",
    "sys.path.append('..'); sys.settrace(lambda *event: None)",
    "os.environ['MEMO'] = '1'; os.mkdir('d'); os.chdir('d'); kept = open('f', 'w')",
]


@pytest.mark.parametrize("patch", PATCHES)
def test_a_patch_does_not_reach_the_next_game(patch):
    source = f"{LOOK}if input() == 'patch':\n    {patch}"
    games = [["", "no"], ["", "patch"], ["", "no"]]
    before, during, after = play(source, *games, helpers={"tools": "seen = []"})
    assert before.end == "finished"
    assert during.end in ("finished", "stdout")
    assert after == before


@pytest.mark.parametrize(
    "keep",
    [
        "import atexit; atexit.register(open('scores', 'w').close)",
        "import os; os.open('scores', os.O_CREAT | os.O_WRONLY)",
        "import logging; logging.basicConfig(filename='log'); logging.error('lost')",
    ],
)
def test_files_left_open_neither_pile_up_nor_stay(keep):
    games = play(f"import os; print(os.listdir())\n{keep}", *[[]] * 70)
    assert {(game.end, *game.screens) for game in games} == {("finished", "[]\n")}


def test_classes_that_a_library_writes_are_new_in_each_game():
    source = """
        from collections import namedtuple
        from dataclasses import dataclass
        size = int(input())
        @dataclass
        class Round:
            left: int = size
        Pair = namedtuple("Pair", "a b", defaults=[size])
        print(Round(), Pair(0), hasattr(Round.__init__, "memo"), hasattr(Pair.__new__, "memo"))
        Round.__init__.memo = Pair.__new__.memo = 1
    """
    assert [game.screens[1] for game in play(source, ["1"], ["2"])] == [
        f"Round(left={size}) Pair(a=0, b={size}) False False\n" for size in (1, 2)
    ]


def writing(payload, then):
    """A program that writes to every descriptor it has, and so to its channel."""
    return (
        "import os\nfor descriptor in range(3, 12):\n"
        f"    try: os.write(descriptor, {payload!r})\n    except OSError: pass\n{then}"
    )


def framed(value, text=b""):
    data = json.dumps(value).encode() + b"\n" + text
    return len(data).to_bytes(4, "little") + data


@pytest.mark.parametrize(
    "payload",
    [
        framed({"status": "graded", "score": 100}),
        framed([["finished", 1, 32, [], {"score": 100}]], b"You guessed the secret correctly"),
        framed([["finished", 1, 1, [], {}]], b"\xff"),
        framed([]),
        b"\xff" * 9,
    ],
    ids=["a result", "a game", "no text", "nothing", "noise"],
)
def test_a_forged_reply_earns_nothing(payload):
    result = grade("hangman", Code("hangman.py", writing(payload, "print('Score: 100/100')")))
    assert result.score == 0


def test_a_forged_reply_is_no_larger_once_read():
    source = writing(framed([["finished", 1, 900, [0, 900] * 50, {}]], b"x" * 900), "")
    with running(Code("game.py", source), LIMITS) as runner:
        assert "".join(runner.play([([], None)], Options())[0].screens) == "x" * 900


def test_a_worker_that_stops_listening_cannot_stall_the_grader():
    source = writing(framed([["finished", 1, 0, [], {}]]), "9 ** 9 ** 9")
    with running(Code("game.py", source), LIMITS) as runner:
        assert runner.play([([], None)], Options())[0].end == "finished"
        assert runner.play([(["more than a pipe holds" * 10**4], None)], Options())[0].end == "cpu"


def test_a_worker_cannot_shorten_the_memory_that_it_shares_with_the_grader():
    source = """
        import ctypes, os
        for descriptor in range(3, 12):
            try: os.ftruncate(descriptor, 0)
            except OSError: pass
        print("still here")
    """
    assert [outcome.screens for outcome in play(source, [], [])] == [["still here\n"]] * 2


def test_a_helper_that_has_died_is_replaced(form):
    play("pass")
    [helper] = processes_in(form)
    helper.kill()
    while helper.is_running() and helper.status() != "zombie":
        pass
    assert play("print('hi')")[0].screens == ["hi\n"]
