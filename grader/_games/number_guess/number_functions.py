"""The checks on `guess` alone, on the two functions' jobs, and on the main block."""

import ast
import re
from collections.abc import Sequence

from grader import Game, Program, blocked_by, check, expect, expect_rules, fail, holds, wording

from .number_rules import REPEAT, as_given, name_of
from .number_screens import ENDINGS, HINTS, WORD, numbers, reader_of

GIVEN_LINES = ast.dump(ast.parse("if len(sys.argv) > 1:\n    random.seed(sys.argv[1])").body[0])


def _call_guess(program: Program, cases: Sequence[tuple[list[int], str]]) -> list[Game]:
    """Each case is the earlier guesses, and an entry."""
    calls = [([program.rules.size.secret, earlier], [entry]) for earlier, entry in cases]
    return as_given(program).call_all("guess", calls)


@check("guess-result", points=8)
def guess_result(program: Program) -> None:
    """`guess` remembers a valid guess, and says whether it was right."""
    secret, at = program.rules.size.secret, program.rules.size.scaled
    far = [at(200), at(800)]
    cases = [([], at(300)), ([], secret), ([], at(700)), (far, secret - 1), (far, secret)]
    calls = _call_guess(program, [(earlier, str(number)) for earlier, number in cases])
    for (earlier, number), call in zip(cases, calls, strict=False):
        expect(call.typed, "`guess` should ask the player for a guess.", call)
        hint = "Which of your tests refuses it? Numbers and text compare differently."
        expect(call.ended, f"{number} is valid, but `guess` asked again.", call, hint=hint)
        after, wanted = call.arguments[1], [*earlier, number]
        refused = after == earlier and "INVALID!" in call.screens[1]
        expect(not refused, f"{number} is valid, but `guess` refused it.", call, hint=hint)
        expect(
            isinstance(after, list) and sorted(map(repr, after)) == sorted(map(repr, wanted)),
            f"After the guess {number}, `guesses` should be {wanted}, but it is {after!r}.",
            call,
            hint="Add each valid guess once, as a number, to the very list that was passed in.",
        )
        expect(
            call.returned is (number == secret),
            f"For the guess {number} and the target {secret}, `guess` should return"
            f" {number == secret}, but it returned {call.returned!r}.",
            call,
            hint="Return the comparison itself, number with number, on every path.",
        )
    [call] = _call_guess(program, [([], str(at(2000)))])
    refused = call.ended and call.arguments[1] == []
    message = "After an invalid entry, `guess` should ask again or return False."
    expect(
        not refused or call.returned is False, message, call, hint="Every path needs a `return`."
    )


def expect_refusals(program: Program, kind: str) -> None:
    """In whole games if those can be played, and in `guess` alone if that works."""
    id, guess = program.rules.charged_to[kind], program.functions["guess"]
    guess.expect_finished()
    playable = any(map(program.passes, ["hints", "win", "lose"])) and holds(
        lambda: _two_turns(program)
    )
    if playable:
        expect_rules(program, id)
    if not playable or program.passes("guess-result"):
        entries = program.rules.size.wrong[:2] if kind == REPEAT else program.rules.invalid(kind)
        earlier = list(map(int, entries)) if kind == REPEAT else []
        calls = _call_guess(program, [(earlier, entry) for entry in entries])
        for entry, call in zip(entries, calls, strict=False):
            _expect_refused(call, name_of(entry, kind), earlier, must_complain=not playable)


def _two_turns(program: Program) -> None:
    [attempt] = program.rules.attempts(program, "validation")
    game = attempt.program.play(program.rules.size.wrong[:2], secret=program.rules.size.secret)
    expect(game.waiting and len(game.typed) == 2, "The game does not get past two turns.")


def _expect_refused(call: Game, what: str, earlier: list[int], must_complain: bool) -> None:
    call.expect_no_crash()
    if not call.typed:
        blocked_by("guess-result")
    complained = "INVALID!" in WORD.findall(call.screens[1])
    expect(complained or not must_complain, f"{what} should get `INVALID!`.", call)
    after = call.arguments[1]
    message = f"{what} should leave `guesses` as {earlier}, but it is {after!r}."
    expect(after == earlier, message, call, hint="Append only after every test has passed.")
    expect(call.returned is not True, "An invalid entry should not make `guess` return True.", call)


