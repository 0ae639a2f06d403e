"""The check on entries that are not one character."""

from collections.abc import Sequence

from grader import Program, check, expect
from grader._games.hangman.reading import (
    display_on,
    misses_on,
    sentences,
)
from grader._games.hangman.table import (
    at_the_table,
    goes_on,
    play,
    whole,
)
from grader._play.verdicts import Failure, holds


def _describe(entry: str) -> str:
    return f"The entry `{entry}`" if entry else "An empty entry"


@check(
    "one-character",
    points=8,
    hint="Test the entry's length before anything is counted, every time.",
)
def one_character(program: Program) -> None:
    """An empty or longer entry is refused with a message, and costs nothing."""

    def judge(table: Program) -> None:
        for before, bad in [
            ("", [""]),
            ("", ["ZQ"]),
            ("", ["LE"]),
            ("E", ["TER", "", "XX"]),
            ("ZQXJK", ["", "VW"]),
        ]:
            _expect_free(table, before, bad)

    try:
        at_the_table(program, judge)
    except Failure:
        playable = holds(lambda: at_the_table(program, lambda table: _expect_free(table, "EZ", [])))
        if playable or not holds(lambda: _do_turn_refuses(program)):
            raise


def _expect_free(table: Program, before: str, bad: Sequence[str]) -> None:
    after = "SRV"
    control = play(table, "LETTERS", before + after)
    if not goes_on(control, len(before)):
        if len(before) > 2:
            return  # the game ends too soon, which `lose` reports
        control.screen(len(before) + 2)
    game = play(table, "LETTERS", [*before, *bad, *after])
    usual = set[str]().union(*map(sentences, play(table, "LETTERS", "EZT").screens[2:]))
    for turn, entry in enumerate(bad, len(before) + 2):
        screen = game.screen(turn)
        expect(
            goes_on(game, turn - 1), f"{_describe(entry)} should not end the game.", game, at=turn
        )
        now, earlier = _state(screen), _state(control.screens[len(before) + 1])
        unchanged = all(value in (None, old) for value, old in zip(now, earlier, strict=True))
        expect(
            unchanged,
            f"{_describe(entry)} should change nothing, but it was played.",
            game,
            at=turn,
        )
        message = f"{_describe(entry)} should get an error message."
        expect(sentences(screen) - usual, message, game, at=turn)
    for turn in range(len(before) + 2, len(control.screens)):
        screen, count = game.screen(turn + len(bad)), turn - 1
        same = _state(screen) == _state(control.screens[turn])
        same = same and goes_on(game, count + len(bad)) == goes_on(control, count)
        message = (
            "The entries that are not one character should cost nothing, but the game has changed."
        )
        expect(same, message, game, at=turn + len(bad))


def _state(screen: str) -> tuple[str | None, int | None]:
    display = display_on(screen)
    return display and display[: len("LETTERS")], misses_on(screen)


def _do_turn_refuses(program: Program) -> None:
    call = whole(program).call("do_turn", "_E__E__", 0, inputs=["", "ZQ", "T"])
    complains = all(sentences(call.screen(n)) - sentences(call.screens[0]) for n in (1, 2))
    expect(complains and str(call.returned).upper() == "T", "`do_turn` does not check the entry.")
