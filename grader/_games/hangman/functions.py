"""The checks on the three functions."""

from collections.abc import Sequence
from typing import TypeGuard

from hypothesis import strategies as st

from grader import Game, Program, check, expect, for_all
from grader._games.hangman.reading import masked, misses_on, shows_display
from grader._games.hangman.table import CHECK_OF, MAX_MISSES, at_the_table, whole
from grader._play.game import Call
from grader._play.program import once
from grader._play.properties import looking_ahead
from grader._play.verdicts import expect_no_accident, fail
from grader._run.screens import after_last_clear, without_codes

SCREEN_LINES = 24  # enough line breaks to scroll a terminal
ALPHABET = "EATSRLBC"  # in the order in which failures shrink


@check(
    "get-secret",
    points=10,
    hint="`get_secret` has three jobs: ask, hide, and hand the secret back.",
)
def get_secret(program: Program) -> None:
    """`get_secret` asks, clears the screen and returns the secret."""
    for secret in ("LETTERS", "TWO WORDS"):
        call = whole(program).call("get_secret", inputs=[secret])
        expect(call.typed, "`get_secret` should ask for the secret.", call)
        expect(
            call.ended, f"`get_secret` should accept the secret {secret}.", call, line=call._line
        )
        expect(
            isinstance(call.returned, str) and call.returned.upper() == secret,
            f"`get_secret` should return {secret!r}, but it returned {call.returned!r}.",
            call,
            hint="Printing a value is not the same as returning it."
            if call.returned is None
            else "",
        )
        expect(
            _hides(call, secret),
            "The secret is still on the screen for the other player to read.",
            call,
            hint="It takes 60 line breaks (`\\n`, with a backslash), after the secret is typed.",
        )


def _hides(call: Game, secret: str) -> bool:
    raw = call._raw_screen(1)
    cleared = after_last_clear(raw)
    left = without_codes(raw if cleared is None else cleared).upper()
    if cleared is None and not call._outcome.extra.unechoed:
        left = secret + left
    return secret not in left or left.rpartition(secret)[2].count("\n") >= SCREEN_LINES


@once
def _seen_in_a_game(program: Program) -> tuple[Game, list[Call]]:
    game = whole(program)._play(["LETTERS", "E", "Z", "T"], None, record="calls")
    return game, game._calls


def _calls_with_own_parameters(program: Program, name: str) -> list[Call]:
    """A function with other parameters loses `functions`, and is judged by its work in a game."""
    program._functions.expect_written(name)
    if program._functions.order(name) is not None:
        return []
    calls = _seen_in_a_game(program)[1]
    return [call for call in calls if call.function == program._functions.name(name)]


@check(
    "do-turn",
    points=10,
    hint="Show both values that `do_turn` is given, with the labels spelt as in the handout.",
)
def do_turn(program: Program) -> None:
    """`do_turn` shows the display and the misses, and returns the letter."""
    if calls := _calls_with_own_parameters(program, "do_turn")[:3]:
        turns = zip(
            calls, [("_______", 0, "E"), ("_E__E__", 0, "Z"), ("_E__E__", 1, "T")], strict=False
        )
        for seen, (display, misses, letter) in turns:
            _expect_turn(
                _seen_in_a_game(program)[0], seen.shown, seen.returned, display, misses, letter
            )
        return
    for misses, display in enumerate(
        ["_E__E__", "____", "A__A", "_E__ER_", "___", "_ETTERS"][:MAX_MISSES]
    ):
        letter = "CLBTNK"[misses]
        call = whole(program).call("do_turn", display, misses, inputs=[letter])
        expect(call.typed, "`do_turn` should ask for a letter.", call)
        expect(call.ended, f"`do_turn` should accept the letter {letter}.", call, line=call._line)
        _expect_turn(call, call.screens[0], call.returned, display, misses, letter)


