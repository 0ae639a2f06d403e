"""The pseudocode is plain language, and goes the way that the reference solutions go."""

import re
from itertools import pairwise

import pytest

from grader._data.errors import UserError
from grader._run.trace import record_steps
from grader._show.flowcharts.layout import lay_out
from grader._show.stepper.story import game_of
from grader._show.stepper.variables import scopes
from notebooks.teaching import games, guesses_for
from notebooks.teaching.pseudocode import read_pseudocode
from notebooks.upkeep.refreshing import without_looks
from tests.flowcharts.geometry import crossings, faults

GAMES = {
    "number_guess": [
        (["x", 0, 1025, 512, 512, 256, 300], 300),
        (guesses_for(1024, 1024)[:10], 1024),
        (guesses_for(1, 1024), 1),
    ],
    "computer_guess": [
        (["", "N", "up", "h", "n", "l", "y"], None),
        (["n", "h"] * 6, None),
        ([*"nlnlnlnlnlnlnh"], None),
    ],
    "hangman": [
        (["", "LETTERS", "", "ER", *"EERATSBQL"], None),
        (["A B", *"CDEFGH"], None),
    ],
}
# What the pseudocode leaves out: setting up, Ctrl-C, and lines that only give the shape.
LEFT_OUT = (
    r"import |[A-Z_]+ = |def |if __name__|if len\(sys|main\(\)|"
    r'try:|except |while True|continue|f?"'
)
INLINED = {"show_instructions", "middle"}


def followed(game, typed, secret):
    """Each arrow that the step-through takes. It fails on a move that has no arrow."""
    story = games.story(game, game_of(typed, secret), "")
    assert story.ending == "The program has finished."
    taken, latest = [], {}
    for moment in story.moments:
        chart, before = story.charts[moment.chart], latest.get(moment.calls)
        if moment.box not in (0, before):
            [arrow] = [a for a in chart.arrows if (a.source, a.target) == (before, moment.box)]
            assert chart.arrows[moment.arrow] is arrow
            taken.append((chart, arrow))
        latest[moment.calls] = moment.box
    return story, taken


def lines_run(trace):
    return [event for event in trace.events if event.kind == "line"]


def python_said(code, trace, line):
    """The answer of the `if`, `while`, `for` or `int()` on `line`, each time that Python ran it."""
    lines = code.source.splitlines()
    [function] = {step.function for step in lines_run(trace) if step.line == line}
    own = [step.line for step in lines_run(trace) if step.function == function]

    def indent(number):
        return len(lines[number - 1]) - len(lines[number - 1].lstrip())

    def is_yes(following):
        if not lines[line - 1].endswith(":"):
            return lines[following - 1].lstrip().startswith("except")
        inside = range(line + 1, following + 1)
        return bool(inside) and all(indent(n) > indent(line) for n in inside if lines[n - 1])

    return ["yes" if is_yes(after) else "no" for now, after in pairwise([*own, 1]) if now == line]


def check_game(game, typed, secret):
    code = games.program(game)
    trace = record_steps(code, game_of(typed, secret))
    story, taken = followed(game, typed, secret)
    tied = set()
    for chart in story.charts:
        for number, box in enumerate(chart.boxes):
            tied |= {line for spot in box.spots for line in spot.runs}
            said = [a.label for c, a in taken if c is chart and a.source == number]
            if box.shape == "decision" and said:
                assert said == python_said(code, trace, box.spots[0].runs[0]), box.lines
    lines = code.source.splitlines()
    ran = {
        lines[s.line - 1].strip()
        for s in lines_run(trace)
        if s.line not in tied and s.function not in INLINED
    }
    assert [line for line in ran if not re.match(LEFT_OUT, line)] == []
    return story.charts, {(chart.routine.title, a.source, a.label) for chart, a in taken}


@pytest.mark.parametrize("game", GAMES)
def test_pseudocode_follows_the_reference_along_every_arrow(game):
    seen = set()
    for typed, secret in GAMES[game]:
        charts, taken = check_game(game, typed, secret)
        seen |= taken
    missed = [
        (" ".join(chart.boxes[arrow.source].lines), arrow.label)
        for chart in charts
        for arrow in chart.arrows
        if (chart.routine.title, arrow.source, arrow.label) not in seen
    ]
    # No game can take this one: seven misses by halving always use up the 100 numbers.
    assert missed == [("No number is left?", "no")] * (game == "computer_guess")


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("    While the answer is neither", "    If the answer is neither"),
        ("        Count one more guess | guesses_used + 1\n", ""),
        ("            Finish | return\n", ""),
    ],
)
def test_wrong_pseudocode_is_noticed(monkeypatch, tmp_path, right, wrong):
    text = (games.PSEUDOCODE / "computer_guess.txt").read_text(encoding="utf-8")
    assert right in text
    (tmp_path / "computer_guess.txt").write_text(text.replace(right, wrong), encoding="utf-8")
    monkeypatch.setattr(games, "PSEUDOCODE", tmp_path)
    with pytest.raises((AssertionError, ValueError)):
        check_game("computer_guess", *GAMES["computer_guess"][0])


@pytest.mark.parametrize("game", [*GAMES, "door"])
def test_pseudocode_is_plain_words_and_draws_cleanly(game):
    listing = games.pseudocode(game)
    assert all(re.fullmatch(r"( *[A-Z][a-z0-9 ,:]+)?", line) for line in listing.lines)
    for chart in map(lay_out, listing.routines):
        assert faults(chart) == []
        assert crossings(chart) == 0
        assert not any(line.endswith("...") for box in chart.boxes for line in box.lines)


def test_variables_are_named_in_plain_words():
    story = games.story("computer_guess", game_of(["n", "h", "y"]), "")
    [scope] = scopes(story, len(story.moments) - 1)
    assert {name: value for name, value, _ in scope.variables} == {
        "lowest possible": "1",
        "highest possible": "49",
        "the guess": "25",
        "guesses used": "2",
    }


def test_the_model_answers_in_solution_are_those_of_the_source():
    for path, text in games.model_answers().items():
        stored = path.read_text(encoding="utf-8")
        assert without_looks(stored) == without_looks(text), "run: python dev.py lessons refresh"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("To go:\n  Otherwise:\n    Stop\n", 'Line 2 .* no "If"'),
        ("To go:\n  Until done:\n    Work\n", 'Line 2 .* expected "While'),
        ("To go: | f\n  Work | absent\n", 'no further line with "absent"'),
    ],
)
def test_a_fault_in_pseudocode_names_its_line(text, cause):
    with pytest.raises(UserError, match=cause):
        read_pseudocode(text, "def f():\n    pass\n")
