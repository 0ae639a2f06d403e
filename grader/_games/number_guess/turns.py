"""The checks on `play`: hints, the count, and the two endings."""

from functools import cache

from grader import Game, Program, check, expect
from grader._games.number_guess.entries import KINDS, handled_kinds
from grader._games.number_guess.table import (
    ENDINGS,
    HINTS,
    MAX_GUESSES,
    SECRET,
    UPPER_BOUND,
    WRONG,
    Table,
    at_the_table,
    hint_for,
    numbers,
    own_table,
)
from grader._play.verdicts import expect_no_accident, expect_over, fail
from grader._run.screens import template

# Neighbours of the secret, and numbers that sort differently as text.
HINT_GAMES = [["300"], ["700"], ["499"], ["501"], ["90"], ["1000"], WRONG[1:3], WRONG[:9]]


def _expect_word(table: Table, game: Game, turn: int, word: str, why: str) -> None:
    if word not in table.words(game, turn):
        near = word.rstrip("!").lower() in game.screens[turn].lower()
        hint = f"The grader needs exactly `{word}`: capitals, then the exclamation mark."
        fail(f"{why}, so it should say `{word}`.", game, at=turn, hint=hint if near else "")


def _in_play(table: Table, game: Game) -> range:
    """The turns up to the ending. Whether that comes on time is for `lose` to judge."""
    game.screen(1)
    for turn in range(1, len(game.screens)):
        if turn > 1 and table.words(game, turn) & ENDINGS:
            return range(1, turn)
    return range(1, len(game.screens) - (game.ended and len(game.screens) > 2))


@check(
    "hints",
    points=10,
    hint="Compare the newest guess with the secret: HIGH! means that the guess is larger.",
)
def hints(program: Program) -> None:
    """Each wrong guess gets the right hint."""

    def judge(table: Table) -> None:
        table.program._prepare(HINT_GAMES, SECRET)
        for entries in HINT_GAMES:
            game = table.play(entries)
            for turn in _in_play(table, game):
                guess = int(entries[turn - 1])
                if (
                    "INVALID!" in table.words(game, turn)
                    and not program.passes("validation")
                    and guess > 999
                ):
                    continue
                hint = hint_for(guess, SECRET)
                side = "above" if guess > SECRET else "below"
                why = f"The guess {guess} is {side} the secret {SECRET}"
                _expect_word(table, game, turn, hint, why)
                expect(
                    not table.words(game, turn) >= HINTS,
                    f"{why}, but it got both hints.",
                    game,
                    at=turn,
                )
        game = table.play([str(SECRET)])
        said = table.said(game, 1)
        hinted = "WIN!" in said and HINTS.intersection(said[: said.index("WIN!")])
        expect(not hinted, "A right guess is neither too high nor too low.", game, at=1)

    at_the_table(program, judge)


@check("remaining", points=6, hint="Count down the guesses that are left, not up the ones used.")
def remaining(program: Program) -> None:
    """The number of guesses left is shown before each guess."""

    def judge(table: Table) -> None:
        game = table.play(WRONG[: MAX_GUESSES - 1])
        for turn in (0, *_in_play(table, game)):
            left = MAX_GUESSES - turn
            message = f"Before guess number {turn + 1}, it should show that {left} are left."
            message = message.replace("that 1 are", "that 1 is")
            expect(left in numbers(game.screens[turn]), message, game, at=turn)
        # The first screen may say 10 in its introduction, and yet have the count wrong.
        for line in _count_lines(game):
            shown = [s for s in game.screens[0].split("\n") if template(s) == line]
            right = not shown or any(MAX_GUESSES in numbers(s) for s in shown)
            expect(right, f"Before the first guess, {MAX_GUESSES} are left.", game, at=0)

    at_the_table(program, judge)
    if "range" in handled_kinds(program) and program.passes("guess-result"):
        table = own_table(program)
        game = table.play([WRONG[0], "2000"])
        lines = _count_lines(table.play(WRONG[: MAX_GUESSES - 1]))
        shown = [s for s in game.screens[-1].split("\n") if template(s) in lines]
        right = not shown or any(MAX_GUESSES - 1 in numbers(s) for s in shown)
        expect(right, f"After the invalid entry, {MAX_GUESSES - 1} guesses are still left.", game)


def _count_lines(game: Game) -> set[str]:
    """The wording of the lines that count down."""
    counted = [
        {template(s) for s in game.screens[turn].split("\n") if MAX_GUESSES - turn in numbers(s)}
        for turn in (1, 2, 3)
        if turn < len(game.screens)
    ]
    return set.intersection(*counted) if counted else set()


def _expect_ending(table: Table, game: Game, turn: int, word: str, why: str, secret: int) -> None:
    _expect_word(table, game, turn, word, why)
    (other,) = ENDINGS - {word}
    expect(
        other not in table.words(game, turn), f"{why}, but it also says `{other}`.", game, at=turn
    )
    named = secret in numbers(game.screens[turn])
    expect(named, f"`{word}` should come with the secret, {secret}.", game, at=turn)
    hint = "Printing a message does not end a loop."
    expect_over(
        table.over(game), f"After `{word}` the game should end, but it asks again.", game, hint=hint
    )


