"""The step-through tells the truth: Python's own values, along the chart's own arrows.

The witness is a second run of the same game, with no trace hook. A probe is written into the
program after each statement and each answer to a question, and prints every open call's variables.
To try every sample program: python -m tests.flowcharts.test_truth
"""

import ast
import re
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.settings import Limits
from grader._grade.source.program_file import read_code
from grader._run.protocol import Options
from grader._run.reuse import running
from grader._show.stepper.story import game_of, program_story
from tests.flowcharts.geometry import faults

SAMPLES = sorted((Path(__file__).parents[1] / "programs").glob("*/*/*.py"))
ENTRIES = {
    "number-guess": [5, 5, 300, 300, 512, 700, 0, 1025, "x", ""],
    "computer-guess": [*"nnnhhlly", "yes", "no", "high", "low", "1", "2", ""],
    "hangman": [*"AABBCXYZQ", "AB", "ABC", ""],
}
# The runner's draws depend on line numbers, which the probes change.
NO_CHANCE = "import random; random.randint = lambda a, b: (a + b) // 2; random.choice = min; "
PROBE = """
def __probe__(*where):
    import sys
    frame, calls = sys._getframe(1), []
    top = frame.f_globals
    while frame:
        if frame.f_globals is top and frame.f_code.co_flags & 1 and frame.f_code.co_name[0] != "<":
            calls.insert(0, frame.f_locals)
        frame = frame.f_back
    plain = (int, float, str, bool, list, tuple, dict, set, type(None))
    values = [
        {k: repr(v) if type(v) in plain else "" for k, v in list(each.items())
         if k[:2] != "__" and not callable(v) and type(v) is not type(sys)}
        for each in [top, *calls]
    ]
    print("@@" + ascii((where, values)) + "@@")
"""


def probe(node, answer=""):
    return ast.parse(f"__probe__({node.lineno}, {answer!r})").body


def probed(block, lines):
    """`lines` gets the line and column of each statement that has a probe."""
    result = []
    for node in block:
        result.append(node)
        for part in [node, *getattr(node, "handlers", []), *getattr(node, "cases", [])]:
            for name in ("body", "orelse", "finalbody"):
                if isinstance(getattr(part, name, None), list):
                    setattr(part, name, probed(getattr(part, name), lines))
        match node:
            case ast.Expr(ast.Constant(str())) | ast.While(ast.Constant()):
                continue
            case ast.If(ast.Compare(ast.Name("__name__")), _, []):
                continue
            case _ if re.search(r"= lambda|yield", ast.unparse(node).partition("\n")[0]):
                continue
            case ast.ClassDef():  # only its methods are drawn
                node.body = [each for each in node.body if "__probe__" not in ast.unparse(each)[:9]]
            case ast.If() | ast.While() | ast.For():
                node.body[:0], node.orelse[:0] = probe(node, "yes"), probe(node, "no")
                lines.add((node.lineno, 0))
            case ast.Assign() | ast.AugAssign() | ast.AnnAssign() | ast.Expr() | ast.Pass():
                result += probe(node)
                lines.add((node.lineno, node.col_offset))
    return result


def witnessed(code, game):
    tree, lines = ast.parse(code.source), set()
    tree.body = probed(tree.body, lines)
    futures = sum(getattr(node, "module", "") == "__future__" for node in tree.body)
    tree.body.insert(futures and futures + 1, ast.parse(PROBE).body[0])
    with running(
        replace(code, source=ast.unparse(tree)), Limits(steps=60_000, output_chars=10**7)
    ) as runner:
        [outcome] = runner.play([([turn.typed for turn in game.turns], None)], Options())
    console = "".join(outcome.screens)
    return [ast.literal_eval(each) for each in re.findall(r"@@(\(\(.*\))@@", console)], lines


def next_in_its_call(story, step):
    call = story.moments[step].calls[-1]
    return next((each for each in story.moments[step + 1 :] if each.calls[-1] == call), None)


def resumes(now, after):
    """Whether `after` goes on with the same statement, after a call or a `yield`."""
    return bool(after and now.spot) and (after.spot, after.arrow) == (now.spot, None)


def check_arrows(story):
    for step, now in enumerate(story.moments):
        chart, after = story.charts[now.chart], next_in_its_call(story, step)
        if after is None or resumes(now, after):
            continue
        spots = chart.boxes[now.box].spots
        if after.arrow is None:
            assert (after.box, spots.index(after.spot)) == (now.box, spots.index(now.spot) + 1)
            continue
        arrow = chart.arrows[after.arrow]
        assert after.spot in arrow.jumps or arrow.target == after.box, now.spot
        from_its_try = arrow.error and chart.boxes[arrow.source].lines[0].startswith(
            ("try ", "with")
        )
        assert arrow.source == now.box or from_its_try, now.spot
        assert not now.error or arrow.error or chart.boxes[now.box].lines[0].startswith("raise")


