"""What nonsense must not do, beyond what the rules can see."""

from collections.abc import Sequence
from itertools import accumulate, chain, cycle, islice, pairwise
from operator import itemgetter

from grader import Game, Start, fail

from .dialogue import Reply, questions_in
from .discovery import Discovery
from .english import NO
from .guess_screens import prompt_of, values_on

NO_ANSWER = "The last entry is no answer, so it should be asked again"
GAME_ENDS = f"{NO_ANSWER}, but the game ends."


def expect_the_same_game_with_nonsense(found: Discovery) -> None:
    """The rules allow any guess in the range, and take a game's length as they find it.

    So they miss nonsense that changes a later guess, or uses up one of too many or too few tries.
    """
    high, low = found.dialogue[2:]
    for pattern in ([low, high], [low], [high]):
        turns = _usual_turns(found, [*islice(cycle(pattern), found.max_guesses - 1)])
        for question in questions_in(high, low) if turns else ():
            _expect_the_same_guesses(found, turns, question)


def _usual_turns(found: Discovery, path: Sequence[Reply]) -> Sequence[Reply]:
    """As much of the path as leaves a number open, and leads to an ordinary turn."""
    above, below = [0.0], [found.largest + 1.0]
    screens = [found.first, *found.screens_after([*accumulate(path)])]
    for turn, (reply, (before, after)) in enumerate(zip(path, pairwise(screens), strict=True)):
        (above if reply == found.dialogue.low else below).append(_guess(found, before) or 0)
        if not after or prompt_of(after) not in found.habits.usual or min(below) - max(above) < 2:
            return path[:turn]
    return path


def _guess(found: Discovery, screen: str | None) -> float | None:
    return found.habits.guess(screen or "", 1, found.largest)


def _with(detour: Reply, question: Reply, reply: Reply) -> Reply:
    at = len(question)
    return question + detour + reply[at:] if reply[:at] == question else reply


def _play(found: Discovery, turns: Sequence[Reply]) -> Game:
    return found.program.play([*chain(*turns)])


def _guesses(found: Discovery, turns: Sequence[Reply]) -> list[float | None]:
    return [_guess(found, screen) for screen in found.screens_after([*accumulate(turns)])]


def _expect_the_same_guesses(found: Discovery, turns: Sequence[Reply], question: Reply) -> None:
    """After nonsense it may ask again, or begin the turn again. What agrees longest counts."""
    usual, games = _guesses(found, turns), list[tuple[int, Game]]()
    for again in dict.fromkeys([(), question]):
        spoilt = [_with((found.nonsense, *again), question, reply) for reply in turns]
        pairs = zip(usual, _guesses(found, spoilt), strict=True)
        at = next((n for n, (old, new) in enumerate(pairs) if old not in (None, new)), None)
        if at is None:
            return
        games.append((at, _play(found, spoilt[: at + 1])))
    at, game = max(games, key=itemgetter(0))
    plain = _play(found, turns[: at + 1])
    is_drawn = found.starts[1:] and plain.used_chance
    comparable = not is_drawn or all(_draws_alike(plain, other) for n, other in games if n == at)
    if comparable and not (at < 2 and _meets_a_pause(found, game.typed)):
        now = _guess(found, game.screens[-1]) if game.waiting else None
        does = "The guessing stops" if now is None else f"It guesses {now}"
        fail(f"{does} here. Without each `{found.nonsense}`, it guesses {usual[at]}.", game)


def _meets_a_pause(found: Discovery, typed: Sequence[str]) -> bool:
    """One that only nonsense leads to has not been found yet, and soon swallows a reply."""
    return any(len(found.distinct_replies(*typed[:n])) == 1 for n in range(1, len(typed)))


def _draws_alike(plain: Game, spoilt: Game) -> bool:
    """One more draw, though it does no harm, changes every later guess."""
    usual, now = ([draw.value for draw in game.draws] for game in (plain, spoilt))
    return bool(now) and now == usual[: len(now)]


def expect_a_first_no_to_be_validated(found: Discovery) -> None:
    """A question that is asked only about the first guess was answered as a side question."""
    *earlier, last = found.dialogue.start or [""]
    if NO.fullmatch(last):
        game = found.program.starting(Start(opening=[*earlier, found.nonsense])).play([])
        if game.ended and found.habits.guesses[()] in values_on(game.screens[0]):
            fail(GAME_ENDS, game)
