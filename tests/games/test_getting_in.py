"""Getting past what comes before a computer-guess game: limits, menus, a round of the player's."""

from textwrap import indent

import pytest

from grader import Prober, Program
from grader._data.code import Code
from grader._data.settings import Limits
from grader._play.program import Grading
from grader._run.reuse import running
from grader._run.runner import Runner
from tests.games.guessers import GAME, one_question
from tests.grade import edited, grade, grade_sample, not_passed


@pytest.mark.parametrize("name", ["player_does_the_guessing", "plays_itself_from_typed_secret"])
def test_a_different_game_needs_a_person(name):
    result = grade_sample(f"{GAME}/other/{name}.py")
    assert result.status == "needs-review"
    assert {check.status for check in not_passed(result).values()} == {"needs-review"}
    assert not_passed(result)[result.first].game.turns


def test_a_range_that_is_asked_for_before_a_menu():
    asks = "    high = int(input('What range? '))\n    if input('Play (p/q)? ') != 'p': return\n"
    assert grade(GAME, edited(GAME, ("    high = HIGHEST\n", asks))).score == 100


OTHER_GAME_FIRST = """
    import random
    while input("1) You guess  2) I guess ") != "2":
        mine = random.randint(1, int(input("Up to? ")))
        guess = int(input("Your guess? "))
        while guess != mine:
            guess = int(input("Too low: ")) if guess < mine else int(input("Too high: "))
        input(f"Yes, {mine}! Press Enter.")
    high = int(input("And my limit? "))
"""


def test_a_menu_that_offers_the_other_game_first():
    assert grade(GAME, edited(GAME, ("    high = HIGHEST\n", OTHER_GAME_FIRST))).score == 100


def test_a_menu_whose_choice_shows_only_after_further_questions():
    opening = """
import random
mode = int(input("For you to guess press 1, and for me press 2: "))
low = int(input("Lower end: "))
high = int(input("Upper end: "))
if mode == 1:
    mine = random.randrange(low, high)
    while int(input(f"Your try, {low} to {high}: ")) != mine:
        print("No.")
if mode != 2:
    exit()
"""
    game = one_question().replace("(low + high) // 2", "random.randrange(low, high)")
    result = grade(GAME, game.replace("low, high = 1, 100\n", opening))
    assert result.dialogue == "start=2,1,100 right=c high=h low=l"


def test_the_top_of_a_players_round_is_no_guess():
    opening = """
import random
def yours(top):
    mine = random.randint(1, top)
    while (tried := int(input(f"Guess a number between 1 and {top}: "))) != mine:
        print("Too low!" if tried < mine else "Too high!")
print("Hello,", input("Your name? "))
yours(10)
print("Well done.")
if input("Another? (y/n) ") == "y":
    mine = random.randint(1, 10)
    while int(input(f"Guess a number between 1 and {5 * 2}: ")) != mine:
        print("No.")
"""
    assert grade(GAME, opening + one_question()).score == grade(GAME, one_question()).score


def test_limits_that_are_said_to_be_exclusive_are_given_so():
    asks = """    low = int(input("Lower end (exclusive): ")) + 1
    high = int(input("Upper end (exclusive): ")) - 1
"""
    assert grade(GAME, edited(GAME, ("    high = HIGHEST\n", asks))).score == 100


def test_the_range_shown_between_two_questions_is_no_guess():
    source = """
import random
low, high = 1, 100
while low <= high:
    guess = random.randint(low, high)
    if input(f"Is it {guess}? (y/n) ") == "y":
        print("I win!")
        break
    print("Left:", low, "up to", high)
    if input("Was I too high or too low? (h/l) ") == "h":
        high = guess - 1
    else:
        low = guess + 1
"""
    assert grade(GAME, source).dialogue == "right=y high=n,h low=n,l"


def test_an_uncalled_game_whose_parameters_have_defaults_is_played():
    source = one_question().replace("low, high = 1, 100", "def play(low=1, high=100):")
    head, body = source.strip().split("\n", 1)
    result = grade(GAME, f"{head}\n{indent(body, '    ')}")
    assert (result.dialogue, result.score) == ("right=c high=h low=l", 58)


