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
from grader._run.protocol import Answer

USUAL = ["", "Sam", "y", "yes", "1", "n", "no", "20"]
Suggest = Callable[[Game, int], Sequence[str]]  # replies to a game's n-th question
MAX_TRIALS = 60  # sets of answers that are judged
DEAF_BONUS = 0.2  # in the order of the search, for each deaf question that is answered
TOLERANCE = 0.05  # of fit, which another answer before the game may lose and still be built on
MAX_OUTCOMES = 4  # different ones that are followed from one question
_OF_A_START = ("seed", "draws", "files")


class Fit(NamedTuple):
    score: float  # 1 if nothing could be better
    games: Sequence[Game]  # where to look for side questions
    moves: Sequence[Question] = ()  # those that were seen to take a move
    suspects: Sequence[Question] = ()  # if there are any, no other question is tried


def answer_side_questions(
    program: Program, judge: Callable[[Program], Fit], replies: Suggest = lambda game, number: ()
) -> Program:
    """The view of `program` that `judge` finds to fit best. `replies` are tried first."""
    best, best_fit = program, judge(program)
    order, tried = count(), set[object]()
    waiting = [(-best_fit.score, next(order), best_fit.score, _trials(program, best_fit, replies))]
    while best_fit.score < 1 and waiting and program._grading.finds_side_questions:
        rank, _, before, trials = waiting[0]
        view, deaf, opening = next(trials, (None, False, False))
        if view is None or len(tried) >= MAX_TRIALS:
            heapq.heappop(waiting)
        elif (answers := frozenset(view._options.answers.items())) not in tried:
            tried.add(answers)
            fit = judge(view)
            if (fit.score, -len(answers)) > (best_fit.score, -len(best._options.answers)):
                best, best_fit = view, fit
            if deaf or fit.score > before - TOLERANCE * opening:
                rank -= fit.score - before + DEAF_BONUS * deaf
                heapq.heappush(waiting, (rank, next(order), fit.score, _trials(view, fit, replies)))
    best._moves |= {question._place for question in best_fit.moves}
    return best


def _trials(view: Program, fit: Fit, replies: Suggest) -> Iterator[tuple[Program, bool, bool]]:
    """Each view with one more answer, and whether its question is deaf, and before the game."""
    seen, others = {question._place for question in fit.moves} | view._moves, []
    suspects = {question._place for question in fit.suspects}
    entries = list(dict.fromkeys(entry for game in fit.games for entry in game._inputs))
    for game in fit.games:
        for number, question in enumerate(game.questions):
            suspect = not suspects or question._place in suspects
            if question.lines and suspect and question._place not in seen:
                seen.add(question._place)
                if _is_deaf(view, game, number, entries):
                    ways = _ways_past(view, game, number, replies)
                    yield from ((way, True, question.opening) for way in ways)
                else:
                    others.append((game, number))
    for game, number in others:
        ways = _ways_past(view, game, number, replies)
        yield from ((way, False, game.questions[number].opening) for way in ways)


def _is_deaf(view: Program, game: Game, number: int, entries: Sequence[str]) -> bool:
    inputs = list(game._inputs)
    tries = list(dict.fromkeys([*inputs[number : number + 1], *entries, "1", "2"]))[:3]
    lines = sorted(map(view._options.spelling.get, tries, tries), key=len, reverse=True)
    echo = re.compile("|".join(map(re.escape, lines)), re.I)
    games = (_again(view, game, [*inputs[:number], one, *inputs[number + 1 :]]) for one in tries)
    return len({echo.sub("", "\0".join(after.screens)) for after in games}) == 1


def _ways_past(view: Program, game: Game, number: int, replies: Suggest) -> list[Program]:
    """A view for each different way in which replies get past a question, the furthest first."""
    question = game.questions[number]
    named = ["Sam"] if re.search(r"name|who\b", question.prompt, re.I) else []
    likely = view.likely_replies(game.screens[number])[:8]
    answers: list[Answer] = [*replies(game, number), *named, *USUAL, *likely]
    if not question.opening:
        answers = [False, *answers, None]
    found: dict[object, tuple[Program, Game]] = {}
    for answer in dict.fromkeys(answers):
        trial = view._view(answers=view._options.answers | {question._place: answer})
        after = _again(trial, game, game._inputs)
        refused = after._outcome.end == "prompts"
        if not refused and (after.typed or not after.ended):  # or the replies played it alone
            found.setdefault(_outline(after, answers), (trial, after))
    if all(trial._options.answers[question._place] is False for trial, _ in found.values()):
        return []  # a game is not over while its last question lets nobody go
    ways = sorted(found.values(), key=lambda way: (-len(way[1].screens), way[1].crashed))
    return [trial for trial, _ in ways[:MAX_OUTCOMES]]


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
