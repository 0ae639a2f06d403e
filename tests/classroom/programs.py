"""Programs for the tests of a class, and a short way to state results."""

from tests.intake.downloads import solution, starter

RIGHT = solution("hangman.py")
WRONG = RIGHT.replace("MAX_MISSES = 6", "MAX_MISSES = 7")
STARTER = starter("hangman.py")
NUMBER_GUESS = solution("number_guess.py")
COMPUTER_GUESS = solution("computer_guess.py")


def earning(score):
    """For the fixture `programs_say_what_they_earn`. Its functions mark it as hangman."""
    return f"earns = {score}\ndef do_turn(): ...\ndef get_secret(): ...\ndef new_display(): ..."


def verdicts(results):
    """Each status, with "right" and "wrong" in place of "graded"."""
    return {
        key: ("right" if each.score == each.max_score else "wrong")
        if each.status == "graded"
        else each.status
        for key, each in results.items()
    }