def test_a_search_ends_once_many_games_have_hung(monkeypatch):
    source = """
import random
if input("Type 1 to play or 2 to leave: ") == "2":
    exit()
secret = int(input("Secret: "))
print("Is it", random.randint(1, 100))
reply = input("h, l or y? ")
while reply != "y":
    if reply == "h":
        print(random.randint(0, secret))
        reply = input("h, l or y? ")
    if reply == "l":
        print(random.randint(secret, 100))
        reply = input("h, l or y? ")
"""
    hung, play = [], Runner.play

    def counting(runner, *arguments):
        hung.append((outcomes := play(runner, *arguments))[-1].end == "steps")
        return outcomes

    monkeypatch.setattr(Runner, "play", counting)
    assert grade(GAME, source).status == "needs-review"
    assert 500 < sum(hung) < 1500


def test_no_game_is_failed_for_what_follows_a_reply_that_the_grader_chose():
    gate = "    if int(input('Code? ')) != sum(range(97)): return input('Is it 50? (y/n) ')\n"
    result = grade(GAME, edited(GAME, ("    show_instructions()\n", gate)))
    assert {check.status for check in not_passed(result).values()} == {"needs-review"}


PLAYERS_ROUND = """    import random
    mine = random.randint(1, 100)
    while int(input("First guess mine: ")) != mine:
        print("No.")
"""
LIMIT_THEN_GATE = """    high = int(input("1 to what? "))
    if input("Type G to go: ") != "G":
        return
"""


QUOTED_GATE = """    if int(input('Type "8" to go on: ')) != 8:
        return
    high = HIGHEST
"""


MENU_THEN_LIMITS = """    if input("1) Play 2) Leave ") != "1":
        return
    low = int(input("One end: "))
    high = int(input("The other: "))
"""


@pytest.mark.parametrize(
    "opening",
    [PLAYERS_ROUND + "    high = HIGHEST\n", LIMIT_THEN_GATE, QUOTED_GATE, MENU_THEN_LIMITS],
)
def test_what_must_be_got_past_first(opening):
    assert grade(GAME, edited(GAME, ("    high = HIGHEST\n", opening))).score == 100


@pytest.mark.parametrize(
    "padding", [0, 22]
)  # it shifts chance: with 22, the first seed teaches too little
def test_a_match_in_which_the_player_guesses_first_and_the_computer_at_random(padding):
    source = edited(
        GAME,
        ("    high = HIGHEST\n", PLAYERS_ROUND + "    id(0)\n" * padding + "    high = HIGHEST\n"),
        ("middle(low, high)\n", "random.randrange(low, high + 1)\n"),
        ("{guesses_used}", "{guesses_used}. But you won the match."),
    )
    lost = not_passed(grade(GAME, source)).keys()
    assert lost - {"structure", "sample-games"} == {"binary-search-bound"}


@pytest.mark.parametrize(("asks", "fails"), [("Say h, l or c: ", True), ("Press Enter. ", False)])
def test_asking_again_and_dropping_the_answer_is_no_pause(asks, fails):
    lost = not_passed(grade(GAME, one_question(otherwise=f"input({asks!r})")))
    assert ("validation" in lost) == fails


AGAIN_AFTER_A_LEVEL = """
def round_of_guesses():
    level = input("Level: short (1-50), medium (1-75) or long? ")
    low, high = 1, {"short": 50, "medium": 75}.get(level, 100)
    while low <= high:
        guess = (low + high) // 2
        reply = input(f"{guess}: too (h)igh, too (l)ow or (c)orrect? ")
        if reply == "c":
            return print("Got it!")
        low, high = {"h": (low, guess - 1), "l": (guess + 1, high)}.get(reply, (low, high))
    print("You win!")


def wants_more():
    return input("Again? (yes/no) ") == "yes"


def main():
    round_of_guesses()
    while wants_more():
        round_of_guesses()


main()
"""


def test_play_again_is_no_direction_and_its_function_returns_a_value():
    result = grade(GAME, AGAIN_AFTER_A_LEVEL)
    assert result.dialogue.endswith("right=c high=h low=l")
    assert not_passed(result).keys() <= {"validation", "sample-games"}


def test_a_copy_of_the_games_question_is_no_side_question():
    counts_on = (
        "    for n in range(60, 70): input(f'Is your number {n}? (y/n) ')\n    if low > high:"
    )
    edits = [("used < MAX_GUESSES", "used < 3"), ("    if low > high:", counts_on)]
    assert "range" in not_passed(grade(GAME, edited(GAME, *edits)))


