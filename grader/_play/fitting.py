"""How well a program's games fit the rules: the judge by which side questions are found."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise, takewhile
from statistics import fmean
from typing import Any

from grader._play.doubts import doubts_in
from grader._play.following import Follower, Step, follower_of, is_over, play_script, play_scripts
from grader._play.game import Game, Question
from grader._play.planning import probe_games
from grader._play.program import Program, remembered
from grader._play.rules import Rules, Script
from grader._play.side_questions import LEAST_GAIN, Fit, answer_side_questions, unanswered
from grader._run.protocol import Place


def fitted(program: Program, rules: Rules[Any], more: Sequence[Script] = ()) -> Program:
    """The view of `program` whose games hold only the moves."""
    scripts = [*probe_games(rules), *more]

    def judge(view: Program) -> Fit:
        return _fit(view, rules, scripts)

    def find() -> Program:
        view = answer_side_questions(program, judge)
        if program._options.answers and rules.fixed_dialogue and (score := judge(view).score) < 1:
            # They were found in other games, or with a fault that a stand-in now gets round.
            again = answer_side_questions(unanswered(program), judge)
            # The old answers may fit better only because they hide a fault.
            sound = judge(again).right or judge(again).score > score
            view = again if sound and again._options.answers != view._options.answers else view
        # A trial call that was left in the file may have used up the game's planned draws.
        steered = play_script(view, [], scripts[0][1])._outcome.extra.steered
        if steered and (score := judge(view).score) < 1:
            again = answer_side_questions(program._view(redraws=True), judge)
            view = again if judge(again).score > score else view
        view._warm_up = list(scripts[0][0][:1])
        view._stuck = _stuck(view, rules, scripts)
        view._memo[(fitted, rules, *scripts)] = view
        return view

    return remembered(program, (fitted, rules, *scripts), find)


def fit_of(program: Program, rules: Rules[Any]) -> float:
    return _fit(program, rules, probe_games(rules)).score


def _fit(program: Program, rules: Rules[Any], scripts: Sequence[Script]) -> Fit:
    """How far the games keep to the rules. What follows a fault is chance, and does not count."""
    games = list(play_scripts(program, scripts, questions=True))
    follower = follower_of(program, rules)
    courses = [
        _as_far_as_a_fault(_steps(follower, game, start))
        for game, (_, start) in zip(games, scripts, strict=True)
    ]
    shares = list(map(partial(_share, follower), games, courses))
    moves = _moves(program, follower, scripts, games, courses)
    right = [games[number] for number, share in enumerate(shares) if share == 1]
    for game in right:  # where no doubt is left
        moves += _taking_moves(follower, game, courses[games.index(game)])
    doubtful = [number for number, share in enumerate(shares) if share < 1]
    suspects = [q for n in doubtful for q in games[n].questions[: len(courses[n]) or 1]]
    fit = Fit(1, [*(games[n] for n in doubtful), *right], moves, suspects, right)
    if not doubtful:
        return fit
    # A pause that swallows an entry can look like a turn, and so put off a fault.
    deaf = {d.question._place for d in doubts_in(program, fit.games, suspects) if d.deaf}
    for number, (game, course) in enumerate(zip(games, courses, strict=True)):
        heard = len(list(takewhile(lambda q: q._place not in deaf, game.questions)))
        shares[number] = _share(follower, game, course[: heard + 1])
    # With no sign of the game, the fit is chance, and must not earn a question an answer.
    begins = any(_tells(follower, step) for step in courses[0][:1] if not step.unmet)
    return fit._replace(score=fmean(shares) * (1 if moves or begins else LEAST_GAIN))


def _is_fault(step: Step) -> bool:
    return not all(demand.minor for demand in step.unmet)


def _as_far_as_a_fault(steps: Iterable[Step]) -> list[Step]:
    course = []
    for step in steps:
        course.append(step)
        if _is_fault(step):
            break
    return course


def _share(follower: Follower, game: Game, course: Sequence[Step]) -> float:
    """1 for a game that is right to its end. Any other earns at most a half."""
    met, planned = sum(_evidence(follower, step) for step in course), len(game._inputs) + 1
    # It may end sooner than planned, by another outcome that the rules allow.
    whole = course and (len(course) == planned or not course[-1].nodes[0].goes_on)
    return met / len(course) if whole and not course[-1].unmet else met / planned / 2


def _moves(
    program: Program,
    follower: Follower,
    scripts: Sequence[Script],
    games: Sequence[Game],
    courses: Sequence[Sequence[Step]],
) -> list[Question]:
    """The questions that are seen to take a move."""
    moves: dict[Place, Question] = {}
    failed_at: dict[Place, list[Script]] = {}  # a question, and the other moves that it might take
    doubted = set[Place]()  # an introduction that follows a first question can look like a turn
    for (entries, start), game, course in zip(scripts, games, courses, strict=True):
        moves |= {q._place: q for q in _taking_moves(follower, game, course)}
        at = len(course) - 1 - any(map(_is_fault, course[-1:]))  # the last screen that is right
        if at < 1 and course[1:]:
            doubted.add(game.questions[0]._place)
        elif 0 < at < len(game.questions) and (node := course[at].nodes[0]).goes_on:
            others = [each[0] for each in node.moves.values()]
            failed_at[game.questions[at]._place] = [((*entries[:at], e), start) for e in others]
    # Answering a question that does take moves would hide the fault which follows it.
    tries = [
        s for place in failed_at if place not in {*moves, *program._moves} for s in failed_at[place]
    ]
    for game, (_, start) in zip(play_scripts(program, tries, questions=True), tries, strict=True):
        steps = list(_steps(follower, game, start))
        moves |= {q._place: q for q in _taking_moves(follower, game, steps)}
    return [question for place, question in moves.items() if place not in doubted]


def _tells(follower: Follower, step: Step) -> bool:
    return any(d not in step.unmet and follower.is_telling(d) for d in step.nodes[0].demands)


def _evidence(follower: Follower, step: Step) -> float:
    """Up to 1. A demand that an empty screen meets is met by a pause too, so it earns nothing."""
    if not step.unmet:
        return 1
    telling = list(filter(follower.is_telling, step.nodes[0].demands))
    return 0.9 * sum(demand not in step.unmet for demand in telling) / max(len(telling), 1)


def _taking_moves(follower: Follower, game: Game, steps: Sequence[Step]) -> Iterator[Question]:
    """The next screen fits better than the one before would, so the entry was a move."""
    seen = set[Place]()
    turns = zip(pairwise(steps), game.questions, game._inputs, game.screens, strict=False)
    for (before, step), question, entry, screen in turns:
        if question._place in seen or _is_fault(step) or not _tells(follower, step):
            continue
        if len(follower.step(before.nodes, entry, screen, False).unmet) > len(step.unmet):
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
        if any(_tells(follower, step) for step in list(_steps(follower, played, script[1]))[1:]):
            return None
    return game.up_to(3)
