"""From a failed check to the three lines where its fault most likely lies.

The failing game is traced, which ranks the lines (`ranking.py`). Then small edits of the likeliest
are tried (`edits.py`): first all on the failing game, in one batch, and then those that change it
against the check itself. A line on which an edit mends the check goes to the top. The student is
shown the line and its values, and never the edit.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from grader._data.results import Suspect
from grader._data.settings import Limits
from grader._grade.suspects.classics import classic_in
from grader._grade.suspects.edits import FIRST, STEP, Edit, edits_of, switched
from grader._grade.suspects.ranking import Turns, suspicion
from grader._grade.suspects.statements import Statement, statements_of
from grader._play.game import Game
from grader._play.program import Program, Retest
from grader._play.verdicts import Verdict
from grader._run.protocol import Outcome, RunnerError
from grader._run.runner import Runner

SHOWN = 3
MOST_EDITS, MOST_ON_A_LINE = 90, 10
MOST_GAMES = 220  # played to judge edits
EDIT_LIMITS = Limits(steps=4000, cpu_seconds=0.2)
# For each kind of edit: how likely it is to be the slip, and what to say if it mends the check.
KINDS = {
    "comparison": (0.5, "Try the comparison on line {} with the values in this game."),
    "number": (0.45, "A number on line {} seems to be one off."),
    "operator": (0.4, "Work out line {} by hand, with the values in this game."),
    "logic": (0.35, "Work out by hand when line {} gives true, and when it should."),
    "value": (0.35, "Is each value on line {} of the type, and in the place, that it should be?"),
    "once": (0.55, "Line {} asks again only once. What if the second entry is wrong too?"),
    "flow": (0.3, "What should happen straight after line {}?"),
    "indent": (0.25, "Look at the indentation of line {}: when should it run?"),
    "variable": (0.2, ""),
    "drop": (0.0, ""),
}


class Located(NamedTuple):
    suspects: list[Suspect]
    hint: str = ""  # which follows from what was seen
    is_classic: bool = False


class _Trace(NamedTuple):
    turns: Turns
    values: Mapping[int, dict[str, str]]


def locate(program: Program, verdict: Verdict, retest: Retest) -> Located:
    game, lines = verdict.game, program.source.split("\n")
    named = verdict.line if verdict.line and verdict.line <= len(lines) else None
    if verdict.code and named and lines[named - 1].strip() != verdict.code:
        return Located([])  # it lies in a helper module
    accident = game._accident if isinstance(game, Game) else None
    if not isinstance(game, Game) or (
        accident and game._outcome.end not in ("crashed", "steps", "output")
    ):
        return Located([Suspect(named, lines[named - 1].strip())] if named else [])
    game = game if verdict.at is None else game.up_to(verdict.at)
    statements = statements_of(program.tree)
    trace = _trace(game, statements)
    passing = [turn for other in retest.passing for turn in _trace(other, {}).turns]
    scores = suspicion(statements, trace.turns, passing, verdict.message)
    classics = {
        line: hint
        for line, values in trace.values.items()
        if (hint := classic_in(statements[line], values))
    }
    mends = _mending(program, game, retest, _edits(statements, scores))
    for line, (score, edit) in mends.items():
        scores[line] = scores.get(line, 0) + 0.2 + (4 + KINDS[edit.kind][0]) * score**4
    mended = [line for line, (score, _) in mends.items() if score == 1]
    for line in classics:
        involved = line in mends or any(line in turn for turn in trace.turns[-2:]) or not mended
        scores[line] = scores.get(line, 0) + 6 * involved
    if named:
        scores[named] = scores.get(named, 0) + (10 if game.crashed or game.ended else 0.3)
    top = sorted(scores, key=lambda line: (-scores[line], line))[:SHOWN]
    suspects = [Suspect(n, lines[n - 1].strip(), trace.values.get(n, {})) for n in top]
    for line in top:
        if line in classics:
            return Located(suspects, f"Line {line}: {classics[line]}", is_classic=True)
    whole = [line for line in top if line in mended]
    return Located(suspects, KINDS[mends[whole[0]][1].kind][1].format(whole[0]) if whole else "")


def _trace(game: Game, statements: Mapping[int, Statement]) -> _Trace:
    watch = {line: statement.reads for line, statement in statements.items()}
    outcome = game._again(record="lines", watch=watch)
    answers, turns = outcome.extra.side_answers, [list[int]() for _ in game.screens]
    for line, asked in outcome.extra.lines:
        turn = asked - sum(number < asked for number in answers)
        turns[max(min(turn, len(turns) - 1), 0)].append(line)
    values = {line: found for line, found in outcome.extra.values.items() if line in statements}
    return _Trace(turns, values)


def _edits(statements: Mapping[int, Statement], scores: Mapping[int, float]) -> list[Edit]:
    """The likeliest edits, of the likeliest lines."""
    rated: list[tuple[float, Edit]] = []
    for line, score in scores.items():
        edits = sorted(edits_of(statements[line].node, statements[line].where), key=_rarity)
        drops = [edit for edit in edits if edit.kind == "drop"]
        chosen = [edit for edit in edits if edit.kind != "drop"][:MOST_ON_A_LINE] + drops
        rated += [(score + KINDS[edit.kind][0] - n / 40, edit) for n, edit in enumerate(chosen)]
    return [edit for _, edit in sorted(rated, key=lambda pair: -pair[0])[:MOST_EDITS]]


def _rarity(edit: Edit) -> float:
    return -KINDS[edit.kind][0]


def _mending(
    program: Program, game: Game, retest: Retest, edits: Sequence[Edit]
) -> dict[int, tuple[float, Edit]]:
    """For each line, the edit that does most to mend the check, and how much: up to 1."""
    best: dict[int, tuple[float, Edit]] = {}
    tree = switched(program.tree, edits)
    with suppress(SyntaxError, RunnerError), game._runner.edited(tree, EDIT_LIMITS) as runner:
        useless = [_look(game._outcome)]
        for number, outcome in _outcomes(runner, game, len(edits)):
            edit, look = edits[number - 1], _look(outcome)
            so_far = best.get(edit.statement.lineno, (0,))[0]
            if outcome.end not in ("finished", "exited", "waiting") or look in useless:
                continue
            if so_far < 1 and runner.games_played < len(edits) + MOST_GAMES:
                score = retest.score(_edited(retest.program, runner, number))
                useless += [look] * (not score and retest.goes_by_one_game)
                if score > so_far:
                    best[edit.statement.lineno] = score, edit
    return best


def _look(outcome: Outcome) -> object:
    extra = outcome.extra
    return outcome.screens, outcome.end in ("finished", "exited"), extra.returned, extra.arguments


def _outcomes(runner: Runner, game: Game, count: int) -> list[tuple[int, Outcome]]:
    """The failing game with each edit in turn."""
    outcomes: list[Outcome] = []
    while len(outcomes) < count and not (outcomes and outcomes[-1].end == "slow"):
        constants = game._options.constants | {FIRST: len(outcomes) + 1, STEP: 1}
        options = replace(game._options, constants=constants, sites=False)
        outcomes += runner.play([(game.typed, game._given)] * (count - len(outcomes)), options)
    return list(enumerate(outcomes, 1))


def _edited(program: Program, runner: Runner, number: int) -> Program:
    view = program.with_constants(**{FIRST: number, STEP: 0})
    view._runner = runner
    return view
