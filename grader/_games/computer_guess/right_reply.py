"""Finding how a program is told that it is right, once its two directions are known."""

import re

from grader import Prober, offered_replies

from .dialogue import Reply, questions_in
from .english import AFFIRMS, COMPUTER_WINS, QUITS, YES
from .guess_screens import Habits, prompt_of, values_on
from .prompts import labels_as, labels_as_right, names

MOST_TURNS = 40


def reply_for_right(
    found: Prober, habits: Habits, high: Reply, low: Reply, declared: Reply = ()
) -> Reply:
    """Of the replies left over, the one that most looks like "you are right", if any does."""
    steps = {reply[: n + 1] for reply in (high, low) for n in range(len(reply))}
    turn = questions_in(high, low)
    in_play = {q.lines for q in found.questions_at(*steps, *turn)}
    prompts = {prompt_of(found.after(*question).text) for question in turn} - {""}

    # What a side question offers is no reply to this one.
    offers = found.question().prompt if found.opening.opening_replies else found.first
    options = [*filter(re.compile(r"[\w ]+|\W").fullmatch, offered_replies(offers))]
    spare = [e for e in options if not {(e,), (e.lower(),), (e.upper(),)} & steps]
    spare *= spare != options  # an option is left over only from a list that has a direction
    asks_which_way = any(YES.fullmatch(way[0]) for way in (high, low))

    def likeness(reply: Reply) -> tuple[bool, ...]:
        after, text = found.after(*reply), found.explanation(*reply[:-1])
        labelled = len(reply[-1]) == 1 and labels_as_right(reply[-1], text)  # "1 for yes"
        affirms = labelled or bool(AFFIRMS.fullmatch(reply[-1]))
        new = all(after != found.after(*step) for step in steps)
        asks_on = after.asked_at in in_play or (after.asked_at and prompt_of(after.text) in prompts)
        ends = new and not asks_on and not found.program.play(reply).crashed
        distinct = new and not found.like_nonsense(*reply)
        refusal = found.after(*reply[:-1], found.nonsense).text  # which may list the replies
        named = bool(reply[-1]) and names(reply[-1], f"{text}\n{refusal * distinct}")
        offered = not reply[1:] and names(reply[0], offers) and (affirms or [*reply] == spare)
        offered = offered and (new or not asks_which_way)
        wins = new and bool(COMPUTER_WINS.search(habits.news(after.text)))
        # One that the grader only guesses at must be seen to work, or `win` would pay for it.
        possible = reply not in steps and (ends or offered or (distinct and (named or wins)))
        quits = QUITS.fullmatch(reply[-1]) or (labels_as(QUITS, reply[-1], text) and not affirms)
        own_letter = (*reply[:-1], reply[-1].swapcase()) not in steps
        return (
            possible,
            not quits,
            own_letter,
            distinct and affirms,
            wins,
            distinct and named,
            ends,
            distinct or named,
            affirms,
            distinct,
        )

    for thorough in (False, True):
        ways = [w for q in turn for w in found.replies(*q, thorough=thorough)]
        if high[1:] == low[1:] != ():  # each reply is confirmed
            ways += [(*way, *high[1:]) for way in ways if not way[1:] and way not in steps]
        ways += [("",)] * (not found.like_nonsense(""))  # "Press Enter if I am right"
        if likeness(best := declared or max(ways, key=likeness))[0]:
            return declared or (best if (spelt := _as_offered(found, best)) in steps else spelt)
    return ()


def _as_offered(found: Prober, reply: Reply) -> Reply:
    """In the prompt's capitals, if those are taken too but fare otherwise."""
    *before, last = reply
    spelt = re.findall(rf"\b{re.escape(last)}\b", found.explanation(*before), re.I)
    if not spelt or last in spelt or found.like_nonsense(*before, spelt[-1]):
        return reply
    same = found.after(*before, spelt[-1]).text.lower() == found.after(*reply).text.lower()
    return reply if same else (*before, spelt[-1])


def keeps_a_number_open(found: Prober, habits: Habits, high: Reply, low: Reply) -> Reply:
    """Some only ask "Is it above 50?", so that one reply leaves 50 open, and name the last."""

    def names_last(number: float, once: Reply, then: Reply) -> bool:
        screens = found.program.play(once + then * MOST_TURNS).screens
        last = next((text for text in screens if prompt_of(text) != prompt_of(found.first)), "")
        return number in values_on(last)

    first = habits.guesses[()]
    for keeps, below in [(high, first), (low, first - 1)]:
        if names_last(below, high, low) and names_last(below + 1, low, high):
            return keeps
    return ()
