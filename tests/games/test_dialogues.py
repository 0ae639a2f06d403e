"""Finding, declaring and giving up on a computer-guess dialogue."""

from textwrap import indent

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader._data.code import Code
from grader._data.settings import Settings
from grader._games.computer_guess.assignment import build
from grader._games.computer_guess.dialogue import Dialogue, parse_dialogue
from grader._grade.submission import grade_one
from tests.games.guessers import ASKS_WHICH_WAY, GAME, ONE_QUESTION, WINS, one_question
from tests.grade import PROGRAMS, edited, grade, grade_sample, not_passed

# The replies are in no prompt and no literal, so only a declaration can tell them.
SECRETIVE = edited(
    GAME,
    (
        ASKS_WHICH_WAY,
        'ask("Well? ", chr(107) * 2, chr(106) * 2) == chr(107) * 2',
    ),
    ('print(f"Please type {first_choice} or {second_choice}.")', 'print("No.")'),
)


@pytest.mark.parametrize(
    ("name", "dialogue"),
    [
        ("three_yes_no_questions", "right=y high=n,y low=n,n,y"),
        ("yes_no_when_one_number_left", "start=ready right=c high=h low=l"),
        ("inputs_in_separate_branches", 'right="got it" high="too high" low="too low"'),
        ("russian_words", "right=да high=меньше low=больше"),
    ],
)
def test_the_result_shows_the_dialogue(name, dialogue):
    assert grade_sample(f"{GAME}/right/{name}.py").dialogue == dialogue


@pytest.mark.parametrize(
    ("edits", "lost"),
    [
        ([], {}),
        (
            [
                ("greater than", "at least"),
                ("last) // 2", "last + 1) // 2"),
                ("pivot + 1", "pivot"),
                ("last = pivot", "last = pivot - 1"),
            ],
            {"directions": "needs-review"},
        ),
        ([("1, 100", "1, 97")], {"binary-search-bound": "failed"}),
        ([("1, 100", "1, 99")], {"binary-search-bound": "failed"}),
        (
            [("(first + last) // 2", "first + (last - first) // 3")],
            {"binary-search-bound": "failed"},
        ),
        ([("greater than", "less than")], {"directions": "failed"}),
        ([('in ("y", "n")', "")], {"validation": "failed"}),
    ],
)
def test_a_game_that_only_compares_is_played_and_its_endings_left_to_a_person(edits, lost):
    source = (PROGRAMS / GAME / "other/only_asks_greater_than.py").read_text(encoding="utf-8")
    for old, new in edits:
        source = source.replace(old, new)
    statuses = {id: check.status for id, check in not_passed(grade(GAME, source)).items()}
    assert statuses == dict.fromkeys(["win", "lose", "sample-games"], "needs-review") | lost


def test_a_dialogue_that_cannot_be_found_can_be_declared():
    assert grade(GAME, SECRETIVE).status == "needs-review"
    line = "right=y high=n,kk low=n,jj"
    result = grade(GAME, SECRETIVE, declared=line)
    assert (result.status, result.score, result.dialogue) == ("graded", 100, line)
    # The student's own comment gets the game played, but does not explain the replies to a player.
    result = grade(GAME, f"# dialogue: {line}\n{SECRETIVE}")
    assert (list(not_passed(result)), result.score, result.dialogue) == (["directions"], 90, line)


@pytest.mark.parametrize("line", ["right=c high=a low=b", "right=y high", "right=y high=n,h"])
def test_a_wrong_declaration_is_set_aside_with_a_remark(line):
    result = grade(GAME, f"# dialogue: {line}\n{edited(GAME)}")
    assert (result.score, result.dialogue) == (100, "right=y high=n,h low=n,l")
    assert "declared dialogue was not used" in result.remarks[0]


@pytest.mark.parametrize("line", ["right=y high=n,l low=n,h", "right=y high=n,h low=n,l"])
def test_a_declaration_does_not_excuse_swapped_directions(line):
    swapped = edited(GAME, ('"h", "l") == "h"', '"h", "l") == "l"'))
    assert list(not_passed(grade(GAME, swapped, declared=line))) == ["directions"]


@pytest.mark.parametrize("seed", range(1, 4))
@pytest.mark.parametrize("name", ["random_but_safe_guesses", "rotating_chatter"])
def test_numbers_in_small_talk_are_no_guesses_however_chance_falls(name, seed):
    source = (PROGRAMS / GAME / "right" / f"{name}.py").read_text(encoding="utf-8")
    assert grade(GAME, "id(0)\n" * seed + source).score == 100  # which shifts chance


@pytest.mark.parametrize(("largest", "guesses"), [(40, 6), (1_000_000, 20)])
def test_other_sizes(largest, guesses):
    def lost(*edits):
        size = [("HIGHEST = 100", f"HIGHEST = {largest}"), ("GUESSES = 7", f"GUESSES = {guesses}")]
        code = Code("computer_guess.py", edited(GAME, *size, *edits))
        return list(not_passed(grade_one(build(largest, guesses), code, Settings())))

    assert lost() == []
    if largest < 1000:
        assert lost(("LOWEST = 1", "LOWEST = 2")) == ["binary-search-bound"]