def test_the_handouts_limits_are_typed_in_place_of_a_default():
    asks = "low = int(input('a? ') or 0)\nhigh = int(input('b? ') or 100)\n"
    result = grade(GAME, one_question().replace("low, high = 1, 100\n", asks))
    assert result.dialogue.startswith("start=1,100 ")
    assert "range" not in not_passed(result)


@pytest.mark.parametrize("head", ["def play(size):", "class Game:\n  def play(self):"])
def test_a_game_that_nothing_starts_and_that_needs_arguments_is_left_to_a_person(head):
    result = grade(GAME, head + one_question().replace("\n", "\n    "))
    assert "Nothing starts the game" in result.message
    assert result.status == "needs-review"


def test_a_limit_that_shows_its_effect_only_after_a_question_that_starts_anew():
    source = "def start():\n    size = int(input('How far up? '))\n"
    source += "    play(size) if input('Ready? ') == 'y' else start()\n\ndef play(size):"
    body = one_question().replace("1, 100", "[*range(1, size)][0], size").replace("\n", "\n    ")
    assert grade(GAME, source + body + "\nstart()\n").dialogue.startswith("start=100,y")


def test_a_function_that_nothing_calls_is_played_though_a_variable_has_its_name():
    source = "def guess():" + one_question().replace("\n", "\n    ")
    assert grade(GAME, source).dialogue == "right=c high=h low=l"


def test_a_players_round_whose_number_happens_to_be_a_limit():
    opening = "    id(0)\n" * 2 + PLAYERS_ROUND + "    high = HIGHEST\n"  # shifts chance to a 1
    result = grade(GAME, edited(GAME, ("    high = HIGHEST\n", opening)))
    assert (result.score, result.dialogue.split()[0]) == (100, "start=1")


@pytest.mark.parametrize(
    ("inside", "outside"), [("    play()\n", ""), ("", "def main():\n    print('Soon')\nmain()\n")]
)
def test_a_game_is_played_though_only_itself_or_nothing_calls_it(inside, outside):
    game = indent(one_question(wins="print('Got it!'); return"), "    ")
    result = grade(GAME, f"def play():{game}{inside}{outside}")
    assert result.dialogue == "right=c high=h low=l" and result.score <= 60


def test_a_helper_that_an_unfinished_main_never_calls_is_not_taken_for_the_game():
    source = "def ask():\n    return input('Right? ')\ndef main():\n    print('Soon')\nmain()\n"
    result = grade(GAME, source)
    assert result.status == "graded"
    assert not_passed(result)["directions"].message == "The program ends before it asks anything."


def test_a_main_that_is_never_called_is_played_though_its_first_guess_is_an_end():
    game = one_question().replace("guess = ", "guess = 100 if high - low == 99 else ")
    result = grade(GAME, "def main():" + indent(game, "    "))
    assert (result.dialogue, result.score) == ("right=c high=h low=l", 58)


def test_a_question_before_a_drawn_game_is_no_part_of_a_reply():
    source = """
import random
input("Ready? ")
while True:
    input(f"Is it {random.randint(1, 100)}? ")
"""
    with running(Code("drawn.py", source), Limits()) as runner:
        assert not Prober(Program(runner, {}, Grading())).needs_every_line("yes", "high")


def test_replies_that_are_whole_sentences():
    high, low = "the number in my head is below that", "the number in my head is above that"
    game = one_question(asks=f"Is it {{guess}}? Answer c, {high}, or {low}: ")
    game = game.replace('== "h"', f'== "{high}"').replace('== "l"', f'== "{low}"')
    assert grade(GAME, game).dialogue == f'right=c high="{high}" low="{low}"'


def test_a_range_that_is_typed_with_a_comma_and_a_space():
    asks = "low, high = map(int, input('Range? ').split(', '))"
    result = grade(GAME, one_question().replace("low, high = 1, 100", asks))
    assert result.dialogue.startswith('start="1, 100" ')


def test_a_limit_that_the_program_takes_as_one_past_its_top():
    asks = "    high = int(input('Size? ')) - 1\n    print('I go up to', high)\n"
    result = grade(
        GAME, edited(GAME, ("    high = HIGHEST\n", asks), ("    show_instructions()\n", ""))
    )
    assert (result.score, result.dialogue.split()[0]) == (100, "start=101")


