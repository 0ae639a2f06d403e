"""What nonsense must not do, beyond what the rules can see."""

from grader import Start, fail

from .discovery import SEEDS, Discovery
from .english import NO
from .guess_screens import values_on


def expect_the_same_guesses_after_nonsense(found: Discovery) -> None:
    """The rules allow any guess in the range, so they miss nonsense that changes a later one."""
    high, low = found.dialogue[2:]
    ways = [(low + way, (*low, found.nonsense, *way)) for way in (high, high + low)]
    screens = found.screens_after([script for pair in ways for script in pair])
    guesses = [text and found.habits.guess(text, 1, found.largest) for text in screens]
    for (_, spoilt), usual, now in zip(ways, guesses[::2], guesses[1::2], strict=True):
        # A pause after the complaint would have swallowed the next reply.
        if usual and now and usual != now and not found.like_nonsense(*spoilt[: len(low) + 2]):
            game, *others = (found.program.with_seed(seed).play(spoilt) for seed in range(SEEDS))
            if all(other.screens[-1] == game.screens[-1] for other in others):
                message = f"It guesses {now} here, but {usual} without the `{found.nonsense}`."
                fail(message, game)


def expect_a_first_no_to_be_validated(found: Discovery) -> None:
    """A question that is asked only about the first guess was answered as a side question."""
    *earlier, last = found.dialogue.start or [""]
    if NO.fullmatch(last):
        game = found.program.starting(Start(opening=[*earlier, found.nonsense])).play([])
        if game.ended and found.habits.guesses[()] in values_on(game.screens[0]):
            fail(
                "The last entry is no answer, so it should be asked again, but the game ends.", game
            )
