"""The checks on hangman's three functions."""

import ast
from itertools import product
from typing import TypeGuard

from grader import Call, Game, Program, check, expect, fail, for_all, holds

from .hangman_rules import (
    CHECK_OF,
    MORE_SECRETS,
    broken_functions,
    masked,
    with_stand_ins,
)
from .hangman_screens import misses_on, shows_display

A_FEW_TURNS = ["LETTERS", "E", "Z", "T"]
LEFT_IN = "Was a `print` left in from testing?"


@check(
    "get-secret",
    points=10,
    hint="`get_secret` has three jobs: ask, hide, and hand the secret back.",
)
def get_secret(program: Program) -> None:
    """`get_secret` asks, clears the screen and returns the secret."""
    for secret in ("LETTERS", "TWO WORDS"):
        call = program.call("get_secret", inputs=[secret])
        expect(call.typed, "`get_secret` should ask for the secret.", call)
        expect(call.ended, f"`get_secret` should accept the secret {secret}.", call, line=call.line)
        _expect_returned(call, "get_secret", call.returned, secret)
        hint = "It takes 60 line breaks (`\\n`, with a backslash), after the secret is typed."
        hint = LEFT_IN if secret in call.screens[1].upper() else hint
        message = "The secret is still on the screen for the other player to read."
        expect(secret not in call.visible(1).upper(), message, call, hint=hint)
    game = program.play(["PLANET", "A", "Z"])
    for number in range(1, len(game.screens) - (not game.waiting)):
        shown = (
            "PLANET" in game.visible(number).upper() and "PLANET" in game.screens[number].upper()
        )
        if shown and shows_display(game.screens[number], masked("PLANET", "A"[: number - 1])):
            fail("The secret is shown while the game is on.", game, at=number, hint=LEFT_IN)


def _expect_returned(game: Game, name: str, returned: object, wanted: str) -> None:
    hint = "A function gives None unless it reaches a `return` with a value." * (returned is None)
    message = f"`{name}` should return {wanted!r}, but it returned {returned!r}."
    expect(isinstance(returned, str) and returned.upper() == wanted, message, game, hint=hint)


def _calls_in_a_game(program: Program, name: str) -> list[Call]:
    """A function with other parameters loses `functions`, and is judged by its work in a game."""
    function = program.functions[name]
    if function.callable or function.unfinished or not function.exists:
        return []
    return [call for call in program.play(A_FEW_TURNS).calls if call.function == function.name]


@check(
    "do-turn",
    points=10,
    hint="Show both values that `do_turn` is given, with the labels spelt as in the handout.",
)
def do_turn(program: Program) -> None:
    """`do_turn` shows the display and the misses, and returns the letter."""
    if calls := _calls_in_a_game(program, "do_turn"):
        turns = [("_______", 0, "E"), ("_E__E__", 0, "Z"), ("_E__E__", 1, "T")]
        for seen, turn in zip(calls, turns, strict=False):
            _expect_turn(program.play(A_FEW_TURNS), seen.shown, seen.returned, *turn)
        return
    displays = ["_E__E__", "____", "A__A", "_E__ER_", "___", "_ETTERS"]
    cases = [((d, n % program.rules.max_misses), ["CLBTNK"[n]]) for n, d in enumerate(displays)]
    calls_made = program.call_all("do_turn", cases)
    for ((display, misses), [letter]), call in zip(cases, calls_made, strict=False):
        expect(call.typed, "`do_turn` should ask for a letter.", call)
        expect(call.ended, f"`do_turn` should accept the letter {letter}.", call, line=call.line)
        _expect_turn(call, call.screens[0], call.returned, display, misses, letter)


def _expect_turn(
    game: Game, shown: str, got: object, display: str, misses: int, letter: str
) -> None:
    message = f"`do_turn` should show `Word so far: {display}`."
    expect(shows_display(shown, display), message, game, at=0)
    expect(misses_on(shown) == misses, f"`do_turn` should show `Misses: {misses}`.", game, at=0)
    _expect_returned(game, "do_turn", got, letter)


