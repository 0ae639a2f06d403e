"""Draws, files, stand-ins, and comparing with the solution."""

import json
import shutil
from functools import partial

import msgspec
import pytest

from grader import Start
from grader._data.code import Code
from grader._data.results import Evidence
from grader._data.settings import Limits
from grader._grade.catalog import load_folder
from grader._grade.one_file import check_file
from grader._run.trace import record_steps
from grader._show.terminal.playing import opened, replay_game
from tests.grade import edited
from tests.packaging.installs import grader

DIE = range(1, 7)
WORDS = ["ash", "birch", "cedar", "elm"]


def playing(source):
    return opened(Code("game.py", f"import random\nWORDS = {WORDS}\n{source}\n"), Limits())


def shown(expression, start):
    with playing(f"print({expression})") as program:
        return program.starting(start).play([]).screens[0].strip()


@pytest.mark.parametrize(
    "roll",
    [
        "random.randint(1, 6)",
        "random.randrange(1, 7)",
        "random.randrange(6) + 1",
        "random.randint(1, 5)",
        "random.choice([6, 5, 4, 3, 2, 1])",
        "int(random.choice('123456'))",
        "random.choices(range(1, 7))[0]",
        "random.sample(range(1, 7), 1)[0]",
        "(random.randint(0, 2), random.choice(['Hi', 'Yo']), random.randint(1, 6))[2]",
    ],
)
def test_each_way_to_roll_a_die_is_steered(roll):
    start = Start([2, 6, 1, 1, 4], among=DIE)
    assert shown(f"[{roll} for _ in range(5)]", start) == "[2, 6, 1, 1, 4]"


@pytest.mark.parametrize(
    "pick",
    [
        "random.choice(WORDS)",
        "random.choice([w.upper() + '\\n' for w in WORDS]).lower()",
        "WORDS[random.randrange(len(WORDS))]",
        "random.sample(WORDS, 2)[0]",
        "random.shuffle(WORDS) or WORDS[0]",
    ],
)
def test_each_way_to_pick_a_word_is_steered(pick):
    assert [shown(pick, Start([word], among=WORDS)) for word in WORDS] == WORDS


def test_draws_of_several_kinds_are_given_in_order():
    draws = "random.random(), random.sample(WORDS, 2), random.shuffle(WORDS) or WORDS"
    start = Start([0.25, "elm", "ash", "cedar", "elm", "birch", "ash"])
    assert shown(draws, start) == "0.25 ['elm', 'ash'] ['cedar', 'elm', 'birch', 'ash']"


def test_the_seed_decides_the_other_draws():
    one, again, other = (shown("random.random()", Start(seed=seed)) for seed in (1, 1, 2))
    assert one == again != other


def test_files_are_given_and_read_back_and_each_game_starts_afresh():
    source = "print(open('in.txt').read())\nif input(): open('in.txt', 'a').write('é')"
    with playing(source + "\nout = open('out.txt', 'w')\nout.write('never closed')") as program:
        view = program.starting(Start(files={"in.txt": "one"}))
        assert view.play(["y"]).files == {"in.txt": "oneé", "out.txt": "never closed"}
        assert [view.play(typed).screens[0] for typed in ([], [""], ["z"])] == ["one\n"] * 3
        assert program.play([])._accident.unfair
        assert not view.starting(Start(files={"in.txt": None})).play([])._accident.unfair


@pytest.mark.parametrize("name", ["../words.txt", "a\\b.txt", "..", ""])
def test_a_file_has_a_plain_name(name):
    with pytest.raises(ValueError, match="plain file name"):
        Start(files={name: ""})


def test_a_stored_game_is_replayed_and_stepped_with_its_draws_and_files(capsys):
    code = Code("game.py", "import random\nprint(open('a.txt').read(), random.randint(1, 99))\n")
    with opened(code, Limits()) as program:
        game = program.starting(Start([42, 7], files={"a.txt": "hello"})).play([])
        stored = msgspec.json.decode(msgspec.json.encode(game._evidence(None)), type=Evidence)
    replay_game(code, Limits(), stored)
    assert "`random` gives 42; a.txt holds 'hello'.)\nhello 42" in capsys.readouterr().out
    assert record_steps(code, stored).console == "hello 42\n"


def _plus(amount, number):
    return number + amount


def test_a_replaced_function_is_seen_among_the_calls():
    source = "def double(n): return 2 * n\ndef main(): print(double(4))\nmain()"
    with playing(source) as program:
        game = program.replacing(double=partial(_plus, 100)).play([])
        calls = [(c.function, c.callers[:1], c.arguments, c.returned) for c in game.calls]
        assert calls == [("main", ["<module>"], [], None), ("double", ["main"], [4], 104)]
        with pytest.raises(TypeError, match="partial"):
            program.replacing(double=lambda n: source)


def test_a_students_own_data_file_is_there_in_a_check_and_in_a_class(tmp_path):
    own = tmp_path / "class" / "ada"
    own.mkdir(parents=True)
    reads = "MAX_MISSES = 6\nprint(open('Banner.txt').read())"
    (own / "hangman.py").write_text(edited("hangman", ("MAX_MISSES = 6", reads)))
    (own / "banner.txt").write_text("Galgenmännchen\r\n", encoding="utf-16")
    assert check_file(own / "hangman.py").score == 100
    grader("grade", own.parent, "--out", tmp_path / "out", "--jobs", 1)
    [result] = json.loads((tmp_path / "out" / "results.json").read_bytes())["results"]
    assert (result["status"], result["score"]) == ("graded", 100)


CHANGE = '''
import re
from pathlib import Path
from hypothesis import strategies as st
from grader import Assignment, check, same_as_solution

@check("change", points=10)
@same_as_solution(st.tuples(st.integers(0, 99), st.integers(100, 500)), first=[(0, 0)])
def change(text):
    """The change is right."""
    return re.findall(r"\\d+", text)[-2:]

assignment = Assignment(
    "change", title="Change", filename="change.py", folder=Path(__file__).parent, checks=[change]
)
'''
SOLVED = "price = int(input('Price? '))\nprint(*divmod(int(input('Paid? ')) - price, 100))\n"


def test_a_program_that_is_no_game_is_compared_with_a_solution_that_stays_behind(tmp_path):
    folder = tmp_path / "change"
    files = {"assignment.py": CHANGE, "starter/change.py": "", "starter/change.md": ""}
    for name, text in (files | {"solution/change.py": SOLVED.replace("100", "50")}).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)

    def checked(source):
        (tmp_path / "mine.py").write_text(source)
        load_folder.cache_clear()
        return msgspec.to_builtins(check_file(tmp_path / "mine.py", str(folder)).checks[0])

    assert checked(SOLVED)["status"] == "failed"
    (folder / "solution/change.py").write_text(SOLVED)
    assert checked("input('Your name? ')\n" + SOLVED + "input('Bye')")["status"] == "passed"
    shutil.rmtree(folder / "solution")
    wrong = checked(SOLVED.replace("- price", "+ 1 - price"))
    assert wrong["message"] == "The answer should be `0, 0`, but it is `0, 1`."
    assert wrong["inputs"] == ["0", "0"]
    (folder / "cases.json").unlink()
    assert checked(SOLVED)["status"] == "needs-review"
