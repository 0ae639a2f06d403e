"""The checks on `guess`: what it does with valid and invalid entries."""

from collections.abc import Sequence
from functools import partial
from itertools import compress

from hypothesis import strategies as st

from grader import Game, Program, check, expect, for_all
from grader._games.number_guess.table import (
    ENDINGS,
    HINTS,
    MAX_GUESSES,
    SECRET,
    UPPER_BOUND,
    WORD,
    WRONG,
    Table,
    as_given,
    numbers,
    own_table,
    whole,
)
from grader._play.program import once
from grader._play.properties import looking_ahead
from grader._play.verdicts import Blocked, Failure, expect_no_accident, fail, holds

_IN_RANGE = {str(number) for number in range(1, UPPER_BOUND + 1)}
OUT_OF_RANGE = ["0", "1025", "-5", "99999"]
NOT_NUMBERS = ["ten", "", "2.5", "12abc", " "]
# One short game for each kind of invalid entry, all after the same valid guess.
KINDS = {"range": "1025", "text": "ten", "repeat": WRONG[0]}


def call_guess(program: Program, earlier: Sequence[int], entries: Sequence[str]) -> Game:
    return whole(as_given(program)).program.call("guess", SECRET, list(earlier), inputs=entries)


@check(
    "guess-result",
    points=8,
    hint="Return the comparison itself, number with number. Printing it is not returning it.",
)
def guess_result(program: Program) -> None:
    """`guess` remembers a valid guess, and says whether it was right."""
    for earlier, number in [
        ([], 300),
        ([], SECRET),
        ([], 700),
        ([200, 800], 499),
        ([200, 800], SECRET),
    ]:
        call = call_guess(program, earlier, [str(number)])
        expect(call.typed, "`guess` should ask the player for a guess.", call)
        expect(call.ended, f"{number} is valid, but `guess` asked again.", call, line=call._line)
        after, wanted = call.arguments[1], [*earlier, number]
        expect(
            isinstance(after, list) and sorted(map(repr, after)) == sorted(map(repr, wanted)),
            f"After the guess {number}, `guesses` should be {wanted}, but it is {after!r}.",
            call,
            hint="Add each valid guess once, as a number, to the very list that was passed in.",
        )
        expect(
            call.returned is (number == SECRET),
            f"For the guess {number} and the target {SECRET}, `guess` should return"
            f" {number == SECRET}, but it returned {call.returned!r}.",
            call,
        )
    call = call_guess(program, [], ["2000"])
    refused = call.ended and call.arguments[1] == []
    message = "After an invalid entry, `guess` should ask again or return False."
    expect(
        not refused or call.returned is False, message, call, hint="Every path needs a `return`."
    )


def _valid(entries: Sequence[str]) -> list[bool]:
    return [entry in _IN_RANGE and entries.index(entry) == n for n, entry in enumerate(entries)]


def _name(entry: str) -> str:
    if not entry.strip():
        return "A line of spaces" if entry else "An empty line"
    return f"The repeated guess {entry}" if _valid([entry])[0] else f"The entry `{entry}`"


@once
def _playable(program: Program) -> Table | None:
    try:
        table = own_table(program)
    except Failure:
        return None
    return table if table.probe.waiting and len(table.probe.typed) == 2 else None


def _to_the_loss(entries: Sequence[str]) -> tuple[list[str], list[str]]:
    """A game that goes on until a guess charged would show, and its valid entries alone."""
    valid = list(compress(entries, _valid(entries)))
    more = [guess for guess in WRONG if guess not in entries][: MAX_GUESSES - len(valid)]
    return [*entries, *more], [*valid, *more]


def _last_call(entries: Sequence[str]) -> tuple[list[int], Sequence[str]]:
    """The valid guesses before the last run of invalid entries, and that run."""
    flags = _valid(entries)
    first = max((n + 1 for n, valid in enumerate(flags) if valid), default=0)
    return list(map(int, compress(entries, flags))), entries[first:]


def _prepare(program: Program, games: Sequence[Sequence[str]]) -> None:
    if table := _playable(program):
        table.program._prepare((script for game in games for script in _to_the_loss(game)), SECRET)
    calls = [((SECRET, earlier), bad) for earlier, bad in map(_last_call, games)]
    whole(as_given(program)).program._prepare_calls("guess", calls)


def expect_refused(program: Program, *games: Sequence[str]) -> None:
    """Each game ends in invalid entries. They get INVALID!, and all goes on as if without them."""
    program._functions.expect_finished("guess")
    table = _playable(program)
    if len(games) > 1:
        _prepare(program, games)
    for entries in games:
        if table:
            _in_a_game(table, *_to_the_loss(entries))
        if not table or program.passes("guess-result"):
            _alone(program, *_last_call(entries), must_complain=not table)