@check(
    "functions", points=8, hint="`guess` asks and checks. `play` counts, hints and ends the game."
)
def functions(program: Program) -> None:
    """`guess` and `play` have the given parameters and keep to their own jobs."""
    for name in ("guess", "play"):
        program.functions[name].expect_as_given()
    for call in _call_guess(program, [([], entry) for entry in _a_short_win(program)]):
        before = set(map(wording, call.screens[0].split("\n")))
        lines = [line for line in call.screens[-1].split("\n") if wording(line) not in before]
        for word in sorted(set(WORD.findall("\n".join(lines))) & (HINTS | ENDINGS)):
            fail(f"`guess` prints `{word}`, which is the job of `play`.", call, at=1)
    own, *helped = program.rules.attempts(program, "functions")
    if not any(holds(lambda a=a: _expect_plays_job(a.program, True)) for a in helped):  # type: ignore[misc]
        _expect_plays_job(own.program, False)


def _a_short_win(program: Program) -> list[str]:
    return [*program.rules.size.wrong[:2], str(program.rules.size.secret)]


def _expect_plays_job(program: Program, stand_in: bool) -> None:
    entries, secret = _a_short_win(program), program.rules.size.secret
    game = program.play(entries, secret=secret)
    game.screen(1)
    for turn, question in enumerate(game.questions[: len(game.typed)]):
        if program.functions["guess"].name not in question.functions and not stand_in:
            message = "Only `guess` should ask for a guess, but this question comes from elsewhere."
            fail(message, game, at=turn, line=next(iter(question.lines), None))
        inside = program.functions["play"].name in question.functions
        expect(inside, "`play` should be the one that calls `guess`.", game, at=turn)
    alone = program.call("play", secret, inputs=entries)
    read = reader_of(program)
    for turn, screen in enumerate(game.screens[1:], 1):
        expect(
            turn < len(alone.screens)
            and set(read.words(alone.screens[turn])) == set(read.words(screen)),
            f"`play({secret})` does not play a game whose secret is {secret}.",
            alone,
            at=turn,
            hint="Inside `play`, the secret is the parameter `target`, and nothing else.",
        )


@check(
    "main",
    points=8,
    hint="The main block shows the instructions, draws the secret and calls `play`.",
)
def main(program: Program) -> None:
    """The main block shows the instructions, draws the secret and starts the game."""
    upper, at = program.rules.size.upper, program.rules.size.scaled
    view, play, secret = as_given(program), program.functions["play"], at(637)
    game = view.play([str(at(300)), str(at(900))], secret=secret)
    call = next((call for call in game.calls if call.function == play.name), None)
    if call is None:
        if not game.crashed and not play.exists:
            play.expect_callable()
        fail("The main block never calls `play`.", game.up_to(0))
    imported = view.imported()
    expect(
        not imported.waiting and all(other.function != play.name for other in imported.calls),
        "The game starts even when the file is only imported.",
        hint="The lines that start it belong under `if __name__ == '__main__':`, indented.",
    )
    draws = [draw for draw in game.draws if draw.value == secret] or game.draws
    expect(draws, "The secret should come from `random.randint`.", game.up_to(0), at=0)
    expect(
        any((d.function, d.low, d.high) == ("randint", 1, upper) for d in draws),
        f"The secret should come from `randint`, from 1 to {upper}. It comes from"
        f" `{draws[0].function}`, from {draws[0].low} to {draws[0].high}.",
        hint="`randint` includes both of its ends." * (abs(draws[0].high - upper) < 2),
        line=draws[0].line,
    )
    if play.callable:
        given = call.arguments[0] if call.arguments else None
        message = f"The secret that was drawn is {secret}, but `play` was given {given!r}."
        expect(given == secret, message, line=call.line)
    for turn, screen in enumerate(game.screens[: len(game.questions)]):
        shown = secret in numbers(screen) and ENDINGS.isdisjoint(
            WORD.findall(screen) if turn else ()
        )
        message, hint = (
            "The secret is shown while the game is on.",
            "Was a `print` left in from testing?",
        )
        expect(not shown, message, game, at=turn, hint=hint)
    later = {wording(line) for screen in game.screens[1:2] for line in screen.split("\n")}
    opening = [line for line in game.screens[0].split("\n")[:-1] if wording(line) not in later]
    told = re.search(r"\w", call.before) or any(upper in numbers(line) for line in opening)
    message = "The instructions should be shown before the game starts."
    expect(told or (later and len(" ".join(opening).split()) > 4), message, line=draws[0].line)
    _remark_on_main_block(program)


def _remark_on_main_block(program: Program) -> None:
    for node in program.tree.body:
        if isinstance(node, ast.If) and "__name__" in ast.dump(node.test):
            own = [line for line in node.body if ast.dump(line) != GIVEN_LINES]
            if len(own) == len(node.body):
                program.remark(
                    "The given lines that seed `random` were changed. That costs nothing."
                )
            elif len(own) > 3:
                program.remark("The main block needs only three lines of yours. More cost nothing.")
