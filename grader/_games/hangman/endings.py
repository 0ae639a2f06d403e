"""The checks on winning and losing."""

from grader import Program, check, expect
from grader._games.hangman.reading import (
    LOSS,
    VICTORY,
    announces,
    masked,
    misses_on,
    sentences,
    shows_display,
)
from grader._games.hangman.table import (
    MAX_MISSES,
    WRONG,
    at_the_table,
    distinct,
    goes_on,
    play,
    refuses,
)
from grader._play.verdicts import Blocked, expect_no_accident, expect_over

WINS = ["EA", "EE", "ABBA", "LETTERS", "UNPREDICTABLE"]


@check(
    "win",
    points=11,
    hint="Count down once for each letter uncovered, and loop only while both conditions hold.",
)
def win(program: Program) -> None:
    """The game ends with the win message exactly when the last letter is shown."""

    def judge(table: Program) -> None:
        counts_well = program.passes("misses")
        table._prepare(
            [word, *typed] for word in WINS for typed in ("", distinct(word), WRONG[:MAX_MISSES])
        )
        for secret in WINS:
            short = len(set(secret)) < MAX_MISSES // 2
            if (short or counts_well) and not (len(secret) < 4 and refuses(table, secret)):
                _expect_win(table, secret, distinct(secret))
        if counts_well:
            lives = (
                len(play(table, "ABBA", WRONG).typed) - 2
            )  # so that a fault in `lose` stays there
            _expect_win(table, "ABBA", "B" + WRONG[: min(lives, MAX_MISSES - 1)] + "A")
            if not refuses(table, "A BAT"):
                _expect_phrase(table)

    at_the_table(program, judge)


def _expect_win(table: Program, secret: str, letters: str, *, displays: bool = True) -> None:
    game = play(table, secret, letters)
    for count in range(len(letters)):
        screen, display = game.screen(count + 1), masked(secret, letters[:count])
        early = not goes_on(game, count) or (count and VICTORY.search(screen))
        expect(
            not early, f"The game should go on: the display is only {display}.", game, at=count + 1
        )
        expect(
            not displays or shows_display(screen, display),
            f"This turn should show `Word so far: {display}`.",
            game,
            at=count + 1,
            hint="The display starts as one underscore a letter. Keep each new one you get back.",
        )
    last = game.screen(len(letters) + 1)
    expect_over(
        not game.waiting, "Every letter is shown, so the game should end, but it asks again.", game
    )
    expect(
        announces(last, secret),
        f"Every letter is shown, so it should say `You guessed the secret correctly: {secret}`.",
        game,
        hint="After the loop, find out why it stopped. The grader needs the handout's exact words.",
    )
    expect_no_accident(game)
    loss = play(table, secret, WRONG[:MAX_MISSES])
    both = [s for s in sentences(last) & sentences(loss.screens[-1]) if _only_for_a_loss(s)]
    expect(not both, "The player has won, but the loss message is shown too.", game)


def _only_for_a_loss(line: str) -> bool:
    words = {found[0].lower() for found in LOSS.finditer(line)}
    return "#" not in line and bool(words & {"lose", "lost", "out of", "hanged"})


def _expect_phrase(table: Program) -> None:
    """The space is either shown from the start, or guessed like any other character."""
    hidden = shows_display(play(table, "A BAT", []).screen(1), "_____")
    _expect_win(table, "A BAT", "AB T" if hidden else "ABT", displays=False)


@check("lose", points=11, hint="The loop goes on only while there are fewer than six misses.")
def lose(program: Program) -> None:
    """The game ends at the sixth miss, with a loss message."""

    def judge(table: Program) -> None:
        if program.passes("misses"):
            games = [WRONG[:MAX_MISSES], "ZEQXTJKV"][: 1 + goes_on(play(table, "LETTERS", "ET"), 2)]
        else:
            games = [WRONG[: _letters_to_lose(table)]]
        for letters in games:
            _expect_loss(table, letters)

    at_the_table(program, judge)


def _letters_to_lose(table: Program) -> int:
    """By the program's own count of misses, when that is known to be off."""
    game = play(table, "LETTERS", WRONG[:1])
    start, then = misses_on(game.screen(1)), misses_on(game.screen(2))
    if start is None or then is None or then <= start:
        if play(table, "LETTERS", WRONG).waiting:
            raise Blocked("misses")
        return MAX_MISSES
    return min(-((start - MAX_MISSES) // (then - start)), len(WRONG))


def _expect_loss(table: Program, letters: str) -> None:
    game = play(table, "LETTERS", letters)
    for count in range(len(letters)):
        wrong = sum(letter in WRONG for letter in letters[:count])
        game.screen(count + 1)
        message = f"The game should go on until the sixth miss, but it ended after {wrong}."
        expect(goes_on(game, count), message, game, at=count + 1)
    last = game.screen(len(letters) + 1)
    expect_over(
        game.ended, "That was the sixth miss, so the game should end, but it asks again.", game
    )
    hint = "The loop can stop for two reasons. After it, find out which."
    expect(
        not VICTORY.search(last),
        "The player has lost, but it shows the win message.",
        game,
        hint=hint,
    )
    # Not what every miss is told, and not only the goodbye that a winner also gets.
    said = sentences(last) - sentences(game.screens[-2])
    farewell = sentences(play(table, "LETTERS", "LETRS").screens[-1])
    told = any(s not in farewell or LOSS.search(s) or "LETTERS" in s.upper() for s in said)
    expect(told, "The player has lost, but no message says so.", game, hint=hint)
