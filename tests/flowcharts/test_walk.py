"""The steps of a recorded game of a student's own program."""

import marshal

import pytest

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.results import Evidence, Setup
from grader._show.stepper.own_file import chosen_game
from grader._show.stepper.story import program_story
from grader._show.stepper.variables import scopes


@pytest.fixture
def told(tmp_path):
    def tell(source, inputs=(), secret=None):
        (tmp_path / "mine.py").write_text(source, encoding="utf-8")
        return chosen_game(tmp_path / "mine.py", inputs, secret, None, None)

    return tell


def lit(story):
    return [" ".join(story.charts[f.chart].boxes[f.box].lines) for f in story.moments]


def lines(story):
    return [moment.spot and moment.spot.line for moment in story.moments]


def shown(story, step):
    """Each scope's variables, with a * after those that have just changed."""
    return {
        scope.title: [f"{name}={value}{'*' * changed}" for name, value, changed in scope.variables]
        for scope in scopes(story, step)
    }


def test_a_step_shows_its_own_effect(told):
    story = told("import random\nn = random.randint(1, 9)\nname = input('Who? ')\n", ["Ada"], 4)
    assert lines(story) == [None, 2, 3, None]
    assert shown(story, 1) == {"Main program": ["n=4*"]}
    assert [story.console[: moment.shown] for moment in story.moments[1:3]] == ["", "Who? Ada\n"]
    assert story.ending == "The program has finished."


def test_a_call_goes_into_the_function_and_comes_back_with_the_result(told):
    story = told("def twice(n):\n    return (n +\n        n)\nx = twice(2)\nprint(x)\n")
    call = "x = twice(2)"
    assert lit(story) == ["Start", call, "twice(n)", "return n + n", call, "print(x)", "End"]
    assert shown(story, 3) == {
        "Function twice": ["n=2", "return value=4*"],
        "Called by: Main program": [],
    }
    assert [shown(story, step)["Main program"] for step in (1, 4)] == [[], ["x=4*"]]


def test_two_calls_on_one_line_are_two_calls(told):
    story = told("def f(n):\n    m = n\n    return m\nprint(f(1), f(2))\n")
    starts = [shown(story, step) for step, box in enumerate(lit(story)) if box == "f(n)"]
    assert [each["Function f"] for each in starts] == [["n=1"], ["n=2"]]


def test_a_function_shows_its_globals_and_what_its_last_line_assigns(told):
    story = told("a = 0\nb = 5\ndef f():\n    global a\n    a = a + 1\n    c = 2\nf()\n")
    assert shown(story, lines(story).index(5)) == {
        "Function f": [],
        "Globals that it uses": ["a=1*"],
        "Called by: Main program": ["b=5"],
    }
    assert shown(story, lines(story).index(6))["Function f"][0] == "c=2*"


def test_a_list_that_two_calls_share_changes_in_both(told):
    story = told("def add(to):\n    to.append(1)\ndef main():\n    add(mine := [])\nmain()\n")
    now = shown(story, lines(story).index(2))
    assert (now["Function add"][0], now["Called by: Function main"]) == ("to=[1]*", ["mine=[1]*"])


def test_an_object_shows_its_fields_and_none_of_its_code_is_run(told):
    source = "class A:\n def __repr__(self):\n  print('ran')\na = A()\na.n = [A(), {2: 1, 1: 2}]\n"
    story = told(source)
    assert shown(story, 2)["Main program"] == ["a=A(n=[A(), {2: 1, 1: 2}])*"]
    assert story.console == ""


def test_a_stand_in_is_named_and_passed_over():
    stand_in = compile("def f(): return 2", "stand-in", "exec").co_consts[0]
    game = Evidence(turns=[], setup=Setup(stand_ins={"f": marshal.dumps((stand_in,))}))
    story = program_story(Code("a.py", "def f():\n    return 1\nx = f()\n"), game)
    assert lit(story) == ["Start", "x = f()", "End"]
    assert shown(story, 1) == {"Main program": ["x=2*"]}
    assert "own f stands in" in story.note


def test_a_match_is_lit_when_its_subject_asks(told):
    story = told("a = 1\nmatch input('Go? '):\n case 'h':\n  a = 2\n case _:\n  a = 3\n", ["l"])
    assert lines(story) == [None, 1, 2, 3, 6, None]
    assert [story.console[: moment.shown] for moment in story.moments[1:3]] == ["", "Go? l\n"]


def test_a_loop_at_the_top_of_a_function_is_one_call(told):
    story = told(
        "def f(n):\n    while True:\n        n -= 1\n        if n: continue\n        break\nf(2)\n"
    )
    assert lit(story).count("f(n)") == 1
    assert lit(story).count("n?") == 4  # twice, and it stays lit for each jump


def test_an_error_caught_by_an_outer_try_stays_in_the_same_call(told):
    source = "def f():\n while True:\n  try:\n   a = input()\n   b = 1 / len(a)\n   return\n"
    story = told(source + "  except ZeroDivisionError:\n   continue\nf()\n", ["", "x"])
    assert lit(story).count("f()") == 3  # the call, the start, and the call again on return


def test_a_branch_on_the_line_of_its_if_is_lit_only_if_it_runs(told):
    story = told("if 1 > 0: a = 1\nif 1 < 0: a = 2\n")
    assert lit(story) == ["Start", "1 > 0?", "a = 1", "1 < 0?", "End"]


def test_recursion_opens_a_call_each_time(told):
    story = told("def down(n):\n    if n:\n        down(n - 1)\ndown(2)\n")
    assert max(len(moment.calls) for moment in story.moments) == 4
    assert lit(story)[-1] == "End"


@pytest.mark.parametrize(
    ("source", "last", "ending"),
    [
        ("def f():\n    return input()\nf()\n", "return input()", "waiting"),
        ("def f():\n    x = 1 / 0\nf()\n", "x = 1 / 0", "ZeroDivisionError"),
        ("def f():\n    return 0\nx = 1 / f()\n", "x = 1 / f()", "ZeroDivisionError"),
        ("def f():\n return 0\ndef g():\n 1 / f()\ng()\n", "1 / f()", "ZeroDivisionError"),
        ("import sys\ndef f():\n    sys.exit()\nf()\n", "sys.exit()", "finished"),
        ("def f():\n    f()\nf()\n", "f()", "RecursionError"),
        ("n = 0\nwhile True:\n    print('a' * 9)\n", "print('a' * 9)", "Only the first steps"),
    ],
)
def test_the_last_step_is_where_the_program_stopped(told, source, last, ending):
    story = told(source)
    assert lit(story)[-1] == last
    assert ending in story.ending


@pytest.mark.parametrize(
    ("source", "inputs", "secret", "cause"),
    [
        ("def f(): pass\n", [], None, "no steps to show"),
        ("x = 1\n", "50", None, "as a list"),
        ("x = 1\n", [], "WORD", "whole number"),
        ("x = (\n", [], None, "syntax error on line 1"),
    ],
)
def test_a_wrong_call_says_why(told, source, inputs, secret, cause):
    with pytest.raises(UserError, match=cause):
        told(source, inputs, secret)
