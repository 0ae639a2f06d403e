"""How well a program's games fit the rules: the judge by which side questions are found."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import Any

from grader._play.following import Follower, Step, follower_of, is_over, play_script, play_scripts
from grader._play.game import Game, Question
from grader._play.planning import probe_games
from grader._play.program import Program, remembered
from grader._play.rules import Rules, Script
from grader._play.side_questions import Fit, answer_side_questions
from grader._run.protocol import Place


def fitted(program: Program, rules: Rules[Any], more: Sequence[Script] = ()) -> Program:
    """The view of `program` whose games hold only the moves."""
    scripts = [*probe_games(rules), *more]

    def judge(view: Program) -> Fit:
        return _fit(view, rules, scripts)

    def find() -> Program:
        view = answer_side_questions(program, judge)
        # A trial call that was left in the file may have used up the game's planned draws.
        steered = play_script(view, [], scripts[0][1])._outcome.extra.steered
        if steered and (score := judge(view).score) < 1:
            again = answer_side_questions(program._view(redraws=True), judge)
            view = again if judge(again).score > score else view
        view._warm_up = list(scripts[0][0][:1])
        view._stuck = _stuck(view, rules, scripts)
        view._memo[(fitted, *scripts)] = view
        return view

    return remembered(program, (fitted, *scripts), find)


def fit_of(program: Program, rules: Rules[Any]) -> float:
    return _fit(program, rules, probe_games(rules)).score


def _fit(program: Program, rules: Rules[Any], scripts: Sequence[Script]) -> Fit:
    """The share of demands that are met. It counts on past a fault, to tell bad from worse."""
    games = list(play_scripts(program, scripts, questions=True))
    follower = follower_of(program, rules)
    shares, moves, doubtful = [], dict[Place, Question](), []
    failed_at: dict[Place, list[Script]] = {}  # a question, and the other moves that it might take
    doubted = set[Place]()  # an introduction that follows a first question can look like a turn
    for game, (entries, start) in zip(games, scripts, strict=True):
        steps = list(_steps(follower, game, start))
        met = [1 - len(step.unmet) / max(len(step.nodes[0].demands), 1) for step in steps]
        on_course = list(takewhile(lambda step: all(d.minor for d in step.unmet), steps))
        moves |= {q._place: q for q in _taking_moves(follower, game, on_course)}
        if len(on_course) < 2 <= len(steps):
            doubted.add(game.questions[0]._place)
        elif 0 < (at := len(on_course) - 1) < len(game.questions) and steps[at].nodes[0].goes_on:
            others = [each[0] for each in on_course[-1].nodes[0].moves.values()]
            failed_at[game.questions[at]._place] = [((*entries[:at], e), start) for e in others]
        ended = on_course and not on_course[-1].nodes[0].goes_on  # maybe sooner than planned
        shares.append(sum(met) / (len(met) if ended else len(entries) + 1))
        doubtful += [game] * (shares[-1] < 1)
    # Answering a question that does take moves would hide the fault which follows it.
    tries = [
        s for place in failed_at if place not in {*moves, *program._moves} for s in failed_at[place]
    ]
    for game, (_, start) in zip(play_scripts(program, tries, questions=True), tries, strict=True):
        steps = list(_steps(follower, game, start))
        moves |= {q._place: q for q in _taking_moves(follower, game, steps)}
    known = [question for place, question in moves.items() if place not in doubted]
    return Fit(sum(shares) / len(shares), doubtful, known)


def _taking_moves(follower: Follower, game: Game, steps: Sequence[Step]) -> Iterator[Question]:
    """The next screen is right and the one before would not be, so the entry was a move."""
    seen = set[Place]()
    turns = zip(pairwise(steps), game.questions, game._inputs, game.screens, strict=False)
    for (before, step), question, entry, screen in turns:
        if question._place in seen or step.unmet:
            continue
        if follower.step(before.nodes, entry, screen, False).unmet:
            seen.add(question._place)
            yield question


def _steps(follower: Follower, game: Game, start: Any) -> Iterator[Step]:
    screens = game.screens[: -1 if game.crashed else None]
    return follower.steps(screens, game._inputs, start, is_over(game))


def _stuck(program: Program, rules: Rules[Any], scripts: Sequence[Script]) -> Game | None:
    """The attempt, if an opening question refuses everything, and nothing like the game is seen."""
    if program._moves:
        return None
    follower, wanted = follower_of(program, rules), program.functions.values()
    game = max(play_scripts(program, scripts), key=lambda game: len(game.screens))
    questions = game.questions[1:]
    if len(questions) < 3 or len({(q.lines, q.prompt) for q in questions}) > 1:
        return None
    if any(f._parameters is not None and f.name in questions[0].functions for f in wanted):
        return None
    for script, played in zip(scripts, play_scripts(program, scripts), strict=True):
        for step in list(_steps(follower, played, script[1]))[1:]:
            if any(d not in step.unmet and follower.is_telling(d) for d in step.nodes[0].demands):
                return None
    return game.up_to(3)
