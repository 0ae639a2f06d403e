"""The checks on the main loop."""

from collections.abc import Sequence

from hypothesis import strategies as st

from grader import Game, Program, check, expect, for_all
from grader._games.hangman.functions import SECRETS
from grader._games.hangman.reading import (
    LOSS,
    VICTORY,
    announces,
    display_on,
    masked,
    misses_on,
    sentences,
    shows_display,
)
from grader._games.hangman.table import MAX_MISSES, WRONG, at_the_table, play, whole
from grader._grading.properties import looking_ahead
from grader._grading.verdicts import Blocked, Failure, expect_no_accident, expect_over, holds

MISS_GAMES = [("PLANET", "Z"), ("PLANET", "P"), ("LETTERS", "E"), ("LETTERS", "ZSQLXTJK")]
WINS = ["EA", "EE", "ABBA", "LETTERS", "UNPREDICTABLE"]


def _distinct(word: str) -> str:
    return "".join(dict.fromkeys(word))


def _refuses(table: Program, secret: str) -> bool:
    """Whether it asks for another secret. One may be too short for its taste."""
    game = play(table, secret, [])
    return (
        game.waiting
        and len(game.screens) == 2
        and display_on(game.screens[1]) is None
        and (display_on(play(table, "PLANET", []).screens[-1]) is not None)
    )


def _goes_on(game: Game, entries: int) -> bool:
    """Whether it asks for another letter after so many entries."""
    return entries + 1 < len(game.typed) or (game.waiting and entries + 1 == len(game.typed))


@check("misses", points=10, hint="A miss is a new letter that replaces no underscore.")
def misses(program: Program) -> None:
    """A new wrong letter adds one miss, and a new right letter adds none."""

    def judge(table: Program) -> None:
        table._prepare([secret, *letters] for secret, letters in MISS_GAMES)
        for secret, letters in MISS_GAMES:
            game = play(table, secret, letters)
            expect(
                misses_on(game.screen(1)) == 0,
                "The game should start with `Misses: 0`.",
                game,
                at=1,
            )
            for count, letter in enumerate(letters, 1):
                shown, wanted = (
                    misses_on(game.screen(count + 1)),
                    sum(c in WRONG for c in letters[:count]),
                )
                if count > 1 and not _goes_on(game, count) and not game._accident:
                    break  # whether it may end here is for `win` and `lose` to judge
                why = f"{letter} is {'not ' * (letter in WRONG)}in {secret}"
                message = f"{why}, so the next turn should show `Misses: {wanted}`."
                expect(shown == wanted, message, game, at=count + 1)

    at_the_table(program, judge)


def _with_repeats(drawn: tuple[str, list[tuple[int, int]]]) -> tuple[str, str]:
    word, repeats = drawn
    letters = _distinct(word)
    for place, which in repeats:
        place = place % (len(letters) - 1) + 1
        letters = letters[:place] + letters[which % place] + letters[place:]
    return word, letters


_repeats = st.lists(st.tuples(st.integers(0, 8), st.integers(0, 8)), min_size=1, max_size=3)
GAMES_WITH_REPEATS = st.tuples(SECRETS.filter(lambda word: len(set(word)) > 1), _repeats)
FIRST_REPEATS = [
    ("EA", "EEA"),
    ("EEA", "EEA"),
    ("EAT", "EAET"),
    ("EAT", "EEEAT"),
    ("LETTERS", "EETTRSL"),
]


def _prepare(program: Program, cases: Sequence[tuple[str, str]]) -> None:
    whole(program)._prepare(
        [word, *typed] for word, letters in cases for typed in (letters, _distinct(letters))
    )