def test_a_level_with_a_small_range_leaves_seeds_for_the_next():
    opening = """
import random
print("1. Short (1 - 10)  2. Usual (1 - 100)  3. Long (1 - 1000)")
low, high = 1, {1: 10, 2: 100, 3: 1000}[int(input("Level? "))]
print(f"Think of a number between 1 and {high}.")
input("Press Enter when ready.")
"""
    game = one_question().replace("(low + high) // 2", "random.randint(low, high)")
    for padding in range(6):  # which shifts chance
        turn = game.replace("low, high = 1, 100\n", "id(0)\n" * padding + opening)
        source = f"while True:{indent(turn, '    ')}    if input('Again? (y/n) ') == 'n': break"
        assert grade(GAME, source).dialogue.startswith("start=2,")


@pytest.mark.parametrize("name", ["__name__", "'_name_'", "_name_"])
def test_a_game_behind_a_misspelt_guard_is_played(name):
    source = f"def play():{indent(one_question(), '    ')}if {name} == '_main_':\n    play()\n"
    result = grade(GAME, source)
    assert (result.dialogue, result.score) == ("right=c high=h low=l", 58)
    assert ("NameError" in not_passed(result)[result.first].message) == (name == "_name_")


def test_two_prompts_that_seem_to_ask_for_the_same_limit_get_the_lower_first():
    limits = "low = int(input('Limite inferior: '))\nhigh = int(input('Limite superior: '))"
    source = one_question().replace("low, high = 1, 100", limits).replace("low <= high", "True")
    result = grade(GAME, source)
    assert result.dialogue == "start=1,100 right=c high=h low=l"


def test_a_crash_at_the_top_is_not_hidden_by_playing_a_helper():
    source = (
        "def ask():\n    return input('Right? ')\nlow = lowest\nwhile ask() != 'y':\n    pass\n"
    )
    result = grade(GAME, source)
    assert result.status != "needs-review"
    assert result.score == 0


def test_a_call_of_main_that_is_never_reached_is_named():
    source = edited(GAME, ("__main__", "_main_"))
    assert "is never reached" in not_passed(grade(GAME, source))["structure"].message


def test_two_spellings_of_yes_are_not_every_reply():
    source = """
import random
low, high = 1, 100
guess = random.randint(low, high)
while input(f"Is it {guess}? Say Yes(Y) or No(N): ").lower() != "y":
    if input("Was my guess too high(H) or too low(L)? ").lower() == "h":
        high = guess - 1
        guess = random.randint(low, high)
    else:
        guess = high
print("I win!")
"""
    result = grade(GAME, source)
    assert result.dialogue.startswith("right=y ")
    assert "win" not in not_passed(result)


def test_the_dialogue_of_a_trial_edit_is_not_reported():
    result = grade(GAME, one_question().replace('? ")', '? ").lower'))
    assert (result.first, result.dialogue) == ("directions", None)


def test_a_game_that_takes_every_valid_reply_for_right_fails():
    source = """
reply = ""
while reply not in ("y", "n"):
    reply = input("Is it 50? (y/n) ")
if reply == "y" or "Y":
    print("I win!")
"""
    message = not_passed(grade(GAME, source))["directions"].message
    assert message == "The game ends at the first reply, whichever it is."


@pytest.mark.parametrize("pauses", [1, 2])
def test_a_crash_that_follows_only_pauses_is_the_students(pauses):
    result = grade(GAME, "input('Press Enter.')\n" * pauses + "done = false" + one_question())
    first = not_passed(result)[result.first]
    assert (result.status, first.status, first.lines[0]) == ("graded", "failed", pauses + 1)


def test_a_crash_behind_guessed_entries_is_shown_first_and_left_to_a_person():
    limits = 'low = int(input("From? "))\nhigh = math.floor(int(input("To? ")))'
    result = grade(GAME, one_question().replace("low, high = 1, 100", limits))
    first = not_passed(result)[result.first]
    assert (first.id, first.status, first.line) == ("directions", "needs-review", 3)
    assert "never imports it" in first.message and "at the top" in first.hint


def test_a_crash_that_is_the_doing_of_the_graders_entry_is_not_shown():
    result = grade(GAME, "print(int(input('Do you know one? (yes/no) ')))")
    assert result.status == "needs-review" and "crash" not in result.message
