import re
from pathlib import Path
import grader
from grader import Start, check, expect


def play(p, at, lines):
    return p.starting(Start(list(at), among=range(1, 5))).play(list(lines))


def number(words, text):
    m = re.findall(words + r"\s*(-?\d+)", text)
    return int(m[-1]) if m else None


@check("distance", points=20)
def distance(p):
    """The distance is right."""
    for at in [(2, 3), (4, 1), (1, 4)]:
        for r, c in [(1, 1), (4, 4), (3, 2)]:
            g = play(p, at, f"{r}{c}")
            d = abs(r - at[0]) + abs(c - at[1])
            expect(number("Distance:", g.screen(2)) == d, f"The distance is {d}.", g)


@check("found", points=20)
def found(p):
    """Finding it ends the game, with the count."""
    for lines in ["23", "1123", "114423"]:
        g = play(p, (2, 3), lines)
        n = len(lines) // 2
        expect(number("FOUND in", g.screen(2 * n)) == n, f"Say FOUND in {n}.", g)
        expect(g.ended, "The game should end.", g)


@check("limit", points=20)
def limit(p):
    """Five misses end the game."""
    g = play(p, (2, 3), "1112131421")
    expect("GAME OVER" not in g.screen(8), "Too early.", g, at=8)
    expect("GAME OVER" in g.screen(10), "Say GAME OVER.", g)
    expect(g.ended, "The game should end.", g)


@check("bad-row", points=10)
def bad_row(p):
    """A bad row is refused."""
    for bad in ["5", "0", "x", ""]:
        g = play(p, (2, 3), [bad, "2", "3"])
        expect("INVALID" in g.screen(1), "Say INVALID.", g, at=1)
        expect("FOUND" in g.screen(3), "Ask for the row again.", g)


@check("bad-column", points=10)
def bad_column(p):
    """A bad column is refused."""
    for bad in ["5", "0", "x", ""]:
        g = play(p, (2, 3), ["2", bad, "3"])
        expect("INVALID" in g.screen(2), "Say INVALID.", g, at=2)
        expect("FOUND" in g.screen(3), "Ask for the column again.", g)


@check("already", points=10)
def already(p):
    """A repeat is free."""
    g = play(p, (2, 3), "1111")
    expect("ALREADY" in g.screen(4), "Say ALREADY.", g)
    g = play(p, (2, 3), "111111111123")
    expect("FOUND" in g.screen(12), "A repeat should cost no dig.", g)


assignment = grader.Assignment("dig", title="Dig", filename="dig.py", folder=Path(__file__).parent, checks=[
    distance, found, limit, bad_row, bad_column, already,
    grader.sample_games(points=10, words=["Distance:", "FOUND in", "GAME OVER", "INVALID", "ALREADY"]),
])
