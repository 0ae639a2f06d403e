"""The checks for lesson 5. `machine.py` fails two of them, on purpose."""

import re
from pathlib import Path

from hypothesis import strategies as st

from grader import Assignment, Program, check, expect, for_all

COINS = ["1", "2", "5"]


def expect_right_totals(program: Program, typed: list[str]) -> None:
    """The games are too short to reach the price."""
    game, paid, last = program.play(typed), 0, 0
    for turn, entry in enumerate(typed, start=1):
        if entry == "undo":
            paid, last = paid - last, 0
        elif entry in COINS:
            paid, last = paid + int(entry), int(entry)
        shown = re.findall(r"Paid: (-?\d+)", game.screen(turn))
        fault = f"After `{entry}`, the machine should show `Paid: {paid}`."
        expect(shown == [str(paid)], fault, game, at=turn)


def games(*others: str) -> st.SearchStrategy[list[str]]:
    return st.lists(st.sampled_from([*COINS, *others]), max_size=5)


@check("coins", points=40)
@for_all(games())
def coins(program: Program, typed: list[str]) -> None:
    """Each coin is added to what is paid."""
    expect_right_totals(program, typed)


@check("not-a-coin", points=30, hint="Which lines run after the complaint?")
@for_all(games("button"), first=[["1", "button"]])
def not_a_coin(program: Program, typed: list[str]) -> None:
    """Anything that is not a coin changes nothing."""
    expect_right_totals(program, typed)


@check("undo", points=30, hint="What does the machine still remember after an undo?")
@for_all(games("undo"), first=[["5", "2", "undo", "undo"]])
def undo(program: Program, typed: list[str]) -> None:
    """`undo` gives back the last coin, once."""
    expect_right_totals(program, typed)


assignment = Assignment(
    "snack-machine",
    title="The snack machine",
    filename="machine.py",
    folder=Path(__file__).parent,
    checks=[coins, not_a_coin, undo],
)
