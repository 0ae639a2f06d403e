"""Sticks, a take-away game against the computer: a whole assignment on the public API."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import grader
from grader import Demand, Program, ends, expect, goes_on, never_says, says


class Pile(NamedTuple):
    left: int
    reply: int = 0  # what the computer has just taken
    refused: bool = False


class Sticks(grader.Rules[Pile]):
    starts = (10, 11, 12, 13, 30)
    more_starts = range(10, 31)
    charged_to = {"an invalid entry": "invalid"}  # noqa: RUF012

    def begin(self, start: int) -> Pile:
        return Pile(start)

    def moves(self, pile: Pile) -> list[str]:
        return ["1", "2", "3", "4", "0", "-1", "two", "", "12"] if pile.left else []

    def kind(self, pile: Pile, entry: str) -> str:
        return f"taking {entry}" if entry in ["1", "2", "3"][: pile.left] else "an invalid entry"

    def after(self, pile: Pile, entry: str) -> list[Pile]:
        if self.kind(pile, entry) == "an invalid entry":
            return [Pile(pile.left, refused=True)]
        left = pile.left - int(entry)
        # Any legal reply will do here, so that a poor strategy costs only its own check.
        replies = sorted(range(1, min(3, left) + 1), key=lambda n: n != left % 4)
        return [Pile(left - reply, reply) for reply in replies] or [Pile(0)]

    def shows(self, pile: Pile) -> Iterator[Demand]:
        if pile.refused:
            yield from [
                says("invalid", "INVALID"),
                never_says("invalid", "I take"),
                goes_on("invalid"),
            ]
            return
        if pile.reply:
            yield says("whole-game", "I take", pile.reply)
        if pile.left:
            yield from [says("whole-game", "Sticks left:", pile.left), goes_on("whole-game")]
        else:
            winner, loser = ("I WIN", "You WIN") if pile.reply else ("You WIN", "I WIN")
            yield from [
                says("whole-game", winner),
                never_says("whole-game", loser),
                ends("whole-game"),
            ]

    def summary(self, pile: Pile) -> int:
        return pile.left


@grader.check("computer-move", points=30, hint="Try each move on paper, and see what it leaves.")
def computer_move(program: Program) -> None:
    """`computer_move` leaves a multiple of four whenever it can."""
    for sticks in range(1, 31):
        call = program.call("computer_move", sticks)
        message = f"`computer_move({sticks})` returned {call.returned!r}, not the handout's move."
        expect(call.returned == (sticks % 4 or 1), message, call)


assignment = grader.Assignment(
    "sticks",
    title="Sticks",
    filename="sticks.py",
    folder=Path(__file__).parent,
    rules=Sticks(),
    functions={"computer_move": ["sticks"]},
    clues=["Sticks left", "I take", "I WIN"],
    checks=[
        computer_move,
        grader.rule_check(
            "whole-game",
            "The count is always right, and whoever takes the last stick wins.",
            points=40,
            hint="After each player's move, ask whether any sticks are left.",
        ),
        grader.rule_check(
            "invalid",
            "An entry other than 1, 2 or 3 is refused, and takes nothing.",
            points=20,
            hint="Ask again, in a loop, until the entry is a legal move.",
        ),
        grader.sample_games(points=10),
        grader.manual("readability", "The code is easy to read.", points=10),
    ],
)