def _in_a_game(table: Table, entries: Sequence[str], only_valid: Sequence[str]) -> None:
    flags, game, control = _valid(entries), table.play(entries), table.play(only_valid)
    used, last_bad = 0, ""
    for turn, (entry, valid) in enumerate(zip(entries, flags, strict=True), 1):
        if used >= len(control.typed):
            return  # the game ends here anyway, which is for another check to judge
        if valid:
            used += 1
            if not last_bad or game.screen(turn) == control.screens[used]:
                continue
            if not _facts(table, game, turn, used) >= _facts(table, control, used, used):
                fail(
                    f"{_name(last_bad)} should cost nothing, but the game has changed:"
                    f" this was valid guess number {used}.",
                    game,
                    at=turn,
                    hint="Count a guess only once it has passed every test.",
                )
            continue
        last_bad, words = entry, table.words(game, turn)
        expect("INVALID!" in words, f"{_name(entry)} should get `INVALID!`.", game, at=turn)
        extra = words & (ENDINGS if table.recaps else ENDINGS | HINTS)
        message = f"{_name(entry)} is no guess, so it should not get `{min(extra, default='')}`."
        expect(not extra, message, game, at=turn)
        asks_on = turn < len(game.typed) or game.waiting
        expect(asks_on, f"{_name(entry)} should be followed by another try.", game, at=turn)


def _facts(table: Table, game: Game, turn: int, used: int) -> set[object]:
    """What a valid guess was told, in terms that an invalid entry before it must not change."""
    words = table.words(game, turn) - (HINTS if table.recaps else set())
    facts: set[object] = {frozenset(words), ("goes on", turn < len(game.typed) or game.waiting)}
    if not words & ENDINGS and MAX_GUESSES - used in numbers(game.screens[turn]):
        facts.add("right count")
    return facts


def _alone(program: Program, earlier: list[int], bad: Sequence[str], must_complain: bool) -> None:
    call = call_guess(program, earlier, bad)
    expect_no_accident(call)
    if not call.typed:
        raise Blocked("guess-result")
    for turn, entry in enumerate(call.typed, 1):
        complained = "INVALID!" in WORD.findall(call.screens[turn])
        expect(
            complained or not must_complain, f"{_name(entry)} should get `INVALID!`.", call, at=turn
        )
    after = call.arguments[1]
    message = f"{_name(call.typed[-1])} should leave `guesses` as {earlier}, but it is {after!r}."
    expect(after == earlier, message, call, hint="Append only after every test has passed.")
    expect(call.returned is not True, "An invalid entry should not make `guess` return True.", call)


@once
def handled_kinds(program: Program) -> list[str]:
    tries = {kind: partial(expect_refused, program, [WRONG[0], bad]) for kind, bad in KINDS.items()}
    return [kind for kind, attempt in tries.items() if holds(attempt)]


def _expect_kind_refused(program: Program, kind: str) -> None:
    """The harder places for an invalid entry: in a row, after another kind, at the last guess."""
    first, bad = WRONG[0], KINDS[kind]
    expect_refused(
        program,
        [first, bad],
        [first, bad, bad],
        *([first, KINDS[other], bad] for other in handled_kinds(program) if other != kind),
        [*WRONG[: MAX_GUESSES - 1], bad],
        [first, *[bad] * (MAX_GUESSES + 1)],
    )


@check(
    "validation",
    points=9,
    hint="Every new entry must pass every test, both ends of the range included.",
)
def validation(program: Program) -> None:
    """Numbers outside 1 to 1024 are refused and cost nothing."""
    expect_refused(program, *([entry] for entry in OUT_OF_RANGE))
    table = _playable(program)
    for edge in ("1", str(UPPER_BOUND)):
        game = table.play([edge]) if table else call_guess(program, [], [edge])
        words = table.words(game, 1) if table else WORD.findall(game.screen(1))
        hint = "Both ends belong to the range. Look at `<` against `<=`."
        expect(
            "INVALID!" not in words,
            f"{edge} is a valid guess, but it was refused.",
            game,
            hint=hint,
        )
        expect_no_accident(game)
    _expect_kind_refused(program, "range")


@check(
    "non-numbers", points=6, hint="Not every text can become an `int`. Find out before it crashes."
)
def non_numbers(program: Program) -> None:
    """Words, decimals and an empty line are refused and cost nothing."""
    expect_refused(program, *([entry] for entry in NOT_NUMBERS))
    _expect_kind_refused(program, "text")


def _with_a_repeat(drawn: tuple[list[int], int]) -> list[str]:
    guesses, which = drawn
    return [str(guess) for guess in [*guesses, guesses[which % len(guesses)]]]


_middling = st.integers(21, 999).filter(lambda guess: guess != SECRET)
_guess_lists = st.lists(_middling, min_size=1, max_size=MAX_GUESSES - 1, unique=True)
GAMES_WITH_A_REPEAT = st.tuples(_guess_lists, st.integers(0, 8)).map(_with_a_repeat)
FIRST_REPEATS = [
    [*WRONG[:count], repeated]
    for count in range(1, MAX_GUESSES)
    for repeated in dict.fromkeys([WRONG[0], WRONG[count - 1]])
    if count < 4 or repeated == WRONG[0]
]


@check("no-duplicate-counting", points=9, hint="Look in `guesses` before you append.")
@looking_ahead(_prepare)
@for_all(GAMES_WITH_A_REPEAT, first=FIRST_REPEATS, examples=15)
def repeats_are_free(program: Program, entries: list[str]) -> None:
    """A repeated guess is refused and costs nothing."""
    expect_refused(program, entries)
    if entries == FIRST_REPEATS[-1]:  # once, and only after the plainer games
        _expect_kind_refused(program, "repeat")
