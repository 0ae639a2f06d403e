"""What a student puts round a computer-guess game must leave each of its verdicts as it is."""

from functools import cache
from textwrap import indent

import pytest

from tests.games.guessers import GAME, one_question
from tests.grade import grade, not_passed

GAMES = {
    "replies that no prompt names": """
low, high = 1, 100
while low <= high:
    guess = (low + high) // 2
    reply = input(f"Is your number {guess}? ")
    if reply == "got it":
        print("I win!")
        break
    low, high = {"too high": (low, guess - 1), "too low": (guess + 1, high)}.get(reply, (low, high))
""",
    "an else for one direction": """
low, high = 1, 100
while (reply := input(f"{(low + high) // 2}: is yours higher, lower or equal? ")) != "equal":
    if reply == "higher":
        low = (low + high) // 2 + 1
    else:
        high = (low + high) // 2 - 1
print("Found your number.")
""",
    "an else for right, and the last number is named": """
low, high = 1, 100
while low < high:
    guess = (low + high) // 2
    reply = input(f"Is your number {guess}? Type 'yes', 'above' or 'below': ")
    if reply == "above":
        low = guess + 1
    elif reply == "below":
        high = guess - 1
    else:
        low = high = guess
print(f"Your number must be {low}.")
""",
    "limits": """
low = int(input("Smallest number: "))
high = int(input("Largest number: "))
"""
    + one_question().replace("low, high = 1, 100\n", ""),
    "digits, and a second line that asks again": """
low, high = 1, 100
while low <= high:
    guess = (low + high) // 2
    print("I say", guess)
    reply = int(input("1 if my guess is too high, -1 if too low, 0 if right: "))
    while reply not in (1, -1, 0):
        reply = int(input("1 if my guess is too high, -1 if too low, 0 if right: "))
    if reply == 0:
        print("That was fun.")
        break
    low, high = (low, guess - 1) if reply == 1 else (guess + 1, high)
""",
}
TRIMMINGS = {
    "a title": 'print("=== Oracle (CS 110, lab 14) ===")\ngame()',
    "a worked-out title": 'print(f"Exercise {30 + 4}")\nprint("by Nobody")\nprint("Hi.")\ngame()',
    "a name and a last pause": 'print("Hi", input("Who are you? "))\ngame()\ninput("Press Enter.")',
    "a gate": 'while input("Ready? (y/n) ") not in ("y", "yes"):\n    pass\ngame()',
    "play again": 'game()\nwhile input("Once more? ") == "y":\n    game()\nprint("By Nobody.")',
    "a menu": 'while (pick := input("1) Help 2) Play 3) Leave: ")) != "3":\n'
    '    game() if pick == "2" else print("Just answer.")',
    "numbered questions": "ask, asked = input, []\n"
    "def input(prompt):\n    asked.append(prompt)\n    return ask(f'[Q{len(asked)}] {prompt}')\n"
    "game()",
}


@cache
def verdicts(game, trimming="game()"):
    result = grade(GAME, f"def game():{indent(GAMES[game], '    ')}\n{trimming}\n")
    return {id: check.status for id, check in not_passed(result).items()}


@pytest.mark.parametrize("trimming", TRIMMINGS)
@pytest.mark.parametrize("game", GAMES)
def test_the_verdicts_stay(game, trimming):
    assert verdicts(game)["structure"] == "failed"
    assert "directions" not in verdicts(game)
    assert verdicts(game, TRIMMINGS[trimming]) == verdicts(game)


@pytest.mark.parametrize("prompt", ["Play again? ", "Play again [y/n]: "])
@pytest.mark.parametrize("when", ["True", "guess == 50"])
def test_nonsense_that_ends_the_game_costs_validation_though_another_is_offered(prompt, when):
    game = indent(one_question(otherwise=f"if {when}: break"), "    ")
    source = f"""
while True:{game}
    while (again := input("{prompt}")) not in ("y", "n"):
        pass
    if again == "n":
        break
"""
    lost = not_passed(grade(GAME, source))
    assert lost["validation"].status == "failed" and "win" not in lost


def test_a_menus_other_game_does_not_use_up_the_search():
    source = f"""
import random
print("Hello,", input("What is your name? "))
mine = input("Shall I be the one who guesses? If so, type y: ") == "y"
if mine:
    first, last = int(input("Lower limit: ")), int(input("Upper limit: "))
{indent(one_question().replace("= 1, 100", "= first, last"), "    ")}
else:
    print("For example:", random.randint(int(input("Lower limit: ")), int(input("Upper limit: "))))
    while True:
        secret = random.randint(int(input("Lower limit: ")), int(input("Upper limit: ")))
        for tries in range(15):
            if (guess := int(input("Your guess: "))) == secret:
                break
            print("Too low." if guess < secret else "Too high.")
        print("You needed", tries + 11, "tries.")
        if input("Again? (y/n) ") != "y":
            break
"""
    assert grade(GAME, source).dialogue == "start=Sam,y,1,100 right=c high=h low=l"


def test_a_closing_menu_may_share_its_prompt_with_the_games_own():
    source = """
def choose(*options):
    for number, option in enumerate(options, 1):
        print(number, "-", option)
    while not (choice := input("Your choice: ")).isdigit() or not 0 < int(choice) <= len(options):
        pass
    return int(choice)

def play():
    low, high = 1, 100
    while low + 1 < high:
        print(f"Is it {(guess := (low + high) // 2)}?")
        if (choice := choose("Too high", "Too low", "Right")) == 3:
            return guess
        low, high = (low, guess - 1) if choice == 1 else (guess + 1, high)
    return low

while choose("Start", "Leave") == 1:
    print("I got it:", play())
    if choose("Back to the start", "Stop") == 2:
        break
"""
    assert "win" not in not_passed(grade(GAME, source))


@pytest.mark.parametrize("wins", ["print('Got it!')", "print('Leidsin!')"])
def test_an_earlier_round_that_the_grader_wins_does_not_cost_win(wins):
    earlier = f"while input('Is it 7? (c) ') != 'c':\n    pass\n{wins}\n"
    assert "win" not in not_passed(grade(GAME, earlier + one_question(wins=wins)))
