"""Holding what each reply does against what the prompt says of it."""

from textwrap import indent

import pytest

from tests.games.guessers import ASKS_WHICH_WAY, GAME, one_question
from tests.grade import PROGRAMS, edited, grade, grade_sample, not_passed


def test_an_unread_language_goes_by_behaviour_and_says_so():
    result = grade_sample(f"{GAME}/other/portuguese_alto_baixo_swapped.py")
    assert result.score == 100
    assert any("behaviour alone" in remark for remark in result.remarks)


def test_a_prompt_that_reads_either_way_needs_a_person():
    source = edited(GAME, ("Was my guess too high or too low?", "Higher or lower?"))
    result = grade(GAME, source)
    assert (result.status, result.score, result.first) == ("needs-review", 90, "directions")


def test_the_same_unread_prompt_gets_the_same_message():
    name = f"{GAME}/other/symbols_secret_on_left.py"
    other = (PROGRAMS / name).read_text(encoding="utf-8").replace("100", "99", 1)
    messages = {
        not_passed(r)["directions"].message for r in (grade_sample(name), grade(GAME, other))
    }
    [message] = messages
    assert "x __ #`, `<` makes the next guess lower, and `>` makes it higher." in message


def test_a_reply_offered_in_capitals_must_work_in_capitals():
    edits = [
        ("(h/l)", "(H/L)"),
        (
            "answer = input(question).strip().lower()\n    while",
            "answer = input(question)\n    while",
        ),
        ("        answer = input(question).strip().lower()", "        answer = input(question)"),
    ]
    lost = not_passed(grade(GAME, edited(GAME, *edits)))
    assert list(lost) == ["directions"]
    assert "offers `H`" in lost["directions"].message


IGNORES_THE_REPLIES = """
import random
while input(f"{random.randint(1, 100)}\\nToo high (h), too low (l) or correct (c)? ") != "c":
    pass
print("Got it!")
"""


def test_a_guesser_that_ignores_the_replies_passes_only_win():
    checks = grade(GAME, IGNORES_THE_REPLIES).checks
    assert [check.id for check in checks if check.status == "passed"] == ["win"]


@pytest.mark.parametrize(("word", "fails"), [("Correct", True), ("correct", False)])
def test_a_reply_that_a_sentence_shows_in_capitals_must_work_so(word, fails):
    source = one_question(f"Is {{guess}} too (h)igh, too (l)ow or {word}? ", "correct")
    assert ("directions" in not_passed(grade(GAME, source))) == fails


@pytest.mark.parametrize(
    ("asks", "fails"),
    [
        ('input("Is your number higher or lower? ") == "l"', True),
        ('input("Was my guess too high or too low? ") == "h"', True),
        ('input("Is your number higher or lower? (h/l) ") == "l"', False),
        ('input("Is your number higher or lower? ")[:1] == "l"', False),
    ],
)
def test_a_word_of_the_prompt_must_not_go_the_other_way(asks, fails):
    assert ("directions" in not_passed(grade(GAME, edited(GAME, (ASKS_WHICH_WAY, asks))))) == fails


def test_a_list_of_replies_after_the_word_for_right_labels_none_of_them():
    source = one_question("Is my guess too high, too low or equal to yours: {guess} (h/l/e)? ", "e")
    assert "directions" not in not_passed(grade(GAME, source))


@pytest.mark.parametrize(("shown", "fails"), [("too big", True), ("Too Big", False)])
def test_a_reply_that_needs_capitals_must_be_shown_with_them(shown, fails):
    source = one_question(f"Is {{guess}} {shown} or small? Or c? ")
    source = source.replace('"h"', '"Too Big"').replace('"l"', '"small"')
    assert ("directions" in not_passed(grade(GAME, source))) == fails


def directions_of(source):
    return next(check for check in grade(GAME, source).checks if check.id == "directions")


@pytest.mark.parametrize("otherwise", ["pass", "low = guess + 1"])
@pytest.mark.parametrize(("offered", "right"), [("c", "correct"), ("r", "c")])
def test_each_letter_of_a_list_must_work(offered, right, otherwise):
    asks = f"Is {{guess}} too high (h), too low (l) or correct ({offered})? "
    directions = directions_of(one_question(asks, right, otherwise=otherwise))
    if otherwise == "pass":
        assert f"offers `{offered}`" in directions.message
    assert directions.status == "failed"


@pytest.mark.parametrize(
    ("asks", "complaint", "status"),
    [
        ("too high, too low or right", "What?", "failed"),
        ("too high, too low or right", "Type high, low or right.", "needs-review"),
        ("too high, too low or right (high/low/right)", "What?", "passed"),
        ("too high, low or right", "What?", "passed"),
    ],
)
def test_a_phrase_of_the_prompt_must_work_unless_a_part_is_shown_alone(asks, complaint, status):
    source = one_question(f"Is {{guess}} {asks}? ", "right", otherwise=f"print('{complaint}')")
    assert directions_of(source.replace('"h"', '"high"').replace('"l"', '"low"')).status == status


def test_a_late_explanation_does_not_hide_swapped_directions():
    source = one_question("Is {guess} too high or too low? ", otherwise="print('Type h, l or c.')")
    assert directions_of(source).status == "needs-review"
    swapped = source.replace('"h"', '"x"').replace('"l"', '"h"').replace('"x"', '"l"')
    assert directions_of(swapped).status == "failed"


