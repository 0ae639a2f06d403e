"""Getting past the questions that are beside the game: a name, a menu, a pause, "play again?".

Wording cannot tell these from moves: "type a letter and press Enter" sounds like a pause. So this
is a search, by experiment. A judge plays a few games and says how well they fit the rules. If they
do not fit fully, a question that is not known to take moves is given each likely reply, and the
games are judged again. Replies are kept if the games then fit better.

The search goes best first. In a chain of questions the fit improves only with the last answer, so
it also favours questions that are deaf to moves (`doubts.py`). In a faulty program the fit may not
improve at all, or only by chance. So it leans towards answering a deaf question, and away from
answering any other. While it makes no progress, it turns to early and little-tried questions.

A question is known by the lines that ask it, so its reply is given wherever it comes up. One
"reply" is to call the game over, which deals with whatever follows the ending.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from grader._play.doubts import Doubt, doubts_in, other_choices, ways_past
from grader._play.game import Game, Question
from grader._play.program import Program
from grader._play.replies import words
from grader._play.verdicts import Verdict
from grader._run.protocol import Place
from grader._run.screens import wording

Suggest = Callable[[Game, int], Sequence[str]]  # replies to a game's n-th question
MOST_TRIALS = 60  # sets of answers that are judged
MOST_STOPPED = 500  # games that run into a limit, each of which costs as much as ten others
PATIENCE = 12  # trials since the best so far, after which unlikely questions are left
DEAF_BONUS = 0.2  # in the order of the search, for each deaf question that is answered
# The rest are amounts of fit.
LEAST_GAIN = 0.03  # for which a question that may take moves is answered
MOST_LOSS = 0.09  # with which a question whose answer is never read is answered all the same
TOLERANCE = 0.05  # which another answer may lose, before any move is taken, and still be built on
TIE = 1e-9


class Fit(NamedTuple):
    score: float  # 1 if nothing could be better
    games: Sequence[Game]  # where to look for side questions
    moves: Sequence[Question] = ()  # those that were seen to take a move
    suspects: Sequence[Question] = ()  # if there are any, no other question is tried
    right: Sequence[Game] = ()  # those that kept to the rules to their end


class _Trial(NamedTuple):
    view: Program
    fit: Fit
    leaning: float = 0  # towards its answers, whatever the fit
    doubtful: bool = False  # it answers a question that may take moves
    depth: int = 0  # how many questions it answers

    def merit(self) -> tuple[bool, float]:
        return self.fit.score >= 1, self.fit.score + self.leaning

    def staleness(self, visits: Counter[Place]) -> int:
        """Least for the replies to a first question, and then for a question seldom tried."""
        tried = sum(visits[question._place] for question in self.fit.suspects[:1])
        return 0 if self.depth == 1 else 1 + tried


class _Proof:
    """What right games have shown. An answer against it may fit better, by hiding a fault."""

    def __init__(self) -> None:
        self.moves: set[Place] = set()
        self.mid_game: set[Place] = set()  # side questions after which the game went on

    def learn(self, view: Program, fit: Fit) -> None:
        asked = {question._place for game in fit.right for question in game.questions}
        new = [question for question in fit.moves if question._place in asked - self.moves]
        # An answer that repeats the last entry makes any question seem to take it.
        if new and fit.score < 1 and None not in view._options.answers.values():
            doubts = doubts_in(view, [*fit.right, *fit.games], new)
            self.moves |= {doubt.question._place for doubt in doubts if not doubt.deaf}
        self.mid_game.update(place for game in fit.right for place in game._answered_mid_game())

    def allows(self, trial: _Trial) -> bool:
        """A game may be called over at its first question, which then begins another."""
        lines = {place[1:] for place in self.moves}
        return not any(
            place in self.moves | self.mid_game if answer is False else place[1:] in lines
            for place, answer in trial.view._options.answers.items()
        )


def answer_side_questions(
    program: Program, judge: Callable[[Program], Fit], replies: Suggest = lambda game, number: ()
) -> Program:
    """The view of `program` that `judge` finds to fit best. `replies` are tried first."""
    best = _search(program, judge, replies, only_deaf=False)
    # A menu's options look alike to the search if the choice shows only after further questions.
    for view in other_choices(best.view) if best.depth > 1 and not best.fit.moves else ():
        if (other := _search(view, judge, replies, only_deaf=False)).fit.moves:
            return other.view
    return best.view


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
    return _search(unanswered(program), fit, lambda game, n: (), only_deaf=True).fit.score == 1


def unanswered(program: Program) -> Program:
    view = program._view(answers={})
    view._moves = frozenset()
    return view


def _search(
    program: Program, judge: Callable[[Program], Fit], replies: Suggest, *, only_deaf: bool
) -> _Trial:
    best, proof, tried = _Trial(program, judge(program)), _Proof(), set[object]()
    trials, waiting = [best], [(0.0, 0, best, _worth_answering(best))]
    held_back: defaultdict[int, list[Any]] = defaultdict(list)  # until their parent is done with
    visits, runner = Counter[Place](), program._runner
    most_stopped = runner.games_stopped + MOST_STOPPED
    while best.fit.score < 1 and waiting and program._grading.finds_side_questions:
        if len(trials) > MOST_TRIALS or runner.games_stopped > most_stopped:
            break
        # One branch, such as a menu's other game, must not use up all the trials.
        stalled = len(trials) > trials.index(best) + PATIENCE
        waiting.sort(key=lambda each: (stalled * each[2].staleness(visits), *each[:2]))
        rank, number, parent, doubts = waiting[0]
        doubt = next(doubts, None) if proof.allows(parent) or not number else None
        if doubt is None or (only_deaf and not doubt.deaf):
            waiting = [*waiting[1:], *held_back.pop(number, ())]
            continue
        # A doubtful answer can itself make one of the game's own questions deaf.
        deaf = doubt.deaf and not (doubt.inside and parent.doubtful)
        likely = deaf or (doubt.question.opening and not doubt.inside)
        if stalled and not likely:
            continue
        proof.learn(parent.view, parent.fit)
        visits[doubt.question._place] += 1
        for view in ways_past(parent.view, doubt, replies(doubt.game, doubt.number)):
            answers = frozenset(view._options.answers.items())
            if answers in tried or best.fit.score >= 1:
                continue
            tried.add(answers)
            trials.append(trial := _one_more(parent, doubt, view, judge(view)))
            proof.learn(view, trial.fit)
            best = max([trials[0], *filter(proof.allows, trials)], key=_Trial.merit)
            gain = trial.fit.score - parent.fit.score
            bonus = DEAF_BONUS * (view._options.answers[doubt.question._place] is not False)
            onward = len(trials), trial, _worth_answering(trial)
            if doubt.deaf:
                waiting.append((rank - gain - bonus, *onward))
            elif gain > -TOLERANCE * (doubt.question.opening or not parent.fit.moves):
                held_back[number].append((rank - gain - TOLERANCE * likely, *onward))
    best = _without_needless_answers(best, judge)
    best.view._moves |= {question._place for question in best.fit.moves}
    return best


def _without_needless_answers(best: _Trial, judge: Callable[[Program], Fit]) -> _Trial:
    """A reply that was tried on the way, such as a yes to "play again?", may change the game."""
    for place, reply in best.view._options.answers.items() if best.depth > 1 else ():
        answers = best.view._options.answers
        if best.fit.score >= 1 and reply and (False, *place[1:]) not in answers:
            view = best.view._view(answers={p: a for p, a in answers.items() if p != place})
            best = _Trial(view, fit) if (fit := judge(view)).score >= 1 else best
    return best


def _worth_answering(trial: _Trial) -> Iterator[Doubt]:
    """The surest first. A deaf question may have seemed to take a move, but only by chance."""
    moves = {question._place for question in trial.fit.moves}
    prompts = {wording(question.prompt) for question in trial.fit.moves}
    replies = {*map(str.lower, trial.view._options.spelling.values())} - {"y", "n", "yes", "no"}
    doubts = doubts_in(trial.view, trial.fit.games, trial.fit.suspects)
    for doubt in sorted(doubts, key=lambda doubt: (not doubt.unread, not doubt.deaf)):
        prompt, takes_moves = wording(doubt.question.prompt), doubt.question._place in moves
        # One of the game's own may be deaf too: it copies a move's prompt, or names the replies.
        telling = "#" in prompt or (doubt.deaf and " " in prompt)
        copies = not takes_moves and prompt in prompts and telling
        names = doubt.deaf and len(replies.intersection(words(prompt))) > 1
        if (doubt.deaf or not takes_moves) and not (names or copies):
            yield doubt


def _one_more(parent: _Trial, doubt: Doubt, view: Program, fit: Fit) -> _Trial:
    """The trial that also answers `doubt`."""
    before_the_game = doubt.question.opening and (doubt.outside or doubt.asks_a_name)
    # The first question of a function that the handout asks for is seldom beside the game.
    expected = doubt.question.opening and doubt.inside
    harmless = doubt.unread or (doubt.deaf and (before_the_game or (fit.moves and not expected)))
    if not harmless:
        in_a_chain = doubt.question.opening and parent.doubtful  # which is one doubt
        leaning = parent.leaning - LEAST_GAIN * (not in_a_chain)
    else:
        each_time = view._options.answers[(True, *doubt.question.lines)] is not False
        leaning = parent.leaning + (MOST_LOSS if doubt.unread and each_time else TIE)
    if (doubtful := parent.doubtful or not harmless) and not fit.moves:
        leaning = min(leaning, -LEAST_GAIN)  # a pause does not pay for a doubtful answer
    return _Trial(view, fit, leaning, doubtful, parent.depth + 1)
