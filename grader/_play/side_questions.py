"""Getting past the questions that are beside the game: a name, a menu, a pause, "play again?".

Wording cannot tell these from moves: "type a letter and press Enter" sounds like a pause. So this
is a search, by experiment. A judge plays a few games and says how well they fit the rules. If they
do not fit fully, a question that is not known to take moves is given each likely reply, and the
games are judged again. Replies are kept only if the games then fit better. Wording only suggests
the replies, and their order.

The search goes best first. In a chain of questions the fit improves only with the last answer, so
it also favours questions that are deaf to moves: the game goes the same whichever is typed there.

A question is known by the lines that ask it, so its reply is given wherever it comes up. One
"reply" is to call the game over, which deals with whatever follows the ending.
"""

import heapq
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from grader._play.game import Game, Question
from grader._play.program import Program
from grader._play.verdicts import Verdict
from grader._run.protocol import Answer, Place

USUAL = ["", "Sam", "y", "yes", "1", "n", "no", "20"]
PAST_A_PAUSE = ["y", "", "yes"]  # a move may show its effect only after a pause, or a "sure?"
Suggest = Callable[[Game, int], Sequence[str]]  # replies to a game's n-th question
MAX_TRIALS = 60  # sets of answers that are judged
DEAF_BONUS = 0.2  # in the order of the search, for each deaf question that is answered
LEAST_GAIN = 0.03  # of fit, for which a question that is not deaf is answered
TOLERANCE = 0.05  # of fit, which another answer before the game may lose and still be built on
MOST_TRIES = 16  # entries, to see whether a question is deaf
MAX_OUTCOMES = 4  # different ones that are followed from one question
_OF_A_START = ("seed", "draws", "files")


class Fit(NamedTuple):
    score: float  # 1 if nothing could be better
    games: Sequence[Game]  # where to look for side questions
    moves: Sequence[Question] = ()  # those that were seen to take a move
    suspects: Sequence[Question] = ()  # if there are any, no other question is tried


class _Trial(NamedTuple):
    view: Program
    fit: Fit
    leaning: float = 0  # towards its answers, whatever the fit


def answer_side_questions(
    program: Program, judge: Callable[[Program], Fit], replies: Suggest = lambda game, number: ()
) -> Program:
    """The view of `program` that `judge` finds to fit best. `replies` are tried first."""
    return _search(program, judge, replies, False)


def _search(
    program: Program, judge: Callable[[Program], Fit], replies: Suggest, only_deaf: bool
) -> Program:
    best = first = _Trial(program, judge(program))
    order, tried = count(), set[object]()
    waiting = [(0.0, next(order), first, _questions(program, first.fit))]
    while best.fit.score < 1 and waiting and program._grading.finds_side_questions:
        rank, _, parent, questions = waiting[0]
        deaf, game, number = next(questions, (False, None, 0))
        if game is None or len(tried) >= MAX_TRIALS or (only_deaf and not deaf):
            heapq.heappop(waiting)
            continue
        question = game.questions[number]
        for view in _ways_past(parent.view, game, number, replies):
            answers = frozenset(view._options.answers.items())
            if answers in tried or best.fit.score >= 1:
                continue
            tried.add(answers)
            fit = judge(view)
            leaning = parent.leaning + _leaning(view, question, deaf, fit)
            if parent.leaning < 0 and not fit.moves:  # a pause does not pay for a doubtful answer
                leaning = min(leaning, parent.leaning)
            trial = _Trial(view, fit, leaning)
            best, gain = max(best, trial, key=_merit), fit.score - parent.fit.score
            if deaf or gain > -TOLERANCE * question.opening:
                goes_on = deaf and view._options.answers[question._place] is not False
                place = rank - gain - DEAF_BONUS * goes_on, next(order)
                heapq.heappush(waiting, (*place, trial, _questions(view, fit)))
    best.view._moves |= {question._place for question in best.fit.moves}
    return best.view


def _merit(trial: _Trial) -> tuple[bool, float]:
    return trial.fit.score >= 1, trial.fit.score + trial.leaning


def _leaning(view: Program, question: Question, deaf: bool, fit: Fit) -> float:
    """How much fit an answer may lose, or must gain. A fault can leave the fit to chance."""
    if _is_a_pause(view, question) and view._options.answers[(True, *question.lines)] is not False:
        return 3 * LEAST_GAIN
    # A fault can also make the game's own question deaf.
    before_it = question.opening and _wanted_functions(view).isdisjoint(question.functions)
    sure = fit.moves or before_it or _is_a_pause(view, question)
    return 1e-9 if deaf and sure else -LEAST_GAIN


def holds_past_pauses(program: Program, call: Game, judge: Callable[[Program], object]) -> bool:
    """Whether a check that failed in a function's `call` holds with its deaf questions answered.

    The search in whole games can miss a function's own pause, if a fault stops them early.
    """

    def fit(view: Program) -> Fit:
        try:
            judge(view)
        except Verdict as verdict:
            game = verdict.game
            return Fit(0, [game] if isinstance(game, Game) and game._options.function else [])
        return Fit(1, [])

    asked_at = {question.lines for question in call.questions}
    if len(asked_at) < 2 and not call._outcome.extra.side_answers:
        return False
    return fit(_search(unanswered(program), fit, lambda game, number: (), True)).score == 1


