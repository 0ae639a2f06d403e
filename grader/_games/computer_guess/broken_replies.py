"""For a program in which no two replies move the guess down and up: which are meant to, if any?"""

from itertools import permutations

from grader import fail

from .dialogue import Reply
from .discovery import Discovery
from .english import COMPUTER_WINS
from .prompts import meaning, names


def expect_some_reply_to_work(found: Discovery) -> None:
    if {*found.opening.opening_replies} - {"", "Sam", "y", "yes"}:
        return  # the grader's own replies may be what has spoilt the game
    ways = [way for way in found.replies()[:4] if names(way[0], found.first)]
    game = found.program.play(ways[0] if ways else [found.nonsense])
    for call in filter(found.program.uses, game.calls):
        if call.asked and call.finished and call.callers and call.returned is None:
            message = f"`{call.function}` returns nothing, so line {call.line} gets no answer."
            hint = "A function gives None when it ends without `return`."
            fail(message, game, at=0, hint=hint, line=call.line, stops_all=True)
    if all(found.program.play(way).crashed for way in found.replies(thorough=True)):
        game.expect_no_crash()
    # Replies with one initial, such as `y` and `Yes`, may rightly fare alike.
    others = [way for way in ways if way[0][:1].lower() != ways[0][0][:1].lower()]
    if others and found.after(*ways[0]) == found.after(*others[0]):
        if not game.waiting or COMPUTER_WINS.search(game.screens[-1]):
            fail("The game ends at the first reply, whichever it is.", game, stops_all=True)
        asks_on = found.after(*ways[0]) == found.after(*ways[0], found.nonsense)
        if asks_on and found.like_nonsense(*ways[0]):
            message = f"The program keeps asking, even when it gets `{ways[0][0]}`."
            hint = "Can the condition that asks again ever be false? Look at `and` and `or`."
            fail(message, game, hint=hint, line=game.line, stops_all=True)


def _is_ignored(found: Discovery, way: Reply) -> bool:
    """It brings the very guess that nonsense does."""
    return found.like_nonsense(*way) and found.brings_a_number(way) and found.asks_the_same(way, ())


def _pairs(ways: list[Reply], sure: set[Reply]) -> list[tuple[Reply, Reply]]:
    """First those of replies that are `sure` to be meant for this question."""
    return sorted(permutations(ways, 2), key=lambda pair: -len(sure.intersection(pair)))


def by_wording(found: Discovery) -> None:
    ways = [w for w in found.distinct_replies() if found.after(*w).asked_at]
    onward = [w for w in ways if not found.brings_a_number(w) and not found.asks_the_same(w, ())]
    compared = {str(value) for value, _ in found.comparisons()}
    for before in [(), *onward]:
        text = found.explanation(*before)
        named = [way for way in found.replies(*before)[:8] if names(way[-1], text)]
        named = [way for way in named if way[-1] in compared or way[-1] != "0"]  # "from 0 to 100"
        going = [w for w in named if found.after(*w).asked_at or found.program.play(w).crashed]
        sure = {w for w in named if w[-1] in compared and names(w[-1], found.after(*before).text)}
        for high, low in [*_pairs(going, sure), *_pairs(named, sure)]:
            reading = meaning(high[-1], low[-1], text)
            if reading and high[-1].lower() != low[-1].lower():
                found.learn(high, low)
                one_works = any(found.confirm(high, low)) and reading.plain
                if reading.too_high and (one_works or {high, low} <= {*going}):
                    return found.adopt(high, low)
        # In any language: the code tests for just two of the prompt's replies.
        tested = [way for way in going if way[-1] in compared]
        for high, low in permutations(tested, 2) if len(tested) == 2 else ():
            found.learn(high, low)
            if any(found.confirm(high, low)) or all(_is_ignored(found, way) for way in tested):
                return found.adopt(high, low)
