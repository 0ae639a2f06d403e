"""Computer-guess: its checks, in the order in which a student should tackle them."""

import ast
from collections.abc import Sequence
from pathlib import Path

import grader
from grader import (
    Assignment,
    Game,
    Program,
    Transcript,
    check,
    expect,
    expect_rules,
    holds,
    manual,
    wordings,
)

from .dialogue import coded, questions_in
from .directions import expect_as_worded, expect_each_to_move_a_guess
from .doubtful_entries import (
    expect_no_finer_replies,
    expect_no_question_about_the_secret,
    expect_one_reply_for_right,
)
from .guess_rules import BOUND, LAST_GUESS, LATE_RANGE, NONSENSE, REPEATS, Guessing
from .guess_samples import HANDOUT, sample_texts
from .guess_screens import SMALL, prompt_of, values_on
from .nonsense import expect_a_first_no_to_be_validated, expect_the_same_game_with_nonsense
from .offers import expect_offers_to_work, expect_replies_to_be_shown_in_time


def _has_a_return(program: Program, function: str) -> bool:
    own = [n for n in program.nodes if isinstance(n, ast.FunctionDef) and n.name == function]
    return any(isinstance(part, ast.Return) and part.value for n in own for part in ast.walk(n))


def _lacks(program: Program, *scripts: Sequence[str]) -> str:
    """The kind of supporting function that these games do not call."""
    giving, doing = set[str](), set[str]()
    for game, call in ((each, call) for each in map(program.play, scripts) for call in each.calls):
        if "main" in call.callers and call.function != "main" and call.function[:2] != "__":
            returns = call.returned is not None
            if not (call.finished or game.crashed):  # the game stops inside it, at "play again?"
                returns = _has_a_return(program, call.function)
            giving |= {call.function} if returns and program.uses(call) else set()
            crashed = game.crashed and call is game.calls[-1]  # maybe as it showed something
            doing |= {call.function} if call.shown or call.asked or crashed else set()
        if giving and doing and len(giving | doing) > 1:
            return ""
    other = "another function of yours, one that shows or asks something"
    return other if giving else "a function of yours that returns a value, and use that value"


def _why_no_game_starts(program: Program) -> str:
    calls = (node for node in program.nodes if isinstance(node, ast.Call))
    lines = [call.lineno for call in calls if getattr(call.func, "id", "") == "main"]
    if not lines:
        return "Nothing calls `main`"
    if program.entered_at("main").play([]).waiting:
        return f"The call of `main` on line {min(lines)} is never reached"
    return "`main` asks nothing"


def _still_guesses(game: Game) -> bool:
    """It asks as it did at first, or shows a number as it did after one entry."""
    first, second, last = game.screens[0], game.screens[:2][-1], game.screens[-1]
    as_second = wordings(last) == wordings(second) and max(values_on(last), default=0) > SMALL
    return game.waiting and (prompt_of(last) == prompt_of(first) or as_second)


