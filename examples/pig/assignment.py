"""Pig: a dice game with two draws to a roll."""

import re
from pathlib import Path
from typing import NamedTuple

import grader
from grader import Demand, Start, check, ends, expect, goes_on, never_says, rule_check, says

DIE = range(1, 7)
# Dice in pairs: with no ones; to reach 29 and just 30; with a one on either die, and on both.
ROLLS = ["34 25 66 43 56 22", "55 64 54 22", "55 64 46 23", "23 15 42 61 33", "66 45 11 32 11"]


class Table(NamedTuple):
    dice: tuple[int, ...]  # those still to come
    bank: int = 0
    pot: int = 0
    turn: int = 1
    last: str = ""  # the kind of the last move
    rolled: str = ""


class Pig(grader.Rules[Table]):
    starts = tuple(Start(list(map(int, text.replace(" ", "") * 2)), among=DIE) for text in ROLLS)
    charged_to = {"a roll with a 1": "ones", "an invalid entry": "invalid"}  # noqa: RUF012

    def begin(self, start):
        return Table(start.draws)

    def moves(self, table):
        is_over = table.bank >= 30 or table.turn > 3
        return [] if is_over else ["r"] * bool(table.dice) + ["h", "x", "", "7"]

    def kind(self, table, entry):
        if entry == "r":
            return "a roll with a 1" if 1 in table.dice[:2] else "a roll" if table.dice else None
        return "holding" if entry == "h" else "an invalid entry"

    def after(self, table, entry):
        dice, bank, pot, turn, *_ = table
        kind, rolled = self.kind(table, entry), r"\D+".join(map(str, dice[:2]))
        if kind == "a roll":
            return [Table(dice[2:], bank, pot + sum(dice[:2]), turn, kind, rolled)]
        if entry == "r":
            return [Table(dice[2:], bank * (dice[:2] != (1, 1)), 0, turn + 1, kind, rolled)]
        held = Table(dice, bank + pot, 0, turn + 1, kind)
        return [held if entry == "h" else Table(dice, bank, pot, turn, kind)]

    def shows(self, table):
        if table.last == "an invalid entry":
            yield from [says("invalid", "INVALID"), goes_on("invalid")]
        elif table.bank >= 30:
            yield from [ends("win"), says("win", "WIN"), never_says("win", "LOSE")]
        elif table.turn > 3:
            yield from [never_says("win", "WIN"), ends("lose"), says("lose", "LOSE")]
        else:
            id = "holding" if table.last == "holding" else "rolling"
            yield from [never_says("win", "WIN")] * bool(table.last) + [goes_on("lose")]
            yield from [says(id, "Bank:", table.bank), says(id, "Pot:", table.pot)]
        if table.rolled:
            shown = re.compile(rf"Dice:\D*{table.rolled}\b").search
            yield Demand("rolling", lambda s: shown(s.text), "Both dice should show.", minor=True)

    def summary(self, table):
        return table.turn, table.bank > 0, table.pot > 0, min(max(table.bank + table.pot, 28), 31)


@check("roll-dice", points=15, hint="`randint` includes both of its ends. Call it for each die.")
def roll_dice(program):
    """`roll_dice` returns two fair dice, and the game uses it."""
    call = program.starting(Start([2, 5], among=DIE)).call("roll_dice")
    expect(call.returned in ((2, 5), [2, 5]), "`roll_dice` should return 2 and 5.", call)
    expect(all((d.low, d.high) == (1, 6) for d in call.draws), "A die goes from 1 to 6.", call)
    game = program.replacing(roll_dice=lambda: (4, 4)).play(["r"])
    used = any(call.function == "roll_dice" for call in game.calls)
    expect(used, "The game should get its dice from `roll_dice`.", game)


assignment = grader.Assignment(
    "pig",
    title="Pig",
    filename="pig.py",
    folder=Path(__file__).parent,
    rules=Pig(),
    functions={"roll_dice": []},
    words=["Bank:", "Pot:", "Dice:", "WIN", "LOSE", "INVALID"],
    checks=[
        roll_dice,
        rule_check("rolling", "A roll shows both dice, and adds them to the pot.", points=15),
        rule_check("holding", "Holding moves the pot into the bank.", points=15),
        rule_check("ones", "A 1 ends the turn, and two empty the bank.", points=15),
        rule_check("win", "The game is won as soon as the bank holds 30.", points=12),
        rule_check("lose", "It is lost when turn 3 ends with less.", points=12),
        rule_check("invalid", "Any other entry is refused, and changes nothing.", points=10),
        grader.sample_games(points=6),
    ],
)
