"""Which check of computer-guess pays for a fault, and what goes to a person."""

import pytest

from tests.games.guessers import ASKS_WHICH_WAY, GAME, ONE_QUESTION, WINS, one_question
from tests.grade import edited, grade, not_passed


def test_a_question_that_takes_no_answer_is_named():
    source = edited(GAME, ("first_choice and answer", "first_choice or answer"))
    result = grade(GAME, source)
    assert "keeps asking, even when it gets `n`" in not_passed(result)[result.first].message


THINKS_LONG = (
    "return (low + high) // 2",
    "for n in range(10**6):\n        n = n\n    return (low + high) // 2",
)
IS_TOLD = ("    show_instructions()\n", "    told = int(input('Your number? '))\n")
KEEPS_TO_IT = (ASKS_WHICH_WAY, f"{ASKS_WHICH_WAY} or guess > told")
OBJECTS_EARLY = (
    "        guess = middle",
    "        if low == high:\n            return print(f'{low}? Liar!')\n        guess = middle",
)


@pytest.mark.parametrize(
    ("edits", "check"),
    [
        ([THINKS_LONG], "directions"),
        ([IS_TOLD, KEEPS_TO_IT], "lose"),
        ([(WINS, "input('Do you want to play again? (y/n) ')")], "win"),
        ([(WINS, "print('Thanks for playing!')")], "win"),
        ([OBJECTS_EARLY], "binary-search-bound"),
    ],
)
def test_what_the_grader_cannot_be_sure_of_is_left_to_a_person(edits, check):
    assert not_passed(grade(GAME, edited(GAME, *edits)))[check].status == "needs-review"


def test_conceding_too_soon_and_then_asking_something_else():
    edits = [
        ("used < MAX_GUESSES", "used < 4"),
        ('number.")\n\n\nif', 'number."); input("More?")\n\n\nif'),
    ]
    assert not_passed(grade(GAME, edited(GAME, *edits)))["binary-search-bound"].status == "failed"


def test_a_check_is_not_blocked_by_one_that_passes():
    jumps = ONE_QUESTION.replace("(low + high) // 2", "high // 2 * (high == 100) + low - 1")
    statuses = {c.id: c.status for c in grade(GAME, jumps.replace(" and turn > 9", "")).checks}
    assert (statuses["directions"], statuses["binary-search-bound"]) == ("passed", "failed")


LOW_OR_ELSE = '"Is your number higher than my guess? "'
STOPS_EARLY = ("used < MAX_GUESSES", "used < 6")
NEVER_100 = [("    high = HIGHEST", "    high = HIGHEST - 1"), (" and low <= high", "")]
FROM_A_LIST = ("return (low + high) // 2", "return range(low, high + 1)[(high - low) // 2]")


@pytest.mark.parametrize(
    ("edits", "lost"),
    [
        ([(ASKS_WHICH_WAY, f'input({LOW_OR_ELSE}) != "yes"')], {"validation"}),
        ([(WINS, "input('Easy! Another go? ')")], set()),
        ([STOPS_EARLY], {"binary-search-bound"}),
        ([STOPS_EARLY, ("You win! I did not", "No way to")], {"binary-search-bound", "lose"}),
        ([*NEVER_100, FROM_A_LIST], {"binary-search-bound", "lose"}),
    ],
)
def test_a_check_passes_only_on_evidence_and_fails_only_on_a_real_reply(edits, lost):
    assert not_passed(grade(GAME, edited(GAME, *edits))).keys() - {"sample-games"} == lost


@pytest.mark.parametrize(
    ("draw", "lost"),
    [
        ("randint(low, high)", set()),
        ("low + randrange(high - low + 1)", set()),
        ("randint(0 if high - low == 99 else low, high)", {"range"}),
        ("randint(low, 101 if high - low == 99 else high)", {"range"}),
        ("randint(0, 100) + 1 if high - low == 99 else randint(low, high)", {"range"}),
        ("randint(low, high + (high == 49))", {"no-duplicate-counting"}),
    ],
)
def test_a_wrong_guess_that_only_a_rare_draw_brings(draw, lost):
    drawn = ("return (low + high) // 2", f"from random import randint, randrange; return {draw}")
    found = not_passed(grade(GAME, edited(GAME, drawn))).keys()
    assert found - {"sample-games", "binary-search-bound"} == lost