@check(
    "no-duplicate-counting",
    points=12,
    hint="Count the underscores replaced, not the letters that match.",
)
@looking_ahead(_prepare)
@for_all(GAMES_WITH_REPEATS.map(_with_repeats), first=FIRST_REPEATS, examples=20)
def repeats_do_not_count(program: Program, case: tuple[str, str]) -> None:
    """A letter that is already shown never counts towards the win again."""
    secret, letters = case

    def judge(table: Program) -> None:
        probe = play(table, "PLANET", "PL")
        probe.screen(2)
        if not _goes_on(probe, 1):
            expect_no_accident(probe)
            raise Blocked("win")
        if len(secret) < 4 and _refuses(table, secret):
            return
        # Against the same game without repeats, so that only the repeats can be at fault.
        game, control = play(table, secret, letters), play(table, secret, _distinct(letters))
        for count in range(1, len(game.typed)):
            new, so_far = len(set(letters[:count])), letters[:count]
            if new >= len(control.typed) or (misses_on(game.screens[count]) or 0) >= MAX_MISSES - 2:
                return
            repeated = max(so_far, key=so_far.count)
            if _goes_on(control, new) and count > new:
                message = (
                    f"Guessing {repeated} again counted {repeated} again, so the game ended early."
                )
                expect(_goes_on(game, count), message, game, at=count + 1)
                shown = display_on(game.screens[count + 1])
                same = (
                    shown is None
                    or shown[: len(secret)]
                    == (display_on(control.screens[new + 1]) or shown)[: len(secret)]
                )
                expect(same, f"Guessing {repeated} again changed the display.", game, at=count + 1)
            elif count > new:
                won = [
                    bool(VICTORY.search(g.screens[n + 1]))
                    for g, n in ((game, count), (control, new))
                ]
                message = (
                    f"Guessing {repeated} again spoilt the count, so the last letter did not win."
                )
                expect(not _goes_on(game, count) and won[0] >= won[1], message, game, at=count + 1)

    at_the_table(program, judge)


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
    if not _goes_on(control, len(before)):
        if len(before) > 2:
            return  # the game ends too soon, which `lose` reports
        control.screen(len(before) + 2)
    game = play(table, "LETTERS", [*before, *bad, *after])
    usual = set[str]().union(*map(sentences, play(table, "LETTERS", "EZT").screens[2:]))
    for turn, entry in enumerate(bad, len(before) + 2):
        screen = game.screen(turn)
        expect(
            _goes_on(game, turn - 1), f"{_describe(entry)} should not end the game.", game, at=turn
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
        same = same and _goes_on(game, count + len(bad)) == _goes_on(control, count)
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


@check(
    "win", points=11, hint="Each letter uncovered brings the number still unguessed down by one."
)
def win(program: Program) -> None:
    """The game ends with the win message exactly when the last letter is shown."""

    def judge(table: Program) -> None:
        counts_well = program.passes("misses")
        table._prepare(
            [word, *typed] for word in WINS for typed in ("", _distinct(word), WRONG[:MAX_MISSES])
        )
        for secret in WINS:
            short = len(set(secret)) < MAX_MISSES // 2
            if (short or counts_well) and not (len(secret) < 4 and _refuses(table, secret)):
                _expect_win(table, secret, _distinct(secret))
        if counts_well:
            lives = (
                len(play(table, "ABBA", WRONG).typed) - 2
            )  # so that a fault in `lose` stays there
            _expect_win(table, "ABBA", "B" + WRONG[: min(lives, MAX_MISSES - 1)] + "A")
            if not _refuses(table, "A BAT"):
                _expect_phrase(table)

    at_the_table(program, judge)


def _expect_win(table: Program, secret: str, letters: str, *, displays: bool = True) -> None:
    game = play(table, secret, letters)
    for count in range(len(letters)):
        screen, display = game.screen(count + 1), masked(secret, letters[:count])
        early = not _goes_on(game, count) or (count and VICTORY.search(screen))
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
            games = [WRONG[:MAX_MISSES], "ZEQXTJKV"][
                : 1 + _goes_on(play(table, "LETTERS", "ET"), 2)
            ]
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
        expect(_goes_on(game, count), message, game, at=count + 1)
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