# A word, the letters shown so far, and a new letter.
FIRST_CALLS = [
    *[("EA", "", "E"), ("EA", "", "A"), ("EA", "", "T"), ("EE", "", "E"), ("EA", "E", "A")],
    *[("EA", "A", "T"), ("EEE", "", "E"), ("EEEE", "", "E"), ("SECRET", "E", "C")],
    *[("SECRET", "E", "Q"), ("ABBA", "A", "B"), ("BANANA", "", "A"), ("ASSESSES", "E", "S")],
    ("UNCOPYRIGHTABLES", "UB", "S"),
]
WORDS = [*("".join(word) for n in (3, 4) for word in product("EAT", repeat=n)), *MORE_SECRETS]
CALLS = [(w, shown, new) for w in WORDS for shown, new in [("", "E"), ("E", "A"), ("EA", "T")]]


@check("new-display", points=14)
@for_all([CALLS[n::35] for n in range(35)], first=[FIRST_CALLS], examples=2)
def new_display(program: Program, cases: list[tuple[str, str, str]]) -> None:
    """`new_display` gives the right display and count for any new letter."""
    if calls := _calls_in_a_game(program, "new_display"):
        results = [("_E__E__", 2), ("_E__E__", 0), ("_ETTE__", 2)]
        for seen, wanted in zip(calls, results, strict=False):
            message = f"`new_display` should return {wanted}, but it returned {seen.returned!r}."
            expect(_same(seen.returned, wanted), message, program.play(A_FEW_TURNS))
        return
    asked = [((word, masked(word, shown + " "), new), ()) for word, shown, new in cases]
    made = program.call_all("new_display", asked)
    for (word, shown, new), (arguments, _), call in zip(cases, asked, made, strict=False):
        wanted = masked(word, shown + new + " "), word.count(new)
        expect(call.ended, "`new_display` should not ask anything.", call, line=call.line)
        if not _same(got := call.returned, wanted):
            message = f"`new_display{arguments}` should return {wanted}, but it returned {got!r}."
            blank = program.functions["new_display"].blank
            hint = (
                "A `...` is still to be filled in."
                if blank
                else _misconception(got, *arguments[:2], wanted[0])
            )
            fail(message, call, hint=hint, line=blank)


def _is_a_pair(got: object) -> TypeGuard[tuple[str, object]]:
    return isinstance(got, tuple | list) and len(got) == 2 and isinstance(got[0], str)


def _misconception(got: object, word: str, display: str, wanted: str) -> str:
    if not _is_a_pair(got):
        return "Return two values: first the display, as a string, and then the count."
    if len(got[0]) != len(word):
        return (
            "Each position adds exactly one character, and `return` waits until the loop is over."
        )
    if any(new == "_" != old for new, old in zip(got[0], display, strict=True)):
        return "A letter that was shown before has turned back into an underscore."
    return "The display is right, but the count is not." * (got[0].upper() == wanted)


def _same(got: object, wanted: tuple[str, int]) -> bool:
    return _is_a_pair(got) and (got[0].upper(), got[1]) == wanted


@check("functions", points=8, hint="The main part should leave these jobs to the functions.")
def functions(program: Program) -> None:
    """The three functions take the given arguments, and the game uses them."""
    for name in CHECK_OF:
        if not program.functions[name].unfinished:
            program.functions[name].expect_as_given()
    broken = broken_functions(program)
    if not (broken and holds(lambda: _expect_used(program, with_stand_ins(program), broken))):
        _expect_used(program, program.main_part(), [])
    if program.main_part() is not program:
        program.play([]).expect_no_crash()
        fail("The game never starts: running the file does not get as far as calling `main`.")


def _expect_used(program: Program, view: Program, replaced: list[str]) -> None:
    game = view.play(A_FEW_TURNS)
    for name in CHECK_OF:
        function = program.functions[name]
        calls = [call for call in game.calls if call.function == function.name]
        if name not in replaced:
            function.expect_finished()
            expect(calls, f"The game never calls `{name}`.", game, line=function.line)
    game.screen(2)
    # A trial call that was left at the top of the file is no part of the game.
    asks = [c for c in game.calls if c.function == "get_secret" and c.callers[:1] == ["main"]]
    dropped = {node.lineno for node in program.nodes if isinstance(node, ast.Expr)}
    if asks[1:] and asks[0].line in dropped:
        message = "The main part calls `get_secret` twice, and throws the first secret away."
        fail(message, game, at=0, line=asks[0].line, hint="Ask for the secret just once.")