def test_nonsense_that_repeats_the_step_of_one_direction():
    for step in ("low += low > 1; low += low > 1", "high -= 2 * (high < 100)"):
        assert "validation" in not_passed(grade(GAME, one_question(otherwise=step)))


def test_a_game_that_leaves_the_range_at_once_must_still_end():
    source = one_question()
    source = source.replace("(low + high) // 2", "50 if high - low == 99 else low - high")
    source = source.replace("low <= high", "True")
    assert not_passed(grade(GAME, source))["lose"].status == "failed"


def test_a_crash_on_the_reply_for_right_is_not_hidden_by_a_quit_on_nonsense():
    asks = "{guess}: too (h)igh, too (l)ow or correct? "
    source = one_question(asks, "correct", "print(undefined)", "print('Invalid.'); break")
    assert "NameError" in not_passed(grade(GAME, source))["win"].message


def test_a_game_that_can_always_name_the_last_number_passes_lose():
    skips = """        if high - low < 2:
            hit = low == high or ask(f"Is your number {low}? (y/n) ", "y", "n") == "y"
            return print(f"I win! Your number is {low if hit else high}.")
        guess = middle"""
    assert grade(GAME, edited(GAME, ("        guess = middle", skips))).score == 100


@pytest.mark.parametrize(
    ("ending", "status"), [("Ha! So quick.", "needs-review"), ("Thanks for playing!", "failed")]
)
def test_one_ending_for_a_win_and_a_loss(ending, status):
    source = one_question(wins="pass") + f"print({ending!r})"
    assert not_passed(grade(GAME, source))["win"].status == status


def test_a_typed_line_is_never_the_same_object_as_a_text_in_the_code():
    source = one_question("{guess}: too (h)igh, too (l)ow or correct? ", "correct")
    assert "win" not in not_passed(grade(GAME, source))
    win = not_passed(grade(GAME, source.replace('== "correct"', 'is "correct"')))["win"]
    assert "`==`" in win.hint


@pytest.mark.parametrize(("asks_again", "status"), [("if", "blocked"), ("while", "passed")])
def test_two_faults_that_come_to_light_on_one_line(asks_again, status):
    source = f"""
low, high = 1, 100
while True:
    guess = (low + high) // 2
    reply = input(f"{{guess}}: h if too high, l if too low, or c? ")
    {asks_again} reply not in ("h", "l", "c"):
        reply = input("Only h, l or c: ")
    if reply == "c":
        break
    low, high = (low, guess - 1) if reply == "h" else (guess + 1, high)
    while low > high or reply not in ("h", "l"):
        pass
print("Got it!")
"""
    statuses = {check.id: check.status for check in grade(GAME, source).checks}
    assert (statuses["lose"], statuses["validation"]) == ("failed", status)


def test_a_sure_fault_settles_a_check_in_which_an_ending_was_not_read():
    source = """
low, high = 1, 100
while high - low > 1:
    guess = (low + high) // 2
    reply = input(f"{guess}: h if too high, l if too low, or c? ")
    if reply == "c":
        raise SystemExit("Got it!")
    low, high = (low, guess) if reply == "h" else (guess, high) if reply == "l" else (low, high)
print(f"How can it be between {low} and {high}?" if low == 1 else "I give up.")
"""
    assert not_passed(grade(GAME, source))["binary-search-bound"].status == "failed"