def _expect_turn(
    game: Game, shown: str, returned: object, display: str, misses: int, letter: str
) -> None:
    expect(
        shows_display(shown, display),
        f"`do_turn` should show `Word so far: {display}`.",
        game,
        at=0,
    )
    expect(misses_on(shown) == misses, f"`do_turn` should show `Misses: {misses}`.", game, at=0)
    expect(
        isinstance(returned, str) and returned.upper() == letter,
        f"`do_turn` should return {letter!r}, but it returned {returned!r}.",
        game,
        hint="The main loop needs the letter, so `do_turn` must hand it back.",
    )


def _with_a_new_letter(drawn: tuple[str, list[str]]) -> tuple[str, str, str]:
    word, (letter, *shown) = drawn
    return word, masked(word, "".join(shown)), letter


SECRETS = st.lists(st.sampled_from(ALPHABET), min_size=2, max_size=12).map("".join)
_letters = st.lists(st.sampled_from(ALPHABET), min_size=1, max_size=5, unique=True)
FIRST_CALLS = [
    ("EA", "__", "E"),
    ("EA", "__", "A"),
    ("EA", "__", "T"),
    ("EE", "__", "E"),
    ("EA", "E_", "A"),
    ("EA", "_A", "T"),
    ("SECRET", "_E__E_", "C"),
    ("SECRET", "_E__E_", "Q"),
    ("ABBA", "A__A", "B"),
    ("BANANA", "______", "A"),
]


def _prepare(program: Program, cases: Sequence[tuple[str, str, str]]) -> None:
    whole(program)._prepare_calls("new_display", [(arguments, ()) for arguments in cases])


@check(
    "new-display",
    points=14,
    hint="Go through every position: it is newly shown, or it stays as it was.",
)
@looking_ahead(_prepare)
@for_all(st.tuples(SECRETS, _letters).map(_with_a_new_letter), first=FIRST_CALLS, examples=30)
def new_display(program: Program, arguments: tuple[str, str, str]) -> None:
    """`new_display` gives the right display and count for any new letter."""
    if calls := _calls_with_own_parameters(program, "new_display")[:3]:
        for seen, wanted in zip(
            calls, [("_E__E__", 2), ("_E__E__", 0), ("_ETTE__", 2)], strict=False
        ):
            message = f"`new_display` should return {wanted}, but it returned {seen.returned!r}."
            expect(_same(seen.returned, wanted), message, _seen_in_a_game(program)[0])
        return
    word, display, letter = arguments
    wanted = masked(word, letter + display), word.count(letter)
    call = whole(program).call("new_display", *arguments)
    expect(call.ended, "`new_display` should not ask anything.", call, line=call._line)
    got = call.returned
    if not _same(got, wanted):
        message = f"`new_display{arguments}` should return {wanted}, but it returned {got!r}."
        blank = program._functions.blank("new_display")
        hint = "A `...` is still to be filled in." if blank else _misconception(got, word)
        fail(message, call, hint=hint, line=blank)


def _is_a_pair(got: object) -> TypeGuard[tuple[str, object]]:
    return isinstance(got, tuple | list) and len(got) == 2 and isinstance(got[0], str)


def _misconception(got: object, word: str) -> str:
    if not _is_a_pair(got):
        return "Return two values: first the display, as a string, and then the count."
    if len(got[0]) != len(word):
        return (
            "Each position adds exactly one character, and `return` waits until the loop is over."
        )
    return ""


def _same(got: object, wanted: tuple[str, int]) -> bool:
    return _is_a_pair(got) and (got[0].upper(), got[1]) == wanted


@check("functions", points=8, hint="The main part should leave these jobs to the functions.")
def functions(program: Program) -> None:
    """The three functions take the given arguments, and the game uses them."""
    for name in CHECK_OF:
        if not program._functions.unfinished(name):
            program._functions.expect_as_given(name, program._runner.links)

    def judge(table: Program) -> None:
        game = table._play(["LETTERS", "E", "Z", "T"], None, record="calls")
        used = {call.function for call in game._calls} | set(table._options.stand_ins)
        for name in CHECK_OF:
            program._functions.expect_written(name)
            if name not in used:
                expect_no_accident(game)
                fail(f"The game never calls `{name}`.", game, line=program._functions.line(name))
        game.screen(2)
        expect(not table._entry, "Nothing calls `main`, so the game never starts.")

    at_the_table(program, judge)