def check_values(story, witness, lines):
    """Gives the number of steps compared."""
    done = []
    for step, (now, following) in enumerate(zip(story.moments, story.moments[1:], strict=False)):
        box = story.charts[now.chart].boxes[now.box]
        has_probe = now.spot in box.spots and (
            (now.spot.line, now.spot.column) in lines
            or (not now.spot.column and now.spot.line in {line for line, _ in lines})
        )
        after = next_in_its_call(story, step)
        paused = resumes(now, after) if after else len(following.calls) > len(now.calls)
        if has_probe and not now.error and not paused:
            done.append((now, box, after))
    assert len(done) <= len(witness) or "first steps" in story.ending
    assert len(witness) <= len(done) + 1 or "first steps" in story.ending
    for (now, box, after), ((line, answer), values) in zip(done, witness, strict=False):
        assert now.spot.line == line
        if box.shape == "decision":
            assert story.charts[now.chart].arrows[after.arrow].label == answer, line
        calls = [0, *(call for call, _ in now.calls if call)]
        for call, real in [*zip(calls, values, strict=True)][-8:]:
            shown = dict(now.variables[call])
            shown.pop("return value", None)
            assert set(shown) == set(real), line
            for name, text in real.items():
                if text and not re.search(r"\.\.\.|<|\w\(", shown[name]):
                    assert shown[name] == text, (line, name)
    return min(len(done), len(witness))


def check_game(code, game):
    story = program_story(code, game)
    check_arrows(story)
    return check_values(story, *witnessed(code, game))


def check_sample(path, seed):
    entries = ENTRIES[path.parts[-3]]
    typed = ["ABBA"] * ("A" in entries) + Random(f"{path.name} {seed}").choices(entries, k=8)
    try:
        code = read_code(path)
        steady = re.sub(r"(?m)^(?=(import|from) random)", NO_CHANCE, code.source)
        return check_game(replace(code, source=steady), game_of(typed))
    except UserError:  # some samples are not Python, on purpose
        return 0


def test_sample_programs():
    compared = {path: check_sample(path, 0) for path in Random(17).sample(SAMPLES, 40)}
    assert sum(compared.values()) > 1000


AWKWARD = {
    "shared lines": """
n = 0; m = 1
while n < 2: n += 1
for c in "ab": m += 1; n += m
for c in "abc":
    if c == "a": continue
    elif c == "b": n = 0
    else: break
twice = lambda x: (
    x * 2)
m = twice(m)
def f(é): é += 1; return é
print("é", f(1), f(2)); n = 9
""",
    "errors": """
class Low(ValueError): pass
def check(n):
    if n > 2:
        raise KeyError(n)
def main():
    for text in ["x", "0", "3", "1"]:
        try:
            try:
                n = int(text)
                if n < 1:
                    raise Low
                check(n)
            except Low:
                print("low")
                raise
        except ValueError as error:
            last = text
            if not last:
                break
        except KeyError:
            continue
        else:
            last = n
main()
""",
    "finally": """
def f():
    for n in range(3):
        try:
            if n == 0:
                continue
            if n == 1:
                k = n
            if n == 2:
                return n * 2
        finally:
            seen.append(n)
seen = []
x = f()
""",
    "with and match": """
import io
for word in ["a", "b", "c"]:
    with io.StringIO() as file:
        size = file.write(word)
    match word.upper():
        case "A":
            n = 1
        case "B" if size:
            n = 2
        case _:
            n = 3
""",
    "generators and methods": """
class Box:
    def __init__(self):
        self.items = [n for n in range(2)]
class Bag:
    def __init__(self):
        self.items = {"b": 1, "a": (2,)}
def counting():
    for n in range(2):
        yield n
total = len(Box().items) + len(Bag().items)
for each in counting():
    total = (total +
             each)
""",
    "recursion": """
def down(n, seen):
    seen.append(n)
    if n:
        down(n - 1, seen)
    last = n
down(10, [])
""",
}


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_programs(name):
    code, game = Code("awkward.py", AWKWARD[name]), game_of([])
    assert check_game(code, game) > 5
    assert [fault for chart in program_story(code, game).charts for fault in faults(chart)] == []


def test_a_value_from_the_wrong_step_is_noticed():
    code, game = Code("a.py", "a = 1\na = 2\n"), game_of([])
    story = program_story(code, game)
    story.moments[2].variables = story.moments[1].variables
    with pytest.raises(AssertionError):
        check_values(story, *witnessed(code, game))


if __name__ == "__main__":
    print(sum(check_sample(path, 0) for path in SAMPLES), "steps agree, in", len(SAMPLES), "files")
