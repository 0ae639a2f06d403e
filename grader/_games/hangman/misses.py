"""The check on the count of misses."""

from grader import Program, check, expect
from grader._games.hangman.reading import (
    misses_on,
)
from grader._games.hangman.table import WRONG, at_the_table, goes_on, play

MISS_GAMES = [("PLANET", "Z"), ("PLANET", "P"), ("LETTERS", "E"), ("LETTERS", "ZSQLXTJK")]


@check("misses", points=10, hint="A miss is a new letter that replaces no underscore.")
def misses(program: Program) -> None:
    """A new wrong letter adds one miss, and a new right letter adds none."""

    def judge(table: Program) -> None:
        table._prepare([secret, *letters] for secret, letters in MISS_GAMES)
        for secret, letters in MISS_GAMES:
            game = play(table, secret, letters)
            expect(
                misses_on(game.screen(1)) == 0,
                "The game should start with `Misses: 0`.",
                game,
                at=1,
            )
            for count, letter in enumerate(letters, 1):
                shown, wanted = (
                    misses_on(game.screen(count + 1)),
                    sum(c in WRONG for c in letters[:count]),
                )
                if count > 1 and not goes_on(game, count) and not game._accident:
                    break  # whether it may end here is for `win` and `lose` to judge
                why = f"{letter} is {'not ' * (letter in WRONG)}in {secret}"
                message = f"{why}, so the next turn should show `Misses: {wanted}`."
                stopped = not goes_on(game, count)
                hint = "The game stopped. Is each turn inside the loop?" if stopped else ""
                expect(shown == wanted, message, game, at=count + 1, hint=hint)

    at_the_table(program, judge)
