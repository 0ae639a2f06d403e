"""The steps of a recorded game of a student's own program."""

import pytest

from grader._data.errors import UserError
from grader._show.stepper.own_file import chosen_game


@pytest.fixture
def told(tmp_path):
    def tell(source, inputs=(), secret=None):
        (tmp_path / "mine.py").write_text(source, encoding="utf-8")
        return chosen_game(tmp_path / "mine.py", inputs, secret, None, None)

    return tell


def lit(story):
    return [" ".join(story.charts[f.charts[-1]].boxes[f.box].lines) for f in story.frames]


def test_a_step_shows_its_own_effect(told):
    story = told("import random\nn = random.randint(1, 9)\nname = input('Who? ')\n", ["Ada"], 4)
    assert [frame.line for frame in story.frames] == [None, 2, 3, None]
    assert story.frames[1].variables == {"n": "4"}
    assert [story.console[: frame.shown] for frame in story.frames[1:3]] == ["", "Who? Ada\n"]
    assert story.ending == "The program has finished."


def test_a_call_goes_into_the_function_and_comes_back_with_the_result(told):
    story = told("def twice(n):\n    return (n +\n        n)\nx = twice(2)\nprint(x)\n")
    call = "x = twice(2)"
    assert lit(story) == ["Start", call, "twice(n)", "return n + n", call, "print(x)", "End"]
    assert [frame.variables for frame in story.frames[1:5:3]] == [{}, {"x": "4"}]
    assert story.frames[3].charts == (0, 1)


def test_two_calls_on_one_line_are_two_calls(told):
    story = told("def f(n):\n    m = n\n    return m\nprint(f(1), f(2))\n")
    starts = [f.variables for f, box in zip(story.frames, lit(story), strict=True) if box == "f(n)"]
    assert starts == [{"n": "1"}, {"n": "2"}]


def test_a_loop_at_the_top_of_a_function_is_one_call(told):
    story = told(
        "def f(n):\n    while True:\n        n -= 1\n        if n: continue\n        break\nf(2)\n"
    )
    assert lit(story).count("f(n)") == 1
    assert lit(story).count("n?") == 3  # twice, and it stays lit for the `break`


def test_an_error_caught_by_an_outer_try_stays_in_the_same_call(told):
    source = "def f():\n while True:\n  try:\n   a = input()\n   b = 1 / len(a)\n   return\n"
    story = told(source + "  except ZeroDivisionError:\n   continue\nf()\n", ["", "x"])
    assert lit(story).count("f()") == 3  # the call, the start, and the call again on return


def test_no_answer_is_claimed_for_a_branch_on_the_line_of_its_if(told):
    story = told("if 1 > 0: print('yes')\nx = 1\n")
    assert [frame.previous for frame in story.frames] == [None, 0, None, 3]


def test_recursion_opens_a_call_each_time(told):
    story = told("def down(n):\n    if n:\n        down(n - 1)\ndown(2)\n")
    assert max(frame.charts for frame in story.frames) == (0, 1, 1, 1)
    assert lit(story)[-1] == "End"


@pytest.mark.parametrize(
    ("source", "last", "ending"),
    [
        ("def f():\n    return input()\nf()\n", "return input()", "waiting"),
        ("def f():\n    x = 1 / 0\nf()\n", "x = 1 / 0", "ZeroDivisionError"),
        ("def f():\n    return 0\nx = 1 / f()\n", "x = 1 / f()", "ZeroDivisionError"),
        ("def f():\n return 0\ndef g():\n 1 / f()\ng()\n", "1 / f()", "ZeroDivisionError"),
        ("import sys\ndef f():\n    sys.exit()\nf()\n", "sys.exit()", "finished"),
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
