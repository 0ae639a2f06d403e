"""Sticks, a take-away game against the computer: an assignment that uses only the public API."""

import re
from pathlib import Path

from hypothesis import strategies as st

from grader import Assignment, Game, Program, check, expect, for_all, manual, sample_games

GAMES = st.tuples(st.integers(10, 30), st.lists(st.integers(1, 3), min_size=1, max_size=15))


def number_after(words: str, game: Game, turn: int) -> int:
    found = re.findall(rf"{words}\D*(\d+)", game.screen(turn))
    expect(found, f"`{words}` and a number should appear.", game, at=turn)
    return int(found[-1])


@check("computer-move", points=30, hint="Try each move on paper, and see what it leaves.")
def computer_move(program: Program) -> None:
    """`computer_move` leaves a multiple of four whenever it can."""
    for sticks in range(1, 31):
        call = program.call("computer_move", sticks)
        said = f"`computer_move({sticks})` returned {call.returned!r}"
        expect(call.returned in (1, 2, 3), f"{said}, but a move is 1, 2 or 3.", call)
        is_best = (sticks - call.returned) % 4 == 0 if sticks % 4 else call.returned == 1
        expect(is_best, f"{said}, which is not the move that the handout asks for.", call)


@check("whole-game", points=40, hint="After each player's move, ask whether any sticks are left.")
@for_all(GAMES, first=[(10, [1] * 9), (10, [2, 3, 3]), (30, [3] * 9)])
def whole_game(program: Program, case: tuple[int, list[int]]) -> None:
    """The count is always right, and whoever takes the last stick wins."""
    (pile, wishes), typed = case, []
    left, game = pile, program.play([], secret=pile)
    for turn, wish in enumerate(wishes):
        expect(number_after("Sticks left:", game, turn) == left, f"{left} should be left.", game)
        expect(game.waiting, "The game is not over yet, so it should ask for a move.", game)
        typed.append(str(min(wish, left)))
        game = program.play(typed, secret=pile)
        left, winner, loser = left - int(typed[-1]), "You WIN", "I WIN"
        if left:  # Any legal move will do here, so that a poor strategy costs only its own check.
            taken = number_after("I take", game, turn + 1)
            expect(1 <= taken <= min(3, left), f"The computer cannot take {taken}.", game)
            left, winner, loser = left - taken, loser, winner
        if not left:
            screen = game.screen(turn + 1)
            expect(winner in screen and loser not in screen, f"Only `{winner}` should show.", game)
            return expect(game.ended, "The game should end here.", game)


@check("invalid", points=20, hint="Ask again, in a loop, until the entry is a legal move.")
def invalid(program: Program) -> None:
    """An entry other than 1, 2 or 3 is refused, and takes nothing."""
    for entry in ["4", "0", "-1", "two", ""]:
        game = program.play([entry, "1"], secret=10)
        expect("INVALID" in game.screen(1), f"`INVALID` should follow {entry!r}.", game, at=1)
        left = 9 - number_after("I take", game, 2)
        expect(number_after("Sticks left:", game, 2) == left, f"{left} should be left.", game)


assignment = Assignment(
    "sticks",
    title="Sticks",
    filename="sticks.py",
    folder=Path(__file__).parent,
    functions={"computer_move": ["sticks"]},
    clues=["Sticks left", "I take", "I WIN"],
    checks=[
        computer_move,
        whole_game,
        invalid,
        sample_games(points=10, words=["I take", "INVALID", "You WIN", "I WIN"]),
        manual("readability", "The code is easy to read.", points=10),
    ],
)
