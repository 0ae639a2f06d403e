"""What to answer before the first guess: a name, a menu, the limits.

The engine tries replies to such side questions. Each set is judged here, by how surely experiment
then finds the handout's game.
"""

import re
from collections.abc import Sequence

import grader
from grader import Fit, Game, Program

from .dialogue import Dialogue, Reply, questions_in
from .discovery import SEEDS, Discovery
from .english import YES
from .guess_screens import prompt_of
from .prompts import names

MOST_RESEEDINGS = 28  # in one search, of all the answers to side questions that it tries
LONGEST_OPENING = 8  # more replies are no progress: another game is being played
# Of replies that fare alike at an opening question, the first is kept. Only a later question may
# show that another was wanted, so the search is then made again in another order.
Order = Sequence[str]
LOWEST, HIGHEST = "the lowest number", "the highest number"
USUAL = ("", "y", "yes", LOWEST, HIGHEST)
HIGHEST_FIRST = ("", "y", "yes", HIGHEST, LOWEST)
LIMITS_FIRST = (LOWEST, HIGHEST, "", "y", "yes")


def _could_be_chance(found: Discovery) -> bool:
    """Whether a direction is a detour, or fares as nonsense does and is in no prompt."""
    _, _, high, low = found.dialogue
    strays = (way for way in (high, low) if not names(way[-1], found.explanation(*way[:-1])))
    return len(high) != len(low) or any(found.like_nonsense(*way) for way in strays)


def is_by_chance(found: Discovery) -> bool:
    """Whether an odd dialogue rests on drawn guesses that stray from the open range."""
    return bool(found.starts[1:]) and _could_be_chance(found) and found.habits.share_in_range() < 1


def _may_gain_by_another_seed(found: Discovery) -> bool:
    if found.ends:  # its first guess is not drawn
        return False
    if found.dialogue.high:
        return min(_evidence(found)) < 1
    tops = [draw.high for draw in found.opening.draws]  # a small range is another level or game
    return not tops or max(tops) >= found.largest / 2


def _evidence(found: Discovery) -> tuple[float, ...]:
    """What there is to go on, the weightiest first. Each part is 1 at best."""
    if found.dialogue.high:
        return True, not _could_be_chance(found), found.habits.share_in_range()
    return False, bool(found.ways), found.shows_a_guess


def fit_of(found: Discovery) -> Fit:
    """How surely the side questions have been answered as for the handout's game."""
    if found.dialogue.high:
        shares = [guess / found.largest for guess in found.habits.guesses.values()]
        reach = (min(shares) < 0.065) + (0.9 < max(shares) < 1.1)
        if found.starts[1:] and _has_the_handouts_range(found):
            reach = 2  # how far drawn guesses reach is chance
        last = [found.lines[path] for path in found.habits.last_turns if found.yes_and_no]
        turn = questions_in(*found.dialogue[1:])
        moves = found.questions_at(*turn, *(found.dialogue.high + q for q in turn), *last)
        # A menu that is answered whenever it comes up runs one game into the next.
        start, right, _, _ = found.dialogue
        runs_on = start and right and found.after(*right).asked_at == found.after().asked_at
        return Fit((0.6, 0.8, 1)[reach] - 0.05 * bool(runs_on), [], moves)
    ways = found.distinct_replies()[:4] * found.shows_a_guess
    asking = [way for way in ways if found.after(*way).asked_at]
    ways += [way for question in asking for way in found.distinct_replies(*question)[:3]]
    pauses = [way for way in ways if found.may_be_a_pause(*way)]
    pauses += [way for way in ways if _may_confirm(found, way)]
    games = [found.program.play(way * 4) for way in [*pauses, *ways, (str(found.largest),)]]
    progress = (
        0.02 * min(len(found.opening.opening_replies), LONGEST_OPENING) * found.opening.waiting
    )
    suspects = [*found.opening.questions, *(found.question(*way) for way in pauses)]
    return Fit(0.3 if found.shows_a_guess else progress, games, suspects=suspects)


