"""Each prompt offers one entry for "the guess is too high" and one for "too low"."""

import pytest

from grader import offered_replies
from grader._games.computer_guess.prompts import labels_as_right, meaning, plainest_meaning

PLAIN = [
    ("Was my guess too high or too low? (h/l) ", "h", "l"),
    ("Was my guess too low or too high? (h/l) ", "h", "l"),
    ("Too (h)igh, too (l)ow or (c)orrect? ", "h", "l"),
    ('Is my guess "B"igger or "S"maller than yours? ', "b", "s"),
    ("Is 50 too [B]ig or too [S]mall? ", "b", "s"),
    ("Is your number higher or lower? (h/l) ", "l", "h"),
    ("Is your number Higher (H) or Lower (L) than 50? ", "l", "h"),
    ("Is my guess higher or lower than your number? ", "higher", "lower"),
    ("Is 50 higher or lower than the number you chose? ", "higher", "lower"),
    ("Is it higher or lower than 50? ", "lower", "higher"),
    ("Is it 50?\nIs it higher or lower? ", "lower", "higher"),
    ("Should I guess higher or lower? ", "lower", "higher"),
    ("b: guess is below the answer / a: guess is above the answer ", "a", "b"),
    ("o - you went over, u - you went under: ", "o", "u"),
    ("If my guess is too low, say higher.\nIf my guess is too high, say lower.", "lower", "higher"),
    ("Is your number  50 ?\nIs you number lower then  50  ? ", "yes", "no"),
    ("Do I need to go up or down? (u/d) ", "d", "u"),
    ("Did I go over or under? ", "over", "under"),
    ("Was I above or below? ", "above", "below"),
    ("Type 'higher' if my guess is too low, 'lower' if it is too high: ", "lower", "higher"),
    ("Enter 'h' to indicate the guess is too high. Enter 'l' to indicate it is too low.", "h", "l"),
    ("If my guess is too high, type a. If it is too low, type b.", "a", "b"),
    ("Type a if my guess is too high and b if it is too low.", "a", "b"),
    ("Choose:\n 1- too high\n 2- too low\n 3-correct\n", "1", "2"),
    ("Enter 1 if my guess was high, -1 if low, and 0 if correct: ", "1", "-1"),
    ("Is it 50?\n1) too low\n2) too high\n3) correct\n> ", "2", "1"),
    ("Is my guess too high or too low?\n1. Too low\n2. Too high\nChoice: ", "2", "1"),
    ("Guess 1: 50. Too high (2), too low (1) or right (3)? ", "2", "1"),
    ("1 = my guess is too high, 2 = my guess is too low, 3 = correct: ", "1", "2"),
    ("Your number is:\n  1 - higher\n  2 - lower\n  3 - the same\n", "2", "1"),
    ("Compared with 50, is your number...\n[1] smaller\n[2] bigger\n", "1", "2"),
    ("Type + if your number is bigger, - if it is smaller, = if I got it: ", "-", "+"),
    ("< means your number is less than my guess, > means it is greater.", "<", ">"),
    ("Is my guess too high or too low? Type l for low, h for high: ", "h", "l"),
    ("Is my guess too high? (y/n) ", "y", "n"),
    ("Is your number greater than 50? (y/n) ", "n", "y"),
    ("Is your number greater than 50.0?\nType 1 for yes, 0 for no: ", "0", "1"),
    ("Is your number > 50? (y/n) ", "n", "y"),
    ("Is yours less than that? ", "yes", "no"),
    ("Am I too low? y or n: ", "n", "y"),
    ("Was that too high (y/n): ", "y", "n"),
    ("I guess 50. Type too high, too low or correct: ", "too high", "too low"),
    ("My guess is 50. Is that too big (b), too small (s) or just right (r)? ", "b", "s"),
    ("Is the secret above (a) or below (b) my guess? ", "b", "a"),
    ("Is the number you are thinking of larger or smaller? ", "smaller", "larger"),
    ("h = guess higher, l = guess lower, c = correct", "l", "h"),
    ("Is the number too high or too low? ", "high", "low"),
    ("Was that too large? (l), too small? (s), or spot on? (o) ", "l", "s"),
    ("Too low? Press 1. Too high? Press 2. Right? Press 3.", "2", "1"),
    ("Am I to high ? ( a ) or to low ? ( b ) ", "a", "b"),
    ("Enter 1 if my guess is too high, -1 if it is too low, 0 if it is right", "1", "-1"),
    ("Is it 50?\n(b) Bigger than guess\n(s) Smaller than guess\n", "s", "b"),
]
BY_CUSTOM = [
    ("Higher or lower? ", "lower", "higher"),
    ("Is your number 50? (h)igher, (l)ower or (c)orrect: ", "l", "h"),
    ("My guess: 50. High or low? ", "high", "low"),
    ("Is your number too high or too low? ", "high", "low"),
    ("Is 50 your number, or higher, or lower? ", "lower", "higher"),
    ("My guess is 50, higher or lower? ", "lower", "higher"),
    ("Is my guess correct, higher or lower? ", "higher", "lower"),
    ("Was my guess (higher / lower / right)? ", "higher", "lower"),
    ("Send g when my pick is greater than your pick, and s when smaller.", "g", "s"),
    ("Is my guess 50 right (higher / lower / yes)? ", "lower", "higher"),
    ("Say (h)high or (l)low: ", "h", "l"),
    ("Answer with 'bigger' or 'smaller.' ", "smaller", "bigger"),
    ("I guessed 50 - say higher or lower: ", "lower", "higher"),
    ("Is the number higher or lower? ", "lower", "higher"),
    ("h - go high, l - go low: ", "l", "h"),
    ("Pick one from 1 - 100:\nI say 50.\n(b) Bigger\n(s) Smaller\n", "s", "b"),
    # One witness is too few, and so is a sentence far from the prompt.
    ("Press a if my guess is too high. Otherwise press b.", "a", "b"),
    ("I ask if your number is higher or lower.\n50. Higher? Lower? ", "lower", "higher"),
]


