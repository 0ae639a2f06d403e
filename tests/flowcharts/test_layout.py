"""Whatever the program, its chart can be read and leads where the program does."""

import contextlib
from itertools import count
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader._data.errors import UserError
from grader._grade.source.program_file import read_code
from grader._show.flowcharts.layout import lay_out
from grader._show.flowcharts.python import read_python
from tests.flowcharts.geometry import crossings, faults

ROOT = Path(__file__).parents[2]


def write_block(choose, numbers, depth, in_loop, in_try=False):
    """Lines of a random program. Each step has a number, which it notes when it runs."""
    kinds = ["do", "do", "return"] + ["break", "continue"] * in_loop + ["raise"] * 2 * in_try
    kinds += ["if", "if", "if else", "while", "while else", "forever", "try", "guard"] * (depth < 3)
    lines = []
    for _ in range(choose([1, 2, 3])):
        kind, number = choose(kinds), f"{next(numbers)}, '{'w' * choose([0, 9, 30])}'"

        def inner(looping=in_loop, trying=in_try):
            block = write_block(choose, numbers, depth + 1, looping, trying)
            return ["    " + line for line in block]

        match kind.split()[0]:
            case "do":
                lines += [f"do({number})"]
            case "return":
                lines += [f"return do({number})"]
            case "if":
                lines += [f"if ask({number}):", *inner()]
            case "while":
                lines += [f"while ask({number}):", *inner(True)]
            case "forever":
                lines += ["while True:", f"    do({number})", *inner(True)]
            case "try":
                lines += ["try:", f"    risk({number})", "except KeyError:", *inner()]
            case "guard":
                lines += ["try:", f"    do({number})", *inner(trying=True)]
                lines += ["except ValueError:", *inner()]
            case "raise":
                lines += [f"raise ValueError(do({number}))"]
            case jump:
                lines += [jump]
        if kind.endswith("else"):
            lines += ["else:", *inner()]
    return lines


class Enough(Exception):
    pass


def real_path(source, seed):
    """(step, the label of the way that it went on) for each step that Python runs."""
    path, chance = [], Random(seed)

    def note(number, *labels):
        if len(path) > 60:
            raise Enough
        path.append((number, chance.choice(labels)))
        return path[-1][1]

    def risk(number, _):
        if note(number, "", "KeyError"):
            raise KeyError

    names = {
        "do": lambda number, _: note(number, ""),
        "ask": lambda number, _: note(number, "yes", "no") == "yes",
        "risk": risk,
    }
    exec(source, names)
    with contextlib.suppress(Enough):
        names["f"]()
        return path, True
    return path, False


def past_any_try(chart, ways, box):
    return ways[box, ""] if chart.boxes[box].lines == ["try the steps below"] else box


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(st.integers(0, 10**9))
@pytest.mark.slow
def test_any_nesting_is_drawn_cleanly_and_truly(seed):
    body = write_block(Random(seed).choice, count(), 0, False)
    source = "def f():\n" + "".join(f"    {line}\n" for line in body)
    [chart] = map(lay_out, read_python(source))
    assert faults(chart) == [], source

    ways = {(arrow.source, arrow.label): arrow.target for arrow in chart.arrows}
    assert len(ways) == len(chart.arrows)
    lines = source.splitlines()
    for game in range(5):
        path, finished = real_path(source, game)
        box, done = ways[0, ""], 0
        for number, label in path:
            box = past_any_try(chart, ways, box)
            spots = chart.boxes[box].spots
            assert f"({number}," in lines[spots[done].line - 1], source
            done += 1
            if done == len(spots):
                box, done = ways.get((box, label)), 0
        assert not finished or box is None or chart.boxes[box].lines == ["return"], source


@pytest.mark.parametrize("folder", ["solution", "starter", "tests/programs"])
def test_real_programs_are_drawn_cleanly(folder):
    drawn = 0
    for path in sorted((ROOT / folder).rglob("*.py"))[:: 4 if folder == "tests/programs" else 1]:
        try:
            routines = read_python(read_code(path).source)
        except UserError:  # some samples are not Python, on purpose
            continue
        for chart in map(lay_out, routines):
            assert faults(chart) == [], path
            assert folder != "solution" or not crossings(chart), path
            drawn += 1
    assert drawn >= 10


def test_the_geometry_check_notices_a_box_on_an_arrow():
    [chart] = map(lay_out, read_python("while a:\n    b()\n"))
    chart.boxes[2].width *= 8
    assert any("arrow through a box" in fault for fault in faults(chart))