def test_a_letter_that_no_prompt_shows_is_not_offered():
    directions = directions_of(one_question("Is {guess} too high, too low or correct? "))
    assert directions.message == "The prompt offers `correct`, but the program takes only `c`."


def test_a_digit_that_is_labelled_yes_means_right_even_if_it_does_not_work():
    source = """
low, high = 1, 100
for turn in range(7):
    guess = (low + high) // 2
    if int(input(f"Is it {guess}? Type (1) for yes. Type (2) for no: ")) == 2:
        if int(input("Type (1) if yours is below. Type (2) if yours is above: ")) == 1:
            high = guess - 1
        else:
            low = guess + 1
"""
    result = grade(GAME, source)
    assert result.dialogue.startswith("right=1 ")
    assert "directions" not in not_passed(result) and "win" in not_passed(result)


def test_a_capital_that_is_offered_must_work_though_an_else_takes_it():
    source = edited(GAME, (ASKS_WHICH_WAY, 'input("Too high or too low? (H/L) ") == "h"'))
    assert "offers `H`" in directions_of(source).message


def test_a_list_of_words_must_work_in_any_language():
    source = one_question("Kas arv on {guess}? (jah, suurem, pisem) ")
    assert "offers `jah`" in directions_of(source).message


def test_a_letter_and_its_capital_must_not_go_opposite_ways():
    source = one_question().replace('== "h"', 'in ("h", "L")').replace('== "l"', 'in ("l", "H")')
    assert "opposite ways" in directions_of(source).message


def test_directions_do_not_pass_because_win_met_their_crash_first():
    source = """
top = int(input("Highest number: "))
input = input(f"Is {top // 2} too high (h), too low (l) or correct (c)? ")
while True:
    if input in ("h", "l"):
        print("I see:", input)
    input = input("And now? ")
"""
    result = grade(GAME, source)
    assert result.score == 0 and "TypeError" in not_passed(result)["directions"].message


def test_a_word_of_size_must_work_if_the_other_does():
    source = one_question("Is my guess {guess} less, greater or correct? ")
    source = source.replace('? ")', '? ")[:1]')
    assert "offers `greater`" in directions_of(source).message
    assert directions_of(source.replace('"h"', '"g"')).status == "passed"


def test_a_digit_in_the_introduction_does_not_show_it_as_a_reply():
    source = one_question("Is it {guess}? (Yes), 2 if too high, 3 if too low: ", "1")
    source = "print('Think of a number from 1 to 100.')" + source
    assert (
        "offers `Yes`" in directions_of(source.replace('"h"', '"2"').replace('"l"', '"3"')).message
    )


def test_a_reply_that_only_the_later_prompt_offers_must_work():
    source = """
low, high = 1, 100
reply = input("Is it 50? Type 'too high', 'too low' or 'correct': ")
while reply != "correct":
    guess = (low + high) // 2
    high = guess - 1 if reply == "too high" else high
    low = guess + 1 if reply == "too low" else low
    reply = input(f"And {(low + high) // 2}? Type 'too high', 'too low' or 'right': ")
print("Got it!")
"""
    assert "offers `right`" in not_passed(grade(GAME, source))["directions"].message
    assert "directions" not in not_passed(grade(GAME, source.replace("'right'", "'correct'")))


def test_a_reply_among_alternatives_joined_by_or_is_found():
    source = one_question(asks="Mine is (Lower, Greater, Equal) than {guess}: ")
    for old, new in [('"l"', '("g" or "greater")'), ('"h"', '"l"'), ('"c"', '("e" or "equal")')]:
        source = source.replace(old, new)
    result = grade(GAME, source)
    assert result.dialogue.startswith("right=e ")
    assert "win" not in not_passed(result)


def test_a_reply_must_work_with_the_accent_that_the_prompt_gives_it():
    source = one_question("{guess}: 'h' if too high, 'l' if too low, or 'sí'? ", "si")
    assert "offers `sí`" in directions_of(source).message
    assert directions_of(source.replace('"si"', '"sí"')).status == "passed"


def test_a_letter_and_its_capital_may_be_the_two_directions_if_the_prompt_says_so():
    source = one_question("Del 1 y 100, es {guess}? Escribe 'M', 'm' o 'OK': ", "OK", "print('Ya')")
    game = source.replace('"h"', '"m"').replace('"l"', '"M"')
    result = grade(GAME, f"while True:{indent(game, '    ')}")
    assert result.dialogue == "right=OK high=m low=M"
    assert "directions" not in not_passed(result)


def test_two_replies_that_move_the_same_way_are_not_said_to_be_refused():
    source = one_question().replace("high = guess - 1", "low = guess + 1")
    result = grade(GAME, source)
    assert result.dialogue == "right=c high=h low=l"
    assert "should make a lower guess" in not_passed(result)["directions"].message


def test_offers_of_several_letters_must_work_in_any_language():
    source = one_question(asks="Kas {guess} on suur (SU), pisike (PI) ehk paras (c)? ")
    assert "offers `SU`" in not_passed(grade(GAME, source))["directions"].message
