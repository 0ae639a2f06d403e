"""Five letters: a game with a word list to read, and a record to write."""

import re
from pathlib import Path

import grader
from grader import Start, check, ends, expect, goes_on, never_says, rule_check, says

WORDS = Path(__file__).with_name("starter").joinpath("words.txt").read_text("utf-8").split()
CRANE, WRONG = Start(["CRANE"], among=WORDS), ["REACT", "SHEEP", "LLAMA", "GHOST"]
# Students get this file, so it has a table of marks and no way to work them out.
MARKS = """CRANE CRANE GGGGG, CRANE GHOST -----, CRANE REACT YYGY-, CRANE EERIE --Y-G,
    SPEED EERIE YY---, ALLOW LLAMA YGY--, LEVEL EAGLE Y--YY, PAPER APPLE YYG-Y"""


class FiveLetters(grader.Rules):  # a state is the secret, the guesses used, and the last entry
    starts = (CRANE, Start(["SPEED"], among=WORDS))
    charged_to = {"an invalid entry": "invalid"}  # noqa: RUF012

    def begin(self, start):
        return start.draws[0], 0, None

    def moves(self, state):
        secret, used, last = state
        return [] if last == secret or used == 6 else [*WRONG, secret, "QQQQQ", "", "CRAN"]

    def kind(self, state, entry):
        return "a hit" if entry == state[0] else "a miss" if entry in WORDS else "an invalid entry"

    def after(self, state, entry):
        return [(state[0], state[1] + (entry in WORDS), entry)]

    def shows(self, state):
        secret, used, last = state
        if last == secret:
            return [ends("win"), never_says("win", "LOST"), says("win", "WON", used, minor=True)]
        if used == 6:
            told = [says("lose", word, minor=True) for word in ("LOST", secret)]
            return [ends("lose"), never_says("lose", "WON"), *told]
        if last in WORDS:
            return [says("turns", "Marks:", minor=True), never_says("win", "WON"), goes_on("lose")]
        return [goes_on("turns")] if last is None else [says("invalid", "INVALID")]


@check("mark", points=20, hint="Give the Gs first. Which letters of the secret are then left?")
def mark(program):
    """`mark` gives the right marks, for repeated letters too."""
    for secret, guess, marks in map(str.split, MARKS.split(",")):
        call = program.call("mark", secret, guess)
        expect(call.returned == marks, f"`mark` should return {marks!r} here.", call)


@check("word-list", points=10, hint="Read every line of the file, and choose from them all.")
def word_list(program):
    """The secret can be any word of `words.txt`."""
    files = {"words.txt": "OTTER\nMOOSE\nBISON\n"}
    for word in files["words.txt"].split():
        games = [program.starting(Start(files=files, seed=n)).play([word]) for n in range(30)]
        won = any("WON" in game.screen(1) for game in games)
        expect(won, f"In 30 games, the guess {word} never won.", games[0])


@check("turns", points=15, hint="Print what `mark(secret, guess)` returns, with the secret first.")
def turns(program):
    """Each wrong guess gets the marks that `mark` returns."""
    grader.expect_rules(program, "turns")
    view = program.replacing(mark=lambda secret, guess: "Y-G-Y" if secret == "CRANE" else "-----")
    game = view.starting(CRANE).play(["REACT"])
    expect(re.search(r"Marks:\s*Y-G-Y", game.screen(1)), "Here `mark` gave `Y-G-Y`.", game)


@check("record", points=10, hint="Open the file so that what is in it stays.")
def record(program):
    """Each game adds its line to `played.txt`."""
    for before, entries in [(None, ["CRANE"]), ("TIGER\n", ["CRANE"]), (None, WRONG * 2)]:
        game = program.starting(CRANE).starting(Start(files={"played.txt": before})).play(entries)
        text, wanted = game.files.get("played.txt", ""), f"{before or ''}CRANE.*\n"
        expect(re.fullmatch(wanted, text), f"Afterwards, played.txt holds {text!r}.", game)


assignment = grader.Assignment(
    "five-letters",
    title="Five letters",
    filename="five_letters.py",
    folder=Path(__file__).parent,
    rules=FiveLetters(),
    functions={"mark": ["secret", "guess"]},
    files=["words.txt", "played.txt"],
    words=["Marks:", "WON", "LOST", "INVALID"],
    checks=[
        *[mark, word_list, turns],
        rule_check("win", "A right guess wins, with the number of guesses.", points=15),
        rule_check("lose", "The sixth wrong guess loses, and the secret is shown.", points=15),
        rule_check("invalid", "An entry that is not in the list uses up no guess.", points=10),
        record,
        grader.sample_games(points=5),
    ],
)
