"""Small changes of wording and habit that the handouts leave free."""

import pytest

from tests.grade import edited, grade

OPENING = "    show_instructions()\n"
QUESTION = "Is your number {guess}?"
FOREVER = ("        main()", "        while True:\n            main()")
FREE = {
    "the range in one answer": (
        "computer-guess",
        "    high = HIGHEST\n",
        "    low, high = map(int, input('Range: ').split())\n",
    ),
    "a question about age": (
        "computer-guess",
        OPENING,
        OPENING + "    int(input('How old are you? '))\n",
    ),
    "a guess between dashes": ("computer-guess", QUESTION, "My guess: -{guess}-"),
    "a guess joined to a word": ("computer-guess", QUESTION, "Is your number{guess}?"),
    "a counter in the question": ("computer-guess", QUESTION, "Guess #{guesses_used}/7: {guess}."),
    "the next guesses in the introduction": (
        "computer-guess",
        OPENING,
        OPENING + "    print('It could be 25, or 75.')\n",
    ),
    "a win that only names the number": (
        "computer-guess",
        "I win! Guesses used: {guesses_used}",
        "{guess} was your number.",
    ),
    "a new game, unasked": ("computer-guess", *FOREVER),
    "a new hangman, unasked": ("hangman", *FOREVER),
    "words after the display": ("hangman", 'far:", display', 'far:", display, "I believe in you"'),
    "marks before the misses": ("hangman", '"Misses:", misses', '"Misses:", "X" * misses, misses'),
    "the display as a list": ("hangman", 'far:", display', 'far:", list(display)'),
    "complaints on stderr": ("number-guess", 'whole number.")', 'whole number.", file=sys.stderr)'),
    "a 10 that is a width": (
        "number-guess",
        "    guesses = []\n",
        '    guesses = []\n    print("-" * 10)\n',
    ),
}


@pytest.mark.parametrize(("game", "old", "new"), FREE.values(), ids=FREE)
def test_it_costs_nothing(game, old, new):
    assert grade(game, edited(game, (old, new))).score == 100


def test_guesses_that_cannot_be_read_need_a_person():
    source = edited("computer-guess", (QUESTION, "Is your number {'|' * guess}?"))
    assert grade("computer-guess", source).status == "needs-review"