@pytest.mark.parametrize(
    ("edits", "dialogue"),
    [
        # Where an `else` takes anything for a direction, the reply shown is the prompt's own.
        (
            [(ASKS_WHICH_WAY, 'input("Too high or too low? ") == "too high"')],
            'high=n,"too high" low=n,"too low"',
        ),
        (
            [(ASKS_WHICH_WAY, 'int(input("1 if too high, -1 if too low: ")) != -1')],
            "high=n,1 low=n,-1",
        ),
    ],
)
def test_a_question_that_checks_nothing_is_still_played(edits, dialogue):
    result = grade(GAME, edited(GAME, *edits))
    assert (result.dialogue, result.first) == (f"right=y {dialogue}", "validation")


replies = st.lists(st.text("ab ,='é", max_size=4), min_size=1, max_size=3).map(tuple)


@settings(derandomize=True, database=None, max_examples=60, deadline=None)
@given(st.builds(Dialogue, replies, replies, replies, replies))
def test_the_dialogue_shown_can_be_declared(dialogue):
    assert parse_dialogue(str(dialogue)) == dialogue


def test_an_empty_line_can_mean_right():
    source = (PROGRAMS / "cases/last-guess-asked-apart.py").read_text(encoding="utf-8")
    source = source.replace('"r"', '""').replace(
        "or right? (h/l/r)", "(h/l)? If right, just Enter."
    )
    assert grade(GAME, source).dialogue == 'right="" high=h low=l'


SHOWS_WHAT_IS_OPEN = "        print(list(range(low, high + 1)))\n"
GIVES_UP = '        print("Your answers cannot all be true.")\n    print("You win!'


@pytest.mark.parametrize(
    ("edits", "lost"),
    [
        ([("        guess = middle", f"{SHOWS_WHAT_IS_OPEN}        guess = middle")], []),
        (
            [
                (
                    "    show_instructions()\n",
                    "    print({*range(1, 101)})\n    show_instructions()\n",
                )
            ],
            [],
        ),
        ([(WINS, f"{WINS}; print('Unless I lost count. I lost: 0')")], []),
        ([(WINS, f"{WINS}; print('I lost!')")], ["win"]),
        (
            [(GIVES_UP, '        if guesses_used < 7: return print(None)\n    print("You win!')],
            ["lose"],
        ),
    ],
)
def test_what_else_a_screen_shows(edits, lost):
    assert [*not_passed(grade(GAME, edited(GAME, *edits))).keys() - {"sample-games"}] == lost


KEEPS_THE_LAST_WAY = """
low, high, way = 1, 100, "l"
for turn in range(7):
    guess = (low + high) // 2
    reply = input(f"Is it {guess}? (y/n) ")
    if reply == "y":
        print("I win!")
        break
    if reply == "n":
        way = input("Was my guess too high or too low? (h/l) ")
    low, high = (low, guess - 1) if way == "h" else (guess + 1, high)
"""
ONE_BY_ONE = """
unused, guess = int(input("Your number? ")), 50
while (reply := input(f"Is {guess} too high, too low or correct? (h/l/c) ")) != "c":
    guess += 1 if reply == "l" else -1
print("I win!")
"""


@pytest.mark.parametrize(
    ("source", "dialogue", "directions"),
    [
        (ONE_QUESTION, "right=jah high=pisem low=suurem", "failed"),
        (KEEPS_THE_LAST_WAY, "right=y high=n,h low=n,l", "passed"),
        (ONE_BY_ONE, "start=1 right=c high=h low=l", "passed"),
    ],
)
def test_the_dialogue_of_a_faulty_game(source, dialogue, directions):
    result = grade(GAME, source)
    statuses = {check.id: check.status for check in result.checks}
    assert (result.dialogue, statuses["directions"]) == (dialogue, directions)
    assert statuses["win"] == "passed"


@pytest.mark.parametrize(
    ("asks", "right", "wins", "otherwise"),
    [
        ("The number is {guess}: too (h)igh, too (l)ow or (c) correct?", "c", "Good.", "print(0)"),
        ("{guess}: too (h)igh, too (l)ow or j? ", "j", "Leidsin!", "break"),
        ("{guess}: too (h)igh, too (l)ow or (c)orrect? ", "c", "None but {guess}.", "pass"),
        ("{guess}?\\nh: too high\\nl: too low\\n(h/l/y) ", "?", "", "print('Got it!'); break"),
    ],
)
def test_the_reply_for_right_is_the_programs_own(asks, right, wins, otherwise):
    source = one_question(asks, right, f'print(f"{wins}")', otherwise)
    assert not_passed(grade(GAME, source)).keys().isdisjoint({"win", "directions"})