def test_a_random_start_that_steps_past_the_end_of_the_range():
    source = """
import random
guess, step = random.randint(1, 100), 0
while (reply := input(f"{guess}: h if too high, l if too low, or c? ")) != "c":
    way = {"h": -1, "l": 1}.get(reply, 0)
    if way * step < 0:
        break
    guess, step = guess + way, way or step
print("Got it!")
"""
    assert not_passed(grade(GAME, source))["range"].status == "failed"


def test_a_hang_on_nonsense_does_not_cut_short_the_games_that_only_work_hard():
    source = """
low, high = 1, 100
reply = ""
while low <= high:
    if reply in ("", "h", "l"):
        for n in range(1500):
            total = n * n
        guess = (low + high) // 2
        reply = input(f"{guess}: h if too high, l if too low, or c? ") or "?"
    if reply == "c":
        print("Got it!")
        break
    if reply == "h":
        high = guess - 1
    elif reply == "l":
        low = guess + 1
else:
    print("You win!")
"""
    assert not_passed(grade(GAME, source)).keys() == {"validation", "structure", "sample-games"}


def test_what_follows_play_again_is_not_the_message_of_a_win():
    wins = "input('Play again? (y/n) ') == 'n' and print('Made by an invented student.')"
    assert not_passed(grade(GAME, one_question(wins=wins)))["win"].status == "needs-review"


def test_a_crash_in_the_ending_is_not_paid_for_by_a_fault_in_validation():
    source = """
low, high = 1, 100
for turn in range(7):
    guess = (low + high) // 2
    reply = input(f"{guess}: h if too high, l if too low, or c? ")
    low, high = (low, guess - 1) if reply == "h" else (guess + 1, high)
    if reply not in ("h", "l") or low > high:
        break
print("I win!" if reply == "c" else "You win!")
print("Guesses: " + turn)
"""
    lost = not_passed(grade(GAME, source))
    assert "crashes at line 10" in lost["win"].message
    assert "asked again" in lost["validation"].message
    assert "lose" not in lost


@pytest.mark.parametrize(
    ("wins", "status"), [("print(guess)", "needs-review"), ('print("Your win!")', "failed")]
)
def test_an_ending_that_is_no_message_of_a_win(wins, status):
    assert not_passed(grade(GAME, one_question(wins=wins)))["win"].status == status


def test_a_first_guess_outside_the_range_is_read_where_the_first_guess_stands():
    source = """
import random
low, high = 1, 100
print("Think of a number 1-100")
print("First I say", guess := random.randint(0, high))
while (reply := input("h if too high, l if too low, or c? ")) != "c":
    low, high = {"h": (low, guess - 1), "l": (guess + 1, high)}.get(reply, (low, high))
    if low > high:
        raise SystemExit("You win!")
    print("Next comes", guess := random.randint(low, high))
print("Got it!")
"""
    assert "The guess 0 is not" in not_passed(grade(GAME, source))["range"].message


@pytest.mark.parametrize("letter", "cy")
def test_a_typed_letter_is_the_same_object_with_any_python(letter):
    source = one_question(right=letter).replace(f'== "{letter}"', f'is "{letter}"')
    assert "win" not in not_passed(grade(GAME, source.replace("or c?", f"or {letter}?")))


@pytest.mark.parametrize(
    ("wins", "status"),
    [
        ("print(True)", "needs-review"),
        ("print('Got it!' if low < high else 'I could not find it in time.')", "failed"),
    ],
)
def test_words_after_right_that_are_no_win(wins, status):
    assert not_passed(grade(GAME, one_question(wins=wins)))["win"].status == status


def test_play_again_is_not_a_question_about_the_last_number():
    source = """
def ask(prompt, allowed):
    while (reply := input(prompt)) not in allowed:
        pass
    return reply

while True:
    low, high = 1, 100
    while low < high:
        guess = (low + high) // 2
        reply = ask(f"{guess}: too (h)igh, too (l)ow or (c)orrect: ", ["h", "l", "c"])
        low = guess + 1 if reply == "l" else guess if reply == "c" else low
        high = guess - 1 if reply == "h" else guess if reply == "c" else high
    print("Your number is", low)
    if ask("Once more [y/n]: ", ["y", "n"]) == "n":
        break
"""
    assert "win" not in not_passed(grade(GAME, source))


