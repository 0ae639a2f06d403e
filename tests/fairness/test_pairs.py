"""A side question changes nothing, in a right program or beside a fault."""

import pytest

from grader._data.code import Code
from grader._data.settings import Settings
from grader._grade.submission import grade_one
from grader._ship.authoring.harmless import with_side_questions
from tests.fairness.pairs import EXAMPLES, assignment_and_solution
from tests.grade import GAMES, not_passed

FAULTS = {
    "ends a turn early": ("five-letters", "MAX_GUESSES + 1", "MAX_GUESSES - 1"),
    "shows nothing for a valid move": ("five-letters", '"Marks:", mark(secret, guess)', ""),
    "has too few turns": ("pig", "TURNS = 3", "TURNS = 2"),
    "refuses a valid move": ("sticks", "<= most", "< most"),
    "refuses capitals": ("twenty-one", ".lower()", ""),
    "goes on after its end": ("twenty-one", "            return\n", ""),
    "has a changed constant": ("number-guess", "2 ** MAX_GUESSES", "2 * MAX_GUESSES"),
    "never starts the game": ("number-guess", "    play(secret)\n", ""),
    "crashes at the first letter": ("hangman", '    result = ""\n', ""),
    "loses the secret": ("hangman", "    return secret\n", ""),
    "stops a letter early": ("hangman", "unguessed > 0", "unguessed > 1"),
    "keeps the guess in range": ("computer-guess", "high = guess - 1", "high = guess"),
}

FOUR_QUESTIONS = """
print("Born in", 2020 - int(input("Age? ")))
while input("Level 1, 2 or 3? ") not in ("1", "2", "3"): pass
if input("Rules? (y/n) ") == "y": print("Just play.")
if input("Ready? (y/n) ") != "y": raise SystemExit
"""


def lost(assignment, source):
    result = grade_one(assignment, Code(assignment.filename, source), Settings())
    return result.score, sorted(not_passed(result))


def changed_by_side_questions(assignment, source, expected):
    variants = with_side_questions(source)
    return {v.change: got for v in variants if (got := lost(assignment, v.source)) != expected}


@pytest.mark.parametrize("name", [*GAMES, *EXAMPLES])
def test_a_right_program_keeps_full_marks(name):
    assert changed_by_side_questions(*assignment_and_solution(name), (100, [])) == {}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_program_loses_the_same_checks(fault):
    name, old, new = FAULTS[fault]
    assignment, solution = assignment_and_solution(name)
    assert old in solution
    alone = lost(assignment, faulty := solution.replace(old, new))
    assert alone[0] < 100
    assert changed_by_side_questions(assignment, faulty, alone) == {}


@pytest.mark.parametrize(
    ("fault", "check"), [("refuses capitals", "capitals"), ("goes on after its end", "bust")]
)
def test_a_move_is_never_answered_though_that_would_hide_the_fault(fault, check):
    name, old, new = FAULTS[fault]
    assignment, solution = assignment_and_solution(name)
    assert {*lost(assignment, solution.replace(old, new))[1]} - {"sample-games"} == {check}


def test_a_fault_in_an_ending_leaves_its_other_checks_to_be_judged():
    assignment, solution = assignment_and_solution("twenty-one")
    asks_on = solution.replace('print("YOU LOSE")', 'print("YOU LOSE")\n    while True: input()')
    assert lost(assignment, asks_on)[1] == ["result", "sample-games"]


def test_a_confirmation_is_answered_without_rules():
    assignment, solution = assignment_and_solution("dig")
    asked = '        c = ask("Column")\n'
    assert asked in solution
    confirms = solution.replace(asked, asked + '        if input("Sure? ") != "y": continue\n')
    assert lost(assignment, confirms) == (100, [])


@pytest.mark.parametrize("name", ["sticks", "dig", "twenty-one"])
def test_a_chain_of_questions_that_take_the_games_own_entries(name):
    assignment, solution = assignment_and_solution(name)
    assert lost(assignment, FOUR_QUESTIONS + solution) == (100, [])


def test_such_a_chain_beside_a_fault():
    name, old, new = FAULTS["goes on after its end"]
    assignment, solution = assignment_and_solution(name)
    faulty = solution.replace(old, new)
    assert lost(assignment, FOUR_QUESTIONS + faulty) == lost(assignment, faulty)