@check("win", points=9, hint="Test for a win straight after each guess, the last one included.")
def win(program: Program) -> None:
    """A right guess wins, with the secret and the number of guesses."""

    def judge(table: Table) -> None:
        allowed = len(table.play(WRONG[:MAX_GUESSES]).typed)
        if program.passes("lose") or allowed < 2:
            allowed = MAX_GUESSES
        for count in range(1, allowed + 1):
            secret = SECRET + count - 1
            game = table.play([*WRONG[: count - 1], str(secret)], secret)
            _expect_ending(table, game, count, "WIN!", f"Guess number {count} was right", secret)
            expect(
                count in numbers(game.screens[count]),
                f"`WIN!` should come with the number of guesses, which was {count}.",
                game,
                hint="The winning guess counts too, and invalid entries do not.",
            )
        game = table.play(["499", "501"])
        for turn in range(1, len(game.screens)):
            message = f"The secret is {SECRET}, so this guess should not win."
            expect("WIN!" not in table.words(game, turn), message, game, at=turn)

    at_the_table(program, judge)
    for kind in handled_kinds(program) if program.passes("guess-result") else ():
        game = own_table(program).play([WRONG[0], KINDS[kind], WRONG[1], str(SECRET)])
        message = "`WIN!` should come with the number of valid guesses, which was 3."
        expect(3 in numbers(game.screen(4)), message, game, hint="Invalid entries do not count.")


@check(
    "lose", points=9, hint="Count how often your loop goes round: it must be exactly MAX_GUESSES."
)
def lose(program: Program) -> None:
    """Exactly 10 wrong guesses lose, and the secret is shown."""

    def judge(table: Table) -> None:
        for secret in (SECRET, 127, 901):
            game = table.play(WRONG[:MAX_GUESSES], secret)
            for turn in range(1, MAX_GUESSES):
                goes_on = "LOSE!" not in table.words(game, turn) and turn < len(game.typed)
                message = f"The game was over after {turn} of the {MAX_GUESSES} guesses."
                expect(goes_on, message, game, at=turn)
            why = f"That was wrong guess number {MAX_GUESSES}"
            _expect_ending(table, game, MAX_GUESSES, "LOSE!", why, secret)

    at_the_table(program, judge)


@cache
def _bisections() -> list[tuple[list[str], int, list[str]]]:
    """For each secret, shortest game first: what a bisecting player types, and must be told."""
    games = []
    for secret in range(1, UPPER_BOUND + 1):
        low, high, guesses = 1, UPPER_BOUND, list[int]()
        while len(guesses) < MAX_GUESSES and secret not in guesses:
            guesses.append(guess := (low + high) // 2)
            low, high = (low, guess - 1) if guess > secret else (guess + 1, high)
        told = [hint_for(guess, secret) for guess in guesses[:-1]]
        # Ten guesses reach only 1023 numbers. The other game need only not crash.
        games.append(
            (list(map(str, guesses)), secret, [*told, "WIN!" if secret in guesses else ""])
        )
    return sorted(games, key=lambda game: len(game[0]))


@check(
    "binary-search-bound",
    points=6,
    hint="Play this game yourself, and find the first hint that misleads.",
    follows=["guess-result", "validation", "hints", "win", "lose", "functions", "constants"],
)
def bisection_wins(program: Program) -> None:
    """A player who halves the range on the hints wins every game that can be won."""

    def judge(table: Table) -> None:
        plans, read = _bisections(), set[tuple[str, str, str]]()
        for batch in (plans[:3], plans[3:]):  # most faults show at once
            games = table.program.play_all((entries, secret) for entries, secret, _ in batch)
            for (_, secret, told), game in zip(batch, games, strict=True):
                if game._accident or not _all_told(game.screens[1:], told):
                    _bisect(table, game, secret, told, read)

    at_the_table(program, judge)


def _all_told(screens: list[str], told: list[str]) -> bool:
    """A quick pass for the plain case. Anything else is read with care by `_bisect`."""
    for screen, word in zip(screens, told, strict=False):
        if word not in screen or ("LOW!" in screen and "HIGH!" in screen):
            return False
    return len(screens) == len(told)


def _bisect(
    table: Table, game: Game, secret: int, told: list[str], read: set[tuple[str, str, str]]
) -> None:
    """Games share their first turns, so `read` keeps those that were found right."""
    for turn, word in enumerate(told, 1):
        if (key := (game.screens[turn - 1], game.screen(turn), word)) in read:
            continue
        read.add(key)
        words = table.words(game, turn)
        if word and (word not in words or (word != "WIN!" and words >= HINTS)):
            lost = f"A player who halves the range cannot win with the secret {secret}"
            fail(f"{lost}: the guess {game.typed[turn - 1]} should get `{word}`.", game, at=turn)
    expect_no_accident(game)