def test_the_secret_that_is_said_to_be_missed_is_not_the_one_that_the_ending_names():
    source = one_question().replace("low <= high", "low + 1 < high") + "print('It is', low)"
    bound = not_passed(grade(GAME, source))["binary-search-bound"]
    named = bound.game.turns[-1].shown.split()[-1]
    assert f"the secret {int(named) + 1} is not found" in bound.message


def test_an_early_announcement_does_not_make_the_words_of_a_win_those_of_a_turn():
    source = """
while True:
    low, high = 1, 100
    while True:
        guess = (low + high) // 2
        if low + 2 == high or (reply := input(f"{guess}? (h/l/c) ")) == "c":
            break
        low, high = (low, guess) if reply == "h" else (guess, high)
    print("Your number is", guess)
    if input("Play again? ") == "n":
        break
"""
    assert "win" not in not_passed(grade(GAME, source))


def test_nonsense_that_hangs_where_a_win_does_is_not_passed():
    source = """
low, high, reply = 1, 100, "n"
while True:
    if reply == "n":
        guess = (low + high) // 2
        reply = input(f"Is it {guess}? (y/n) ")
        if reply == "y":
            print("I win!")
        while reply == "n" and (way := input("Too high or low? (h/l) ")) not in ("h", "l"):
            pass
        if reply == "n":
            low, high = (low, guess - 1) if way == "h" else (guess + 1, high)
"""
    assert {"win", "validation"} <= not_passed(grade(GAME, source)).keys()


def test_a_game_with_no_limit_fails_lose_though_its_first_prompt_is_its_own():
    source = """
import random
guess = random.randint(0, 100)
reply = input(f"First guess: {guess}. h if too high, l if too low, or c? ")
while reply != "c":
    if reply != "h":
        print("What?")
    reply = input(f"Next guess: {guess}. h if too high, l if too low, or c: ")
print("Got it!")
"""
    assert not_passed(grade(GAME, source))["lose"].message == "After 7 misses the game should end."


@pytest.mark.parametrize(("loop", "fails"), [("if", True), ("while", False)])
def test_a_question_about_the_first_guess_alone_is_validated(loop, fails):
    opening = f"""
first = input("Is it 50? (y/n) ")
{loop} first not in ("y", "n"):
    first = {"exit()" if fails else "input('Is it 50? (y/n) ')"}
if first == "y":
    exit("Got it!")
"""
    result = grade(GAME, opening + one_question())
    assert result.dialogue.startswith("start=n ")
    assert ("validation" in not_passed(result)) == fails


def test_an_ending_that_gives_the_range_does_not_name_its_top():
    game = one_question().replace("1, 100", "1, 99").replace("+ high)", "+ high + 1)")
    result = grade(GAME, game + "else:\n    print('It is not from 1 to 100, then.')")
    assert "secret 100 is not found" in not_passed(result)["binary-search-bound"].message


def test_a_guess_that_is_shown_before_the_objection_is_still_a_guess():
    source = """
low, high = 1, 100
while True:
    guess = (low + high) // 2
    print("My guess is", guess)
    if low > high:
        print("That is impossible. You win!")
        break
    reply = input("h if too high, l if too low, or c? ")
    if reply == "c":
        print("Got it!")
        break
    high = guess - 1 if reply == "h" else high
    low = guess + 1 if reply == "l" else low
"""
    failed = not_passed(grade(GAME, source))
    assert failed["no-duplicate-counting"].message.startswith("No number fits the answers any")


