"""Files that Python's parser chokes on."""

import pytest

from grader._data.code import Code
from tests.runner.edits import GAMES, edited, grade

FILES = {
    "null byte": ("x = 1\ny = '\0'", "Line 2 holds bytes that are not text"),
    "half a character": ("x = '\ud800'", "Line 1 holds bytes that are not text"),
    "brackets": ("x = " + "(" * 5000 + ")" * 5000, "nested too deeply"),
    "minus signs": ("x = " + "-" * 50_000 + "1", "nested too deeply"),
    "a long sum": ("x = " + "a+" * 100_000 + "1", "nested too deeply"),
    "attributes": ("x = a" + ".b" * 100_000, "nested too deeply"),
    "lambdas": ("x = " + "lambda: " * 5000 + "1", "nested too deeply"),
    "indents": ("".join(" " * n + "if x:\n" for n in range(200)), "nested too deeply"),
    "loops": ("".join(" " * n + "while x:\n" for n in range(40)) + " " * 40 + "x", "too deeply"),
    "elifs": ("if x: pass\n" + "elif x: pass\n" * 10_000, "nested too deeply"),
    "a long number": ("x = " + "9" * 5000, "Line 1"),
    "return": ("x = 1\nreturn x", "Line 2 has a syntax error"),
}


@pytest.mark.parametrize("name", FILES)
def test_an_unreadable_file_is_a_plain_error(name):
    source, words = FILES[name]
    result = grade("hangman", Code("hangman.py", source))
    assert (result.status, result.score) == ("error", 0)
    assert words in result.message
    assert len(result.message) < 600


def test_an_unreadable_helper_is_named():
    result = grade("hangman", Code("hangman.py", "import tools", {"tools": "\n\0"}))
    assert result.message.startswith("Line 2 of tools.py holds bytes")


@pytest.mark.parametrize("game", GAMES)
def test_a_long_chain_that_python_can_read_is_graded(game):
    chain = "def unused(n):\n    if n: pass\n" + "    elif n: pass\n" * 600
    result = grade(game, edited(game, "top", chain)[0])
    assert (result.status, result.score) == ("graded", result.max_score)