@pytest.mark.parametrize(("prompt", "high", "low"), PLAIN)
def test_plain_prompts(prompt, high, low):
    assert meaning(high, low, prompt) == (True, True)
    assert meaning(low, high, prompt) == (False, True)


@pytest.mark.parametrize(("prompt", "high", "low"), BY_CUSTOM)
def test_what_only_custom_suggests_is_never_held_against_the_student(prompt, high, low):
    assert meaning(high, low, prompt) == (True, False)
    assert meaning(low, high, prompt) == (False, False)


@pytest.mark.parametrize("prompt", ["50? (</>/=) ", "Mayor o menor? ", "Well? ", "Not higher: <"])
def test_a_prompt_that_explains_nothing(prompt):
    assert meaning("<", ">", prompt) is None


@pytest.mark.parametrize(
    ("prompt", "high", "low"),
    [
        ("Is your number higher, lower, or correct (reply 1, 2, or 3)? ", "2", "1"),
        ("Type -1, 0 or 1 for too low, right or too high, respectively: ", "1", "-1"),
        ("Was my guess too high or too low? (a/b) ", "a", "b"),
    ],
)
def test_replies_in_the_order_of_the_words_are_never_held_against_the_student(prompt, high, low):
    assert plainest_meaning(high, low, [prompt]) == (True, False)
    assert plainest_meaning(low, high, [prompt]) == (False, False)


def test_a_range_in_the_introduction_is_not_what_the_replies_are_about():
    text = "Think of a number between 1 and 100...\nI say 47. (higher/lower/correct): "
    assert meaning("lower", "higher", text) == (True, False)


@pytest.mark.parametrize(
    ("prompt", "high", "low"),
    [
        ("Is it 50? (yes / too large / too tiny) ", "too large", "too tiny"),
        ("Write TOO HIGH or TOO LOW if I missed: ", "TOO HIGH", "TOO LOW"),
        ("Your number vs 50: bigger(1) smaller(2) same(3)", "2", "1"),
    ],
)
def test_a_neighbour_does_not_turn_a_reply_round(prompt, high, low):
    assert meaning(high, low, prompt).too_high and not meaning(low, high, prompt).too_high


def test_a_reply_that_ends_a_sentence_is_not_labelled_by_the_next():
    prompt = "If yours is above, type A. If I am right type R."
    assert [labels_as_right(entry, prompt) for entry in "AR"] == [False, True]


def test_a_plain_size_before_a_subject_is_no_comparison_with_it():
    assert not meaning("s", "b", "s == small , b == big your number").plain


def test_a_spanish_range_labels_no_reply_as_yes():
    assert labels_as_right("1", "Type 1 for yes") and not labels_as_right("1", "Entre 1 y 100")


@pytest.mark.parametrize(
    ("text", "offers"), [("Type either 'a' or 'b'.", ["a", "b"]), ("Press Enter to go on.", [])]
)
def test_words_about_typing_are_not_offered_replies(text, offers):
    assert offered_replies(text) == offers