@pytest.mark.parametrize(("objects", "fails"), [("False", True), ("low > high", False)])
def test_announcing_an_impossible_number_is_seen_in_any_language(objects, fails):
    source = f"""
low, high = 1, 100
while low < high:
    guess = (low + high) // 2
    reply = input(f"Kas arv on {{guess}}? (suurem, pisem, jah) ")
    if reply == "jah":
        exit("Leidsin!")
    high = guess - 1 if reply == "pisem" else high
    low = guess + 1 if reply == "suurem" else low
print(low, high)
print("Sa petad!" if {objects} else f"Sinu arv on {{low}}.")
"""
    assert {*not_passed(grade(GAME, source))} == {"structure", *["lose"] * fails}


def test_lose_is_not_passed_unseen_while_a_person_reads_the_prompt():
    source = one_question(asks="{guess}: h, l or c? ").replace(
        "while low <= high", "for n in 'sixsix'"
    )
    failed = not_passed(grade(GAME, source + "else:\n    print('You cheated.')"))
    assert (failed["directions"].status, failed["lose"].status) == ("needs-review", "blocked")


def test_lose_is_judged_by_the_direction_that_does_not_crash():
    source = one_question().replace("low <= high", "True").replace("guess + 1", "guess + one")
    assert not_passed(grade(GAME, source))["lose"].message == "After 7 misses the game should end."


def test_a_repeat_is_found_though_the_first_draw_is_no_guess():
    source = "import random\nunused = random.randint(1, 100)" + one_question()
    source = source.replace("(low + high) // 2", "random.randint(low, high)")
    source = source.replace("guess - 1", "guess")
    assert not_passed(grade(GAME, source))["no-duplicate-counting"].status == "failed"


def test_a_reply_that_only_the_refusal_names_is_held_to_win():
    refuses = "print('Type h if too high, l if too low, or z.')"
    source = one_question("Is it {guess}? ", "z", "print('So be it.')", refuses)
    result = grade(GAME, source.replace("break", "continue"))
    assert result.dialogue == "right=z high=h low=l"
    assert not_passed(result)["win"].message.endswith("it goes on asking.")


def test_the_players_round_may_end_in_the_words_of_the_computers():
    opening = """
import random
arv = random.randint(1, 100)
while int(input("Paku arv: ")) != arv:
    print("Vale.")
print("Korras!")
"""
    game = one_question("Kas {guess}? (h, l, jah) ", "jah", "print('Korras!')")
    assert "win" not in not_passed(grade(GAME, opening + game))


def test_the_last_of_seven_copied_turns_is_a_guess_though_its_answer_is_ignored():
    turn = """
guess = (low + high) // 2
reply = input(print("Is", guess, "too high (h), too low (l) or correct (c)?"))
if reply not in ("h", "l"):
    exit("I win!")
low, high = (low, guess - 1) if reply == "h" else (guess + 1, high)
"""
    last = 'input(print("Is", guess, "too high (h), too low (l) or correct (c)?"))\nprint("I win!")'
    result = grade(GAME, f"input('Ready?')\nlow, high = 1, 100{turn * 6}{last}")
    assert not_passed(result)["no-duplicate-counting"].status == "failed"


def test_the_options_of_play_again_are_no_words_of_a_win():
    again = "input('Do you want to play again?\\nY for Yes, N for No\\n: ')"
    result = grade(GAME, one_question(wins=again))
    assert not_passed(result)["win"].status != "passed"


@pytest.mark.parametrize(("limit", "loses"), [("", False), ("and misses < 7", True)])
def test_one_that_names_the_last_number_must_still_stop_after_impossible_answers(limit, loses):
    source = f"""
low, high, misses = 1, 100, 0
while low != high {limit}:
    guess = (low + high) // 2
    reply = input(f"{{guess}}: h if too high, l if too low, or c? ")
    if reply == "c":
        exit("Got it!")
    high = guess - 1 if reply == "h" else high
    low = guess + 1 if reply == "l" else low
    misses += reply in ("h", "l")
print(f"Your number is {{low}}." if low == high and misses < 7 else "You win!")
"""
    lost = not_passed(grade(GAME, source))
    assert "no-duplicate-counting" in lost
    assert ("lose" not in lost) == loses