def test_of_replies_that_fare_as_nonsense_the_one_that_the_code_tests_for_is_taken():
    source = KEEPS_THE_LAST_WAY.replace('way = 1, 100, "l"', 'way = 1, 100, "h"').replace(
        'way = input("Was my guess too high or too low? (h/l) ")',
        'said = input("Too high or too low? Just u or d ")\n'
        '        way = "h" if said == "u" else "l" if said == "d" else way',
    )
    assert grade(GAME, source).dialogue == "right=y high=n,u low=n,d"


def test_a_direction_that_ends_the_game():
    source = one_question()
    lost = not_passed(grade(GAME, source.replace("low = guess + 1", "break")))
    assert lost["directions"].status == "failed"
    assert "win" not in lost


@pytest.mark.parametrize("end", [1, 100])
def test_a_first_guess_at_an_end_of_the_range(end):
    first = ("return (low + high) // 2", f"return {end} if high - low == 99 else (low + high) // 2")
    lost = not_passed(grade(GAME, edited(GAME, first)))
    assert lost.keys() - {"sample-games"} == {"binary-search-bound"}
    assert lost["binary-search-bound"].status == "failed"


def test_a_guess_that_is_shown_only_at_the_end_of_a_list():
    source = one_question("{so_far}\\nToo (h)igh, too (l)ow or correct? ", "correct")
    source = "so_far = []" + source.replace("    reply =", "    so_far.append(guess)\n    reply =")
    lost = not_passed(grade(GAME, source))
    assert lost.keys().isdisjoint({"directions", "range", "binary-search-bound"})


def test_a_yes_or_a_no_that_gives_a_direction_is_not_taken_for_right():
    source = (PROGRAMS / GAME / "other/only_asks_greater_than.py").read_text(encoding="utf-8")
    source = source.replace("last = pivot", "last = pivot - 1").replace("(y/n)", "(Y/N)")
    assert not_passed(grade(GAME, source))["win"].status == "needs-review"


def test_an_else_that_stands_for_a_word_of_the_prompt():
    asks = 'input(f"Is your number more or less than {guess}? ") != "more"'
    assert grade(GAME, edited(GAME, (ASKS_WHICH_WAY, asks))).dialogue.endswith("n,less low=n,more")


def test_enter_for_right_is_preferred_to_a_word_that_the_prompt_only_mentions():
    source = one_question("{guess}: h if too high, l if too low, or press Enter if correct: ", "")
    assert grade(GAME, source).dialogue == 'right="" high=h low=l'


@pytest.mark.parametrize("padding", range(12, 16))  # it shifts how chance falls
def test_a_new_game_that_begins_unasked_is_no_direction(padding):
    game = one_question(right="correct", asks="{guess}: h if too high, l if too low, or correct? ")
    game = game.replace("(low + high) // 2", "random.randint(low, high)")
    game = game.replace("guess - 1", "guess + 1").replace("low = guess + 1", "low = guess - 1")
    source = "import random\n" + "id(0)\n" * padding + "while True:" + indent(game, "    ")
    assert grade(GAME, source).dialogue == "right=correct high=h low=l"


def test_an_empty_line_can_be_a_direction():
    asks = 'ask("Just Enter if I am too high, or l if too low: ", "", "l") == ""'
    result = grade(GAME, edited(GAME, (ASKS_WHICH_WAY, asks)))
    assert (result.dialogue, result.score) == ('right=y high=n,"" low=n,l', 100)


def test_an_offered_reply_for_right_counts_before_a_hidden_one_that_ends_the_game():
    source = one_question(
        asks="Kas {guess} on h, l ehk paras? ",
        right="Leitud",
        wins="pass",
        otherwise="print('Leidsin!' if reply == 'paras' else 'Mida?')",
    )
    result = grade(GAME, source)
    assert result.dialogue == "right=paras high=h low=l"
    assert not_passed(result)["win"].status == "failed"


def test_a_direction_in_other_capitals_is_not_taken_for_right():
    source = """
low, high = 1, 100
while low <= high:
    middle = (low + high) // 2
    reply = input(f"Is your number greater than {middle} (y/n)? ")
    if reply == ("n" or "N"):
        high = middle - 1
    elif reply == ("y" or "Y"):
        low = middle + 1
    else:
        print("Please type y or n.")
print("Your number is", low)
"""
    assert grade(GAME, source).dialogue == "high=n low=y"


def test_the_key_for_leaving_is_not_taken_for_a_right_that_crashes():
    source = one_question(
        asks="{guess}: h if too high, l if too low, r if right, or e to exit? ",
        right="r",
        wins="celebrate()",
        otherwise="exit('Nice to see you.') if reply == 'e' else prnt('What?')",
    )
    result = grade(GAME, source)
    assert result.dialogue == "right=r high=h low=l"
    assert "NameError" in not_passed(result)["win"].message
