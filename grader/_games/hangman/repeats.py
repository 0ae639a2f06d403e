"""The check on the classic bug: a repeated letter that counts again."""

from collections.abc import Sequence

from hypothesis import strategies as st

from grader import Program, check, expect, for_all
from grader._games.hangman.functions import SECRETS
from grader._games.hangman.reading import (
    VICTORY,
    display_on,
    misses_on,
)
from grader._games.hangman.table import (
    MAX_MISSES,
    at_the_table,
    distinct,
    goes_on,
    play,
    refuses,
    whole,
)
from grader._play.properties import looking_ahead
from grader._play.verdicts import Blocked, expect_no_accident


def _with_repeats(drawn: tuple[str, list[tuple[int, int]]]) -> tuple[str, str]:
    word, repeats = drawn
    letters = distinct(word)
    for place, which in repeats:
        place = place % (len(letters) - 1) + 1
        letters = letters[:place] + letters[which % place] + letters[place:]
    return word, letters


_repeats = st.lists(st.tuples(st.integers(0, 8), st.integers(0, 8)), min_size=1, max_size=3)
GAMES_WITH_REPEATS = st.tuples(SECRETS.filter(lambda word: len(set(word)) > 1), _repeats)
FIRST_REPEATS = [
    ("EA", "EEA"),
    ("EEA", "EEA"),
    ("EAT", "EAET"),
    ("EAT", "EEEAT"),
    ("LETTERS", "EETTRSL"),
]


def _prepare(program: Program, cases: Sequence[tuple[str, str]]) -> None:
    whole(program)._prepare(
        [word, *typed] for word, letters in cases for typed in (letters, distinct(letters))
    )


@check(
    "no-duplicate-counting",
    points=12,
    hint="Count the underscores replaced, not the letters that match.",
)
@looking_ahead(_prepare)
@for_all(GAMES_WITH_REPEATS.map(_with_repeats), first=FIRST_REPEATS, examples=20)
def repeats_do_not_count(program: Program, case: tuple[str, str]) -> None:
    """A letter that is already shown never counts towards the win again."""
    secret, letters = case

    def judge(table: Program) -> None:
        probe = play(table, "PLANET", "PL")
        probe.screen(2)
        if not goes_on(probe, 1):
            expect_no_accident(probe)
            raise Blocked("win")
        if len(secret) < 4 and refuses(table, secret):
            return
        # Against the same game without repeats, so that only the repeats can be at fault.
        game, control = play(table, secret, letters), play(table, secret, distinct(letters))
        for count in range(1, len(game.typed)):
            new, so_far = len(set(letters[:count])), letters[:count]
            if new >= len(control.typed) or (misses_on(game.screens[count]) or 0) >= MAX_MISSES - 2:
                return
            repeated = max(so_far, key=so_far.count)
            if goes_on(control, new) and count > new:
                message = (
                    f"Guessing {repeated} again counted {repeated} again, so the game ended early."
                )
                expect(goes_on(game, count), message, game, at=count + 1)
                shown = display_on(game.screens[count + 1])
                same = (
                    shown is None
                    or shown[: len(secret)]
                    == (display_on(control.screens[new + 1]) or shown)[: len(secret)]
                )
                expect(same, f"Guessing {repeated} again changed the display.", game, at=count + 1)
            elif count > new:
                won = [
                    bool(VICTORY.search(g.screens[n + 1]))
                    for g, n in ((game, count), (control, new))
                ]
                message = (
                    f"Guessing {repeated} again spoilt the count, so the last letter did not win."
                )
                expect(not goes_on(game, count) and won[0] >= won[1], message, game, at=count + 1)

    at_the_table(program, judge)