def _has_the_handouts_range(found: Discovery) -> bool:
    """It was given those limits, or draws its first guess between them, give or take one."""
    drawn = found.opening.draws[len(found.drawn) :][-1:]
    typed = sorted(filter(str.isdigit, found.dialogue.start)) == ["1", str(found.largest)]
    return typed or any(d.low in (0, 1) and abs(d.high - found.largest) <= 1 for d in drawn)


def _may_confirm(found: Discovery, way: Reply) -> bool:
    """A new question that takes a yes, as "Are you sure?" does."""
    text, asked_at = found.after(*way)
    return bool(asked_at and YES.search(prompt_of(text)) and not found.asks_the_same(way, ()))


def _numbers_asked_for(prompt: str, largest: int, max_guesses: int) -> list[str]:
    outside = bool(re.search(r"exclu|not inclu", prompt, re.I))
    signs = {
        "guesses|tries|attempts": max_guesses,
        r"\b(high|upper|max|large|big|top\b)": largest + outside,
        r"\b(low|min(?![de])|small|bottom)": 1 - outside,
        "^(?!.*(low|min|small|bottom|start|begin|first|from)).*(range|limit)": largest + outside,
    }
    return [str(number) for words, number in signs.items() if re.search(words, prompt, re.I)]


def search(
    program: Program, size: tuple[int, int], declared: Dialogue | None, order: Order = USUAL
) -> Discovery:
    tried: dict[Program, Discovery] = {}
    spare = iter(range(MOST_RESEEDINGS, 0, -1))
    worded: dict[Reply, list[str]] = {}  # after these replies, the numbers that a prompt asks for

    def judge(view: Program) -> Fit:
        # A first guess that is drawn near an end teaches too little, so other seeds are tried.
        for seed in range(2 * SEEDS):
            found = Discovery(tried[view].program.with_seed(seed) if seed else view, *size)
            if found.opening.waiting:
                found.by_experiment(declared)
            if not seed or _evidence(found) > _evidence(tried[view]):
                tried[view] = found
            if not (_may_gain_by_another_seed(found) and next(spare, 0)):
                break
        fit = fit_of(tried[view])
        return fit._replace(score=fit.score * trust(tried[view].opening.opening_replies))

    def trust(replies: Sequence[str]) -> float:
        """Other numbers than the prompts ask for, or limits back to front, can play well too."""
        numbers = [(n, worded.get((*replies[:at],))) for at, n in enumerate(replies) if n.isdigit()]
        if numbers[1:] and numbers[-1][1] == numbers[-2][1]:  # so one of them has been misread
            numbers[-2:] = [(number, []) for number, _ in numbers[-2:]]
        if any(wanted and number not in wanted for number, wanted in numbers):
            return 0.7
        return 0.9 if numbers[-2:] == [(str(size[0]), []), ("1", [])] else 1

    def suggest(game: Game, number: int) -> list[str]:
        if number:
            return []
        given, prompt, (largest, most) = game.opening_replies, game.questions[0].prompt, size
        likely = [*(declared.start[len(given) :][:1] if declared else ())]
        likely += ["Sam"] * bool(re.search(r"\bname\b", prompt, re.I))
        worded[(*given,)] = [*filter(str.isdigit, likely), *_numbers_asked_for(prompt, *size)]
        likely += worded[(*given,)]
        others = [str({LOWEST: 1, HIGHEST: largest}.get(entry, entry)) for entry in order]
        others = [entry for entry in others if not (entry.isdigit() and entry in given)]
        others += [*["1"] * (str(largest) not in given), str(most)]  # a menu may have taken a 1
        ranges = [f"1{joint}{largest}" for joint in (" ", "-", ",", ", ", " to ", "\n")]
        drawn = [str(draw.value) for draw in game.draws[:1] if not draw.turn]
        return [*likely, *others, *ranges, *drawn]

    return tried[grader.answer_side_questions(program, judge, suggest)]
