from pathlib import Path
from typing import NamedTuple
import grader
from grader import Start, ends, goes_on, never_says, says, rule_check


class S(NamedTuple):
    total: int
    deck: tuple
    what: str = "ask"
    dealer: int = 0


def st(*d):
    return Start([*d, 9, 8, 10, 7, 6, 10, 9, 8], among=range(1, 11))


class T(grader.Rules):
    starts = (st(10, 9, 10, 8), st(10, 7, 10, 7), st(5, 6, 10, 1, 10, 9), st(10, 5, 6, 10, 6), st(2, 3, 4, 5, 2, 10), st(10, 8, 4, 10, 3))
    charged_to = {"an invalid entry": "invalid", "a capital Y": "capitals", "a capital N": "capitals"}

    def begin(self, start):
        d = tuple(start.draws)
        return S(d[0] + d[1], d[2:])

    def moves(self, s):
        return ["y", "n", "Y", "N", "x", "", "7"] if s.what in ("ask", "refused") else []

    def kind(self, s, e):
        if e.strip().lower() in ("yes", "no"):
            return None
        return {"y": "taking a card", "n": "standing", "Y": "a capital Y", "N": "a capital N"}.get(e, "an invalid entry")

    def after(self, s, e):
        if e in ("y", "Y"):
            t = s.total + s.deck[0]
            return [S(t, s.deck[1:], "bust" if t > 21 else "ask")]
        if e in ("n", "N"):
            d = 0
            for c in s.deck:
                if d < 17:
                    d += c
            return [S(s.total, (), "stood", d)]
        return [s._replace(what="refused")]

    def shows(self, s):
        if s.what == "refused":
            yield says("invalid", "INVALID")
            yield goes_on("invalid")
        elif s.what == "ask":
            if s.total == 21:
                yield goes_on("bust")
            yield says("total", "Total:", s.total, minor=True)
            yield goes_on("total")
        elif s.what == "bust":
            yield says("bust", "BUST")
            yield ends("bust")
        else:
            yield says("dealer", "Dealer has", s.dealer)
            r = "YOU WIN" if s.dealer > 21 or s.total > s.dealer else "PUSH" if s.total == s.dealer else "YOU LOSE"
            yield says("result", r, minor=True)
            for o in ("YOU WIN", "PUSH", "YOU LOSE"):
                if o != r:
                    yield never_says("result", o)
            yield ends("result")


assignment = grader.Assignment("t21", title="Twenty-one", filename="t21.py", folder=Path(__file__).parent, rules=T(), checks=[
    rule_check("total", "The total is right.", points=20),
    rule_check("bust", "Over 21 ends the game.", points=15),
    rule_check("dealer", "The dealer draws to 17.", points=15),
    rule_check("result", "The right result ends the game.", points=20),
    rule_check("invalid", "Other answers are refused.", points=10),
    rule_check("capitals", "Y and N work.", points=10),
    grader.sample_games(points=10),
])
