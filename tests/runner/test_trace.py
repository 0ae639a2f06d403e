import pytest

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.results import Evidence, Turn
from grader._run.trace import record_steps

pytestmark = pytest.mark.usefixtures("form")

GREETING = """import random
def greet(name):
    print("\\x1b[1mHi\\x1b[0m", name)
secret = random.randint(1, 100)
greet(input("Name? "))
print(secret)
"""


def record(source, *typed, **game):
    turns = [*(Turn("", line) for line in typed), Turn("")]
    return record_steps(Code("game.py", source), Evidence(turns=turns, **game))


def test_each_line_comes_with_its_variables_and_its_console():
    trace = record(GREETING, "Ada", secret=42)
    assert trace.console == "Name? Ada\nHi Ada\n42\n"
    assert (trace.typed, trace.problem, trace.cut) == ([(6, 9)], None, False)
    assert [(e.kind, e.call, e.line, e.variables[e.call], e.shown) for e in trace.events[1:]] == [
        ("line", 0, 1, {}, 0),
        ("line", 0, 2, {}, 0),
        ("line", 0, 4, {}, 0),
        ("line", 0, 5, {"secret": "42"}, 0),
        ("call", 1, 2, {"name": "'Ada'"}, 10),
        ("line", 1, 3, {"name": "'Ada'"}, 10),
        ("return", 1, 3, {"name": "'Ada'", "return value": "None"}, 17),
        ("line", 0, 6, {"secret": "42"}, 17),
        ("return", 0, 6, {"secret": "42"}, 20),
    ]


def test_one_function_alone():
    trace = record(GREETING, function="greet", arguments=["Bo"])
    assert (trace.console, [event.line for event in trace.events]) == ("Hi Bo\n", [2, 3, 3])


def test_an_endless_loop_is_cut_and_named():
    trace = record("n = 0\nwhile True:\n    n += 1")
    assert trace.cut
    assert "never stops" in trace.problem


def test_a_crash_and_a_dead_worker_are_named():
    assert "line 2 with ZeroDivisionError" in record("n = 0\n1 / n").problem
    trace = record("input('Go? ')\nimport ctypes; ctypes.c_int.from_address(8).value", "y")
    assert (trace.console, trace.problem) == (
        "Go? y\n",
        "The program ends Python abruptly, at line 2.",
    )


def test_a_syntax_error_is_the_users():
    with pytest.raises(UserError, match="Line 1"):
        record("if")