def unanswered(program: Program) -> Program:
    view = program._view(answers={})
    view._moves = frozenset()
    return view


def _questions(view: Program, fit: Fit) -> Iterator[tuple[bool, Game, int]]:
    """Those worth answering, the deaf ones first. A pause can seem to take a move, by chance."""
    moves = {question._place for question in fit.moves}
    found = [(each, each[1].questions[each[2]]) for each in questions_in_doubt(view, fit)]
    found.sort(key=lambda pair: (not _is_a_pause(view, pair[1]), not pair[0][0]))
    yield from (each for each, question in found if each[0] or question._place not in moves)


def _is_a_pause(view: Program, question: Question) -> bool:
    """The code never reads what is typed there."""
    return ("input", question.lines[0]) in view._dropped_calls()


def questions_in_doubt(view: Program, fit: Fit) -> Iterator[tuple[bool, Game, int]]:
    """Whether each is deaf, and a game in which it is the n-th."""
    seen, suspects = set(view._moves), {question._place for question in fit.suspects}
    entries = list(dict.fromkeys(entry for game in fit.games for entry in game._inputs))
    for game in fit.games:
        for number, question in enumerate(game.questions):
            suspect = not suspects or question._place in suspects
            if question.lines and suspect and question._place not in seen:
                seen.add(question._place)
                yield _is_deaf(view, game, number, entries), game, number


def _is_deaf(view: Program, game: Game, number: int, entries: Sequence[str]) -> bool:
    before, after = game._inputs[:number], [*PAST_A_PAUSE, *game._inputs[number + 1 :]]
    others = [entry for entry in entries if entry.strip()]
    spread = others[:: len(others) // MOST_TRIES + 1]
    tries = list(dict.fromkeys([*spread, *entries, "1", "2"]))[: max(3, len(spread))]
    lines = sorted(map(view._options.spelling.get, tries, tries), key=len, reverse=True)
    echo = re.compile("|".join(map(re.escape, lines)), re.I)
    games = (_again(view, game, [*before, one, *after]) for one in tries)
    looks = ((echo.sub("", "\0".join(g.screens)), repr((g.returned, g.arguments))) for g in games)
    first = next(looks)
    return all(look == first for look in looks)


def _ways_past(view: Program, game: Game, number: int, replies: Suggest) -> list[Program]:
    """A view for each different way in which replies get past a question, the furthest first."""
    question = game.questions[number]
    named = ["Sam"] if re.search(r"name|who\b", question.prompt, re.I) else []
    likely = view.likely_replies(game.screens[number])[:8]
    answers: list[Answer] = [*replies(game, number), *named, *USUAL, *likely]
    ways = _ways_to_answer(game, question, list(dict.fromkeys(answers)))
    wanted = _wanted_functions(view)  # if none of them asks, there may be no game at all
    may_be_the_only_one = wanted and wanted.isdisjoint(question.functions)
    found: dict[object, tuple[Program, Game]] = {}
    for way in ways:
        trial = view._view(answers=view._options.answers | way)
        after = _again(trial, game, game._inputs)
        refused = after._outcome.end == "prompts"
        if not refused and (after.typed or after.waiting or may_be_the_only_one):
            comes_once = question.opening and False in way.values()
            found.setdefault((_outline(after, answers), comes_once), (trial, after))
    if ways[1:] and all(v._options.answers[question._place] is False for v, _ in found.values()):
        return []  # a game is not over while its last question lets nobody go
    in_order = [*found.values()][:: -1 if _is_a_pause(view, question) and question.opening else 1]
    furthest = sorted(in_order, key=lambda way: (-len(way[1].screens), way[1].crashed))
    return [trial for trial, _ in furthest[: MAX_OUTCOMES * (1 + question.opening)]]


def _ways_to_answer(
    game: Game, question: Question, replies: Sequence[Answer]
) -> list[dict[Place, Answer]]:
    """A question is never answered at some turns and given a move at others."""
    place, later = question._place, (True, *question.lines)
    if question.opening:  # if it comes up again, a new game has begun, or it is each turn's pause
        return [{place: reply, later: then} for reply in replies for then in (False, reply)]
    if question.lines == game.questions[0].lines:
        return [{place: False}]
    return [{place: reply} for reply in (False, *replies, None)]


def _wanted_functions(view: Program) -> set[str]:
    return {f.name for f in view.functions.values() if f.exists and f._parameters is not None}


def _again(view: Program, game: Game, inputs: Sequence[str]) -> Game:
    function, given = game._options.function, game._options
    if any(getattr(view._options, name) != getattr(given, name) for name in _OF_A_START):
        view = view._view(**{name: getattr(given, name) for name in _OF_A_START})
    if function is None:
        return view.play(inputs, secret=game._given)
    return view._call(function, game._given, inputs)


def _outline(game: Game, replies: Sequence[Answer]) -> object:
    """What tells two courses of a game apart. An echo of the reply, as of a name, does not."""
    outcome = game._outcome
    numbers = frozenset(re.findall(r"\d+", " ".join(outcome.screens))).difference(replies)
    draws = tuple((draw.low, draw.high) for draw in game.draws)
    return outcome.end, len(outcome.screens), tuple(outcome.extra.sites), draws, numbers
