"""Beginners' slips each get one clear message, once, and cost little."""

import pytest

from tests.grade import GAMES, edited, grade, not_passed

MISSES = '    print("Misses:", misses)'
UNRUNNABLE = [
    (MISSES, '    print "Misses:", misses', "Line 19 is written in Python 2."),
    (MISSES, "    print(\u201cMisses:\u201d, misses)", "Line 19 has curly quotes"),
    (MISSES, '\tprint("Misses:", misses)', "Line 19 is indented with a mix of tabs and spaces."),
    (MISSES, '   print("Misses:", misses)', "Line 19 is not indented like the lines around it."),
    ("def main():", "def main()", "Line 41 has a syntax error"),
]


@pytest.mark.parametrize(("old", "new", "message"), UNRUNNABLE)
def test_a_file_that_cannot_run_is_an_error(old, new, message):
    result = grade("hangman", edited("hangman", (old, new)))
    assert (result.status, result.score, result.max_score) == ("error", 0, 100)
    assert result.message.startswith(message)
    assert new.strip() in result.message
    assert not any(message in check.message for check in result.checks)


COUNT = 'print(f"Guesses left: {MAX_GUESSES - len(guesses)}")'
SLIPS = [
    (
        "hangman",
        [("def new_display(", "def new_dispaly(")],
        "functions",
        92,
        "`new_dispaly` should be spelt `new_display`.",
    ),
    (
        "hangman",
        [("= new_display(", "= new_dispaly(")],
        "functions",
        92,
        "`new_dispaly` should be spelt `new_display`.",
    ),
    (
        "hangman",
        [("        main()", "        pass")],
        "functions",
        56,
        "The game never starts",
    ),
    (
        "hangman",
        [("    return result, replaced", "    return reslt, replaced")],
        "new-display",
        80,
        "name 'reslt' is not defined",
    ),
    (
        "hangman",
        [('word: ")\n    while', 'word: "); raw_input()\n    while')],
        "get-secret",
        84,
        "uses `raw_input` at line 9, which is Python 2.",
    ),
    (
        "number-guess",
        [("def guess(", "def get_guess("), ("if guess(", "if get_guess(")],
        "functions",
        92,
        "`get_guess` should be spelt `guess`.",
    ),
    (
        "number-guess",
        [("import random\n", "")],
        "main",
        57,
        "uses `random` at line 68, but never imports it.",
    ),
    (
        "number-guess",
        [(COUNT, 'print("Left: " + (MAX_GUESSES - len(guesses)))')],
        "remaining",
        60,
        "crashes at line 46 with TypeError",
    ),
    (
        "number-guess",
        [("MAX_GUESSES = 10", "MAX_GUESSES = 7")],
        "constants",
        94,
        "`MAX_GUESSES` should stay 10, but it is 7.",
    ),
    (
        "computer-guess",
        [("        main()", "        pass")],
        "structure",
        54,
        "Nothing calls `main`, so the game never starts.",
    ),
    (
        "computer-guess",
        [("    show_instructions()\n", "    show_instructions()\n    time.sleep(1)\n")],
        "directions",
        58,
        "uses `time` at line 31, but never imports it.",
    ),
]


@pytest.mark.parametrize(("game", "edits", "id", "score", "message"), SLIPS)
def test_one_slip_is_said_once_and_leaves_most_marks(game, edits, id, score, message):
    result = grade(game, edited(game, *edits))
    assert (result.status, result.first, result.score) == ("graded", id, score)
    assert [check.id for check in result.checks if message in check.message] == [id]


def test_a_crash_on_the_first_line_leaves_the_functions_their_points():
    result = grade("hangman", "import randon\n" + edited("hangman"))
    assert (result.status, result.score) == ("graded", 56)
    assert result.message == "There is no module `randon` at line 1."


def test_a_crash_shows_the_students_own_line():
    source = edited("number-guess", ("except ValueError", "except KeyError"))
    check = not_passed(grade("number-guess", source))["non-numbers"]
    assert (check.line, check.code) == (25, "number = int(entry)")
    assert "not a number" in check.hint


def test_a_module_that_the_grader_lacks_needs_a_person():
    result = grade("hangman", "import numpy\n" + edited("hangman"))
    assert result.status == "needs-review"
    assert "`numpy`" in result.message


def filled_in(game, *functions):
    """The starter, with some functions taken from the solution."""

    def span(source, name):
        start = source.index(f"def {name}(")
        return source[start : source.index("\n\n\n", start)]

    source = GAMES[game].starter.read_text(encoding="utf-8")
    for name in functions:
        source = source.replace(span(source, name), span(edited(game), name))
    return source


@pytest.mark.parametrize(
    ("game", "functions", "score", "first"),
    [
        ("hangman", ["get_secret"], 10, "do-turn"),
        ("hangman", ["get_secret", "do_turn"], 28, "new-display"),
        ("hangman", ["get_secret", "do_turn", "new_display"], 42, "misses"),
        ("hangman", ["get_secret", "do_turn", "main"], 80, "new-display"),
        ("number-guess", ["guess"], 32, "hints"),
        ("number-guess", ["play"], 40, "guess-result"),
        ("number-guess", ["guess", "play"], 57, "main"),
    ],
)
def test_working_functions_earn_their_marks_in_an_unfinished_file(game, functions, score, first):
    result = grade(game, filled_in(game, *functions))
    assert (result.score, result.first) == (score, first)


@pytest.mark.parametrize(
    ("game", "ending"),
    [
        ("hangman", '        print("You ran out of guesses. The secret was:", secret)\n'),
        ("number-guess", '    print(f"You LOSE! The secret number was {target}.")\n'),
        ("computer-guess", '    print("You win! I did not find your number.")\n'),
    ],
)
def test_a_question_after_the_game_is_free_unless_it_never_ends(game, ending):
    indent = ending[: ending.index("print")]
    asks, spins = (f"{ending}{indent}{loop}input('Well? ')\n" for loop in ("", "while True: "))
    assert grade(game, edited(game, (ending, asks))).score == 100
    result = grade(game, edited(game, (ending, spins)))
    assert (result.first, not_passed(result)["lose"].code) == (
        "lose",
        "while True: input('Well? ')",
    )


UNPACK = "display, replaced = new_display("
HINTS = [
    ("hangman", UNPACK, "replaced = new_display(", "unpack them into two names"),
    ("hangman", UNPACK, "replaced, display = new_display(", "in the order of the `return`"),
    ("hangman", "misses = misses + 1", "mises += 1", "Did you mean `misses`?"),
    ("hangman", "result = result + display[position]", "...", "`...` is still to be filled in"),
    ("hangman", "    return result, replaced", "        return result, replaced", "`return` waits"),
    ("hangman", "while unguessed > 0", "while unguessed < 0", "step 5 of the handout"),
    (
        "number-guess",
        "if guess(target, guesses):",
        "if guess := guess(target, guesses):",
        "hides it",
    ),
    ("computer-guess", "    return answer\n", "", "ends without `return`"),
]


@pytest.mark.parametrize(("game", "old", "new", "hint"), HINTS)
def test_the_hint_names_the_misconception(game, old, new, hint):
    result = grade(game, edited(game, (old, new)))
    assert result.status == "graded"
    assert hint in not_passed(result)[result.first].hint
