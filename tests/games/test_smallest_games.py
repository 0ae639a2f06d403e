"""For every check: a slip that fails it, the smallest failing game, and what else is lost."""

import pytest

from tests.grade import GAMES, edited, grade, not_passed

# The game, the check, the edits to the solution, what is typed, the message, and the other losses.
FAULTS = [
    (
        "number-guess",
        "guess-result",
        [("return number == target", "return target")],
        "300",
        "For the guess 300 and the target 500, `guess` should return False, but it returned 500.",
        ["sample-games"],
    ),
    (
        "number-guess",
        "validation",
        [("number < 1 or", "number < 0 or")],
        "0",
        "The entry `0` is no guess, so it should say `INVALID!`.",
        ["sample-games"],
    ),
    (
        "number-guess",
        "non-numbers",
        [("except ValueError", "except KeyError")],
        "ten",
        "The program crashes at line 25 with ValueError: invalid literal for int() with base 10:",
        ["sample-games"],
    ),
    (
        "number-guess",
        "no-duplicate-counting",
        [("number in guesses", "number in guesses[-2:]")],
        "30,501,350,30",
        "The repeated guess 30 is no guess, so it should say `INVALID!`.",
        [],
    ),
    (
        "number-guess",
        "hints",
        [("guesses[-1] > target", "guesses[-1] < target")],
        "300",
        "The guess 300 is below the secret 500, so it should say `LOW!`.",
        ["binary-search-bound", "sample-games"],
    ),
    (
        "number-guess",
        "remaining",
        [("MAX_GUESSES - len(guesses)}", "MAX_GUESSES}")],
        "300",
        "Before guess number 2, it should show that 9 are left.",
        [],
    ),
    (
        "number-guess",
        "win",
        [('f"{len(guesses)} guesses."', 'f"{len(guesses) - 1} guesses."')],
        "500",
        "`WIN!` should come with the number of valid guesses, which was 1.",
        ["sample-games"],
    ),
    (
        "number-guess",
        "lose",
        [("len(guesses) < MAX_GUESSES", "len(guesses) < MAX_GUESSES - 1")],
        "300,350,400,420,440,460,470,1,499",
        "The game was over after 9 of the 10 guesses.",
        ["binary-search-bound", "sample-games"],
    ),
    (
        "number-guess",
        "functions",
        [("def play(target):\n", "def play(target):\n    target = secret\n")],
        "300",
        "`play(500)` does not play a game whose secret is 500.",
        [],
    ),
    (
        "number-guess",
        "main",
        [("randint(1, ", "randint(0, ")],
        None,
        "The secret should come from `randint`, from 1 to 1024. It comes from `randint`, from 0",
        [],
    ),
    (
        "number-guess",
        "constants",
        [("while len(guesses) < MAX_GUESSES", "while len(guesses) < 10")],
        None,
        "The number 10 stands where a constant should.",
        [],
    ),
    (
        "number-guess",
        "binary-search-bound",
        [("guesses[-1] > target", "guesses[-1] > target or guesses[-1] == 768")],
        "512,768",
        "The guess 768 is below the secret",
        ["hints"],
    ),
    (
        "number-guess",
        "sample-games",
        [
            (
                "You LOSE! The secret number was {target}.",
                "You LOSE! {target if guesses[0] != 900 else 0}.",
            )
        ],
        "900,800,700,600,500,400,300,200,100,150",
        'In "A loss": `LOSE!` should come with the secret, 127.',
        [],
    ),
    (
        "computer-guess",
        "directions",
        [('"h", "l") == "h"', '"h", "l") == "l"')],
        "n,l",
        "`l` makes the next guess lower, and `h` makes it higher, but the prompt says",
        [],
    ),
    (
        "computer-guess",
        "win",
        [('guesses_used}")\n            return', 'guesses_used}")')],
        "y",
        "Told that it is right, the computer should stop, but it goes on asking.",
        ["sample-games"],
    ),
    (
        "computer-guess",
        "range",
        [("LOWEST = 1", "LOWEST = 0")],
        "n,h,n,h,n,h,n,h,n,h",
        "The guess 0 is not one of the numbers still open, 1 to 1.",
        [],
    ),
    (
        "computer-guess",
        "no-duplicate-counting",
        [("low = guess + 1", "low = guess")],
        "n,h,n,l,n,h,n,l,n,h,n,l",
        "It guesses",
        ["binary-search-bound"],
    ),
    (
        "computer-guess",
        "lose",
        [('print("You win! I did not find your number.")', "pass")],
        "n,h,n,h,n,l,n,h,n,l,n,l,n,h",
        "After 7 misses it should say that the player wins, whatever else it says.",
        ["sample-games"],
    ),
    (
        "computer-guess",
        "validation",
        [("while answer != first", "if answer != first")],
        "zzz,zzz",
        "The last entry is no answer, so it should be asked again, but the game moves on.",
        [],
    ),
    (
        "computer-guess",
        "structure",
        [
            ("    show_instructions()\n", "    pass\n"),
            ("guess = middle(low, high)", "guess = (low + high) // 2"),
        ],
        None,
        "`main` should call another function of yours, one that shows or asks something.",
        [],
    ),
    (
        "computer-guess",
        "binary-search-bound",
        [("HIGHEST = 100", "HIGHEST = 99")],
        "n,l,n,l,n,l,n,l,n,l,n,l",
        "With honest answers, the secret 100 is not found.",
        [],
    ),
    (
        "computer-guess",
        "sample-games",
        [("while answer != first_choice", "while answer and answer != first_choice")],
        "zzz,n,",
        'In "Invalid answers": The last entry is no answer, so it should be asked again, but the',
        ["validation"],
    ),
    (
        "hangman",
        "get-secret",
        [("SCROLL_LINES = 60", "SCROLL_LINES = 6")],
        "LETTERS",
        "The secret is still on the screen for the other player to read.",
        [],
    ),
    (
        "hangman",
        "do-turn",
        [('"Misses:", misses', '"Misses:", MAX_MISSES - misses')],
        "",
        "`do_turn` should show `Misses: 0`.",
        ["sample-games"],
    ),
    (
        "hangman",
        "new-display",
        [
            (
                "for position in range(len(word)):",
                "for position in range(len(word)):\n        replaced = min(replaced, 2)",
            )
        ],
        "",
        "`new_display('EEEE', '____', 'E')` should return ('EEEE', 4), but it returned ('EEEE',",
        [],
    ),
    (
        "hangman",
        "misses",
        [("if replaced == 0:", "if replaced != 1:")],
        "ABBA,A",
        "A is in ABBA. This turn should show `Misses: 0`.",
        ["sample-games"],
    ),
    (
        "hangman",
        "no-duplicate-counting",
        [(' and display[position] == "_"', ""), ("tried.append(letter)", "pass")],
        "EA,E,E",
        "Guessing E again counted E again, so the game ended early.",
        [],
    ),
    (
        "hangman",
        "win",
        [("unguessed - replaced", "unguessed - min(replaced, 1)")],
        "EE,E",
        "Every letter is guessed, so the game should end, but it asks again.",
        ["sample-games"],
    ),
    (
        "hangman",
        "lose",
        [("misses < MAX_MISSES", "misses <= MAX_MISSES")],
        "PLANET,Z,Q,X,J,K,V",
        "That was miss 6, so the game should end, but it asks again.",
        ["sample-games"],
    ),
    (
        "hangman",
        "one-character",
        [("len(letter) != 1", "len(letter) > 1")],
        "EA,",
        "An empty entry should change nothing, but it was played.",
        ["sample-games"],
    ),
    (
        "hangman",
        "functions",
        [
            ("def do_turn(display, misses)", "def do_turn(misses, display)"),
            ("do_turn(display, misses)", "do_turn(misses, display)"),
        ],
        None,
        "`do_turn(misses, display)` should be `do_turn(display, misses)`.",
        [],
    ),
    (
        "hangman",
        "sample-games",
        [("if replaced == 0:", "if replaced == 0 and letter != 'B':")],
        "LETTERS,E,R,A,T,S,B",
        'In "The LETTERS game": B is not in LETTERS. This turn should show `Misses: 2`.',
        [],
    ),
]


@pytest.mark.parametrize(
    ("game", "id", "edits", "typed", "message", "others"),
    FAULTS,
    ids=[f"{fault[0]}:{fault[1]}" for fault in FAULTS],
)
def test_the_slip_fails_its_check_with_the_smallest_game(game, id, edits, typed, message, others):
    lost = not_passed(grade(game, edited(game, *edits)))
    check = lost.pop(id)
    assert check.status == "failed"
    assert check.message.startswith(message)
    assert check.lines
    assert (None if check.inputs is None else ",".join(check.inputs)) == typed
    assert list(lost) == others


def test_every_automatic_check_has_a_slip():
    checks = {(game.name, c.id) for game in GAMES.values() for c in game.checks if not c.manual}
    assert {fault[:2] for fault in FAULTS} == checks


def test_a_broad_check_points_to_the_narrow_one():
    source = edited("number-guess", ("guesses[-1] > target", "guesses[-1] < target"))
    result = grade("number-guess", source)
    assert result.first == "hints"
    assert {id: check.cause for id, check in not_passed(result).items()} == {
        "hints": None,
        "binary-search-bound": "hints",
        "sample-games": "hints",
    }
