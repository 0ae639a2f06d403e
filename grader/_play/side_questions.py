"""Getting past the questions that are beside the game: a name, a pause, "play again?"."""

import re
from collections.abc import Callable, Sequence

from grader._play.game import Game, Question
from grader._play.program import Program
from grader._play.replies import compared, ranked
from grader._run.protocol import Script, Site

PAUSE = re.compile(
    r"\b(press|hit|tap|push)\W+(the\W+)?(enter|return|any|a key)|\benter\W+(to|when|for)\b", re.I
)
AGAIN = re.compile(
    r"\b(play|go|try)\w*\b.*\b(again|another|more)\b.*(\?|\by)|\b(another|new) (game|round)|rematch"
    r"|\bplay again",
    re.I,
)
CHAT = re.compile(
    r"\bnames?\b|\bready\b|\by(es)?\s*(/|or)\s*no?\b|instructions|rules|\bwho\b", re.I
)
MOVE = re.compile(r"guess|letter|number|secret|word|phrase", re.I)
REPLIES = ["", "Sam", "y", "yes", "1", "n"]
MAX_CHAIN = 6


def focus(program: Program, samples: Sequence[Script], asker: Callable[[int], str]) -> Program:
    """A view of the program whose games hold only the moves.

    The samples are whole games, a win and a loss among them. `asker(n)` names the function that
    should ask for move n.
    """
    view = program._view()
    moves: dict[Site, int] = {}  # each site, and the last move that was asked there
    endings = []
    for script in samples:
        view, game = _learn(view, script, asker, moves)
        if game.waiting and len(game._questions) == len(script[0]) + 1 and _lets_go(view, game):
            endings.append((game._questions[-1], asker(len(script[0]))))
    closings = [
        question.site
        for question, function in endings
        if not moves.get(question.site) and view._functions.name(function) not in question.functions
    ]
    stuck, view = _stuck(view, samples[0], asker(0)), view._view()
    view._stuck = stuck
    view._closings = frozenset(prefix for site in closings for prefix in _prefixes(site))
    return view


def _lets_go(view: Program, game: Game) -> bool:
    """Whether any reply gets past the question that the game waits at."""
    if game._questions[-1].site == game._questions[-2].site:
        return True  # one more move, which is no closing question anyway
    likely = _likely(view, game)
    games = (
        view.play([*game.typed, reply], secret=game._secret) for reply in ["n", *likely, *REPLIES]
    )
    return any(
        not after.waiting or after._questions[-1].site != game._questions[-1].site
        for after in games
    )


def _likely(view: Program, game: Game) -> list[str]:
    return ranked(game.screens[-1], compared(view._nodes))[:8]


def _stuck(view: Program, script: Script, function: str) -> Game | None:
    """The attempt, if an opening question takes none of the replies that were tried."""
    game = view.play(script[0][:3], secret=script[1])
    if len(game._questions) < 4 or len(set(game.screens[1:])) > 1:
        return None
    question = game._questions[-1]
    return None if _is_move(view, question, function) or MOVE.search(question.prompt) else game


def _prefixes(site: Site) -> list[Site]:
    """When one function is called alone, the outer lines of a site are not there."""
    return [site[:length] for length in range(1, len(site) + 1)]


def _answering(view: Program, site: Site, reply: str | None) -> Program:
    return view._view(asides=view._options.asides | dict.fromkeys(_prefixes(site), reply))


def _learn(
    view: Program, script: Script, asker: Callable[[int], str], moves: dict[Site, int]
) -> tuple[Program, Game]:
    inputs, secret = script
    game = view.play(inputs, secret=secret)
    number = 0
    while number < len(game._questions) and len(view._options.asides) < 100:
        question = game._questions[number]
        better = None
        if question.site not in moves and not AGAIN.search(question.prompt):
            if _is_pause(question):
                better = _answering(view, question.site, "")
            elif number < len(inputs):
                better = _get_past(view, (inputs[:number], secret), asker(number), MAX_CHAIN)
        if better is not None:
            view, game = better, better.play(inputs, secret=secret)
            continue
        if number < len(inputs):
            if AGAIN.search(question.prompt) and question.site not in moves and number:
                asked = view._functions.name(asker(number)) in question.functions
                if not asked:  # the game ended early
                    break
            moves[question.site] = max(number, moves.get(question.site, 0))
        number += 1
    return view, game


def _is_pause(question: Question) -> bool:
    """ "Press Enter to go on" is one. "Type a letter and press Enter" is not."""
    found = PAUSE.search(question.prompt)
    before = question.prompt[: found.start()] if found else ""
    asks = MOVE.search(before) and re.search(r"\b(type|enter|input|and|then|or)\b|\?", before, re.I)
    return bool(found and not asks)


def _is_move(view: Program, question: Question, function: str) -> bool:
    chat = _is_pause(question) or (
        CHAT.search(question.prompt) and not MOVE.search(question.prompt)
    )
    asks = view._functions.name(function) in question.functions
    return not chat and (asks or not _asks_at_all(view, function))


def _asks_at_all(view: Program, function: str) -> bool:
    return view._functions.name(function) in view._options.stand_ins or (
        function in view._functions.spelling and not view._functions.unfinished(function)
    )


def _get_past(view: Program, script: Script, function: str, chain: int) -> Program | None:
    """A view that answers the question waiting after `script`, if that leads to the next move."""
    inputs, secret = script
    game = view.play(inputs, secret=secret)
    if not chain or not game.waiting or _is_move(view, game._questions[-1], function):
        return None
    if AGAIN.search(game._questions[-1].prompt):
        return None
    onward: dict[Site, Program] = {}
    likely = _likely(view, game)
    for reply in dict.fromkeys([*REPLIES, *likely, None]):  # None types the last move again
        trial = _answering(view, game._questions[-1].site, reply)
        after = trial.play(inputs, secret=secret)
        restarted = (
            inputs
            and after._draws != game._draws
            and any(draw.value == secret for draw in after._draws[len(game._draws) :])
        )
        if after.waiting and not restarted:
            if _is_move(trial, after._questions[-1], function):
                return trial
            onward.setdefault(after._questions[-1].site, trial)
    trials = (_get_past(trial, script, function, chain - 1) for trial in list(onward.values())[:2])
    return next(filter(None, trials), None)