def build(largest: int = 100, max_guesses: int = 7) -> Assignment:
    if not 40 <= largest <= 10**9 or max_guesses > 30:
        raise ValueError(
            "`largest` must be from 40 to 1,000,000,000, and `max_guesses` at most 30. In a smaller"
            " range, the grader cannot tell a program's guesses from its counters and menus."
        )
    if max_guesses < (needed := largest.bit_length()):
        raise ValueError(
            f"No program can find every number from 1 to {largest} in {max_guesses} guesses."
            f" Halving the range takes {needed}: raise `max_guesses`, or lower `largest`."
        )
    rules, samples = Guessing(largest, max_guesses), sample_texts(largest, max_guesses)

    @check("directions", points=10)
    def directions(program: Program) -> None:
        """Each reply moves the next guess the way that the prompt says."""
        expect_rules(program, "directions")
        expect_each_to_move_a_guess(found := rules.discovery(program))
        expect_offers_to_work(found)
        expect_as_worded(found)
        expect_replies_to_be_shown_in_time(found)

    @check("win", points=10)
    def win(program: Program) -> None:
        """Told that it is right, it says so and stops."""
        if not holds(lambda: expect_rules(program, "win")):
            expect_one_reply_for_right(rules.discovery(program))
        expect_rules(program, "win")

    @check("range", points=12)
    def in_range(program: Program) -> None:
        """Every new guess lies in the range that the answers leave open."""
        expect_rules(program, "range")
        if program.passes(REPEATS):
            expect_rules(program, LATE_RANGE)

    @check("lose", points=10)
    def lose(program: Program) -> None:
        """After 7 misses the player wins, and impossible answers end well too."""
        expect_rules(program, "lose")
        if holds(lambda: expect_rules(program, LAST_GUESS)):
            return
        found = rules.discovery(program)  # some other fault has kept every game from its end
        games = [found.program.play(miss * (max_guesses + 1)) for miss in found.dialogue[2:]]
        games = [game for game in games if not game.crashed]
        if games and all(map(_still_guesses, games)):
            grader.fail(f"After {max_guesses} misses the game should end.", games[0])
        if found.habits.both_work() and not program.passes(BOUND):
            grader.blocked_by(BOUND)

    loop = "Every question needs a loop that lets only real answers through."

    @check("validation", points=14, hint=loop)
    def validation(program: Program) -> None:
        """Nonsense or an empty line is asked again, and changes nothing."""
        expect_rules(program, "validation")
        expect_the_same_game_with_nonsense(found := rules.discovery(program))
        expect_a_first_no_to_be_validated(found)

    @check("structure", points=12, hint="Let `main` tell the story, and give each job a function.")
    def structure(program: Program) -> None:
        """`main` uses a function that returns a value, and another that shows or asks."""
        if never_starts := program.main_part() is not program:
            program.play([]).expect_no_crash()
        expect("main" in program.functions, "There is no function `main`.")
        used = {node.id for node in program.nodes if isinstance(node, ast.Name)}
        hint = " ".join(f"Nothing calls `{f}`." for f in program.functions if f not in used)
        if never_starts:
            grader.fail(f"{_why_no_game_starts(program)}, so the game never starts.", hint=hint)
        if _lacks(program, ["y"]):
            _, right, high, low = (found := rules.discovery(program)).dialogue
            scripts = [low + high + right, low * max_guesses, high * max_guesses]
            scripts += [(*question, found.nonsense) for question in questions_in(high, low)]
            lack = _lacks(found.program, *scripts)
            line = program.functions["main"].line
            expect(not lack, f"`main` should call {lack}.", line=line, hint=hint)

    @check(BOUND, points=14, follows=["directions", "range", REPEATS])
    def finds_every_secret(program: Program) -> None:
        """Every secret is found within the guesses allowed."""
        if not holds(lambda: expect_rules(program, BOUND)):
            expect_no_finer_replies(found := rules.discovery(program))
            expect_no_question_about_the_secret(found)
        expect_rules(program, BOUND)

    def compare(program: Program, sample: Transcript) -> None:
        """Give the sample's answers, which are in the starter's dialogue, in the program's own."""
        right, high, low = coded(*(found := rules.discovery(program)).dialogue[1:])[1]
        lines, said = list[str](), 0  # lines of this turn's reply
        for entry in (text.strip().lower() for text in sample.inputs):
            if reply := {"y": right, "h": high, "l": low}.get(entry):
                lines, said = [*lines, *reply[said:]], 0
            elif entry == "y":  # it has been told the secret, and has no reply for this
                break
            elif entry != "n":
                lines.append(NONSENSE[not entry])  # its word may mean something here
            elif high[0] == low[0] and not said:
                lines, said = [*lines, high[0]], 1
        starts = [None] if found.secret_at is None else found.starts  # each, as far as is truthful
        games = [(lines, start) for start in starts]
        grader.expect_games(program, "sample-games", games, ignoring=[BOUND, "win", "lose"])

    return Assignment(
        "computer-guess",
        title="The computer guesses",
        filename="computer_guess.py",
        folder=Path(__file__).parent,
        rules=rules,
        rewording={
            **{"100": str(largest), "50": str((1 + largest) // 2), "7": str(max_guesses)},
            **{"seventh": "last", "eighth": "extra", "100 automatic": "100 automatic"},
        },
        sample=samples.pop(HANDOUT),
        transcripts=samples,
        cap_if_no_game=0.6,
        clues=[
            *(rf"\b({n}|{n + 1})\b" for n in (largest, max_guesses)),
            *(r"/\s*2\b", r"=\s*\w+\s*-\s*1\b", r"\bI win\b", r"def main\("),
            r"(?i)think of|your number|my guess",
        ],
        checks=[
            directions,
            win,
            in_range,
            grader.rule_check(REPEATS, "No number is guessed twice.", points=12),
            lose,
            validation,
            structure,
            finds_every_secret,
            grader.sample_games(points=6, compare=compare),
            manual("pseudocode", "The pseudocode is complete and in plain language.", points=10),
            manual("flowchart", "The flowchart is correct and matches the program.", points=10),
            manual("readability", "Prompts, names and comments are clear.", points=10),
        ],
    )
