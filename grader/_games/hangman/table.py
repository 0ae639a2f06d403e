"""Playing a hangman program, with stand-ins for the functions that are broken."""

from collections.abc import Callable, Sequence

from grader import Game, Program
from grader._games.hangman.reading import display_on
from grader._play.program import once
from grader._play.side_questions import focus
from grader._play.verdicts import Failure, any_way

MAX_MISSES = 6
WRONG = "ZQXJKVWYFG"  # in none of the secrets
SAMPLES = [
    (["PLANET", *"PZLANET"], None),
    (["PLANET", *WRONG[:MAX_MISSES]], None),
    (["PLANET", "P", "P", "", "L"], None),
]
CHECK_OF = {"get_secret": "get-secret", "do_turn": "do-turn", "new_display": "new-display"}


@once
def whole(program: Program) -> Program:
    view = focus(program, SAMPLES, lambda move: "do_turn" if move else "get_secret")
    view._warm_up = ["PLANET"]
    return view


def play(table: Program, secret: str, entries: Sequence[str]) -> Game:
    """`screens[n + 1]` is the turn shown after n entries."""
    return table.play([secret, *entries])


def distinct(word: str) -> str:
    return "".join(dict.fromkeys(word))


def refuses(table: Program, secret: str) -> bool:
    """Whether it asks for another secret. One may be too short for its taste."""
    game = play(table, secret, [])
    return (
        game.waiting
        and len(game.screens) == 2
        and display_on(game.screens[1]) is None
        and (display_on(play(table, "PLANET", []).screens[-1]) is not None)
    )


def goes_on(game: Game, entries: int) -> bool:
    """Whether it asks for another letter after so many entries."""
    return entries + 1 < len(game.typed) or (game.waiting and entries + 1 == len(game.typed))


def _get_secret() -> str:
    return input()


def _do_turn(display: str, misses: int) -> str:
    return input(f"Word so far: {display}\nMisses: {misses}\n")


def _new_display(word: str, display: str, letter: str) -> tuple[str, int]:
    table = {ord(other): "_" for other in set(word) - {letter, *display}}
    return word.translate(table), display.count("_") - word.translate(table).count("_")


STAND_INS: dict[str, Callable[..., object]] = {
    "get_secret": _get_secret,
    "do_turn": _do_turn,
    "new_display": _new_display,
}


@once
def _tables(program: Program) -> list[Program]:
    broken = [
        name
        for name, id in CHECK_OF.items()
        if not program.passes(id)
        and program._functions.order(name) == list(range(len(program._functions.wanted[name])))
    ]
    assisted = [whole(program._replacing(**{n: STAND_INS[n] for n in broken}))] if broken else []
    unfinished = any(map(program._functions.unfinished, broken))
    tables = [*assisted, whole(program)] if unfinished else [whole(program), *assisted]
    if whole(program).play([]).ended and "main" in program._functions.defined:
        by_main = whole(program._entered_at("main"))  # it may only be that nothing calls it
        tables = [by_main] if by_main.play([]).waiting else tables
    return tables


def at_the_table(program: Program, judge: Callable[[Program], None]) -> None:
    """Judge the main loop as it is, or with stand-ins: a broken function costs only itself."""
    expect_main_part(program)

    def from_the_first_turn(table: Program) -> None:
        game = play(table, "PLANET", [])
        if game.ended and game.typed:
            hint = "After the secret, the main part needs a loop of turns: step 5 of the handout."
            raise Failure("The game ends before its first turn.", game, hint=hint, root=True)
        judge(table)

    any_way(_tables(program), from_the_first_turn)._remark_on_stand_ins()


@once
def expect_main_part(program: Program) -> None:
    if not whole(program).play([]).waiting:
        program._functions.expect_finished("main")
