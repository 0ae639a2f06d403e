"""Which boxes and arrows a piece of Python becomes, and what its picture holds."""

import io
from xml.etree import ElementTree

import pytest
from PIL import Image

from grader._data.errors import UserError
from grader._show.flowcharts import lettering
from grader._show.flowcharts.layout import lay_out
from grader._show.flowcharts.picture import GENERATED, draw_program
from grader._show.flowcharts.png import _font
from grader._show.flowcharts.python import read_python


def ways(source, which=0):
    chart = lay_out(read_python(source)[which])
    names = [" ".join(box.lines) for box in chart.boxes]
    return {f"{names[a.source]} -{a.label}> {names[a.target]}" for a in chart.arrows}


def words_in(source):
    root = ElementTree.fromstring(draw_program(source, "svg"))
    return [text.text for text in root.iter("{http://www.w3.org/2000/svg}text")]


@pytest.mark.parametrize(
    ("statement", "shape"),
    [
        ("x = 1", "process"),
        ("print(x)", "io"),
        ("x = int(input())", "io"),
        ("print(mine())", "io"),
        ("x = mine()", "subroutine"),
        ("thing.act()", "subroutine"),
        ("random.mine()", "process"),
        ("if x: pass", "decision"),
        ("sys.exit(1)", "terminator"),
        ("raise ValueError", "terminator"),
    ],
)
def test_symbols(statement, shape):
    source = f"def mine(): pass\nclass Thing:\n    def act(self): pass\n{statement}\n"
    assert lay_out(read_python(source)[0]).boxes[1].shape == shape


def test_each_function_gets_a_chart_and_the_guard_gets_no_box():
    source = '''"""Words."""
import sys
def outer(a, b=2):
    def inner(): return 1
class Game:
    def play(self): pass
if __name__ == "__main__":
    outer(1)
'''
    titles = [routine.title for routine in read_python(source)]
    assert titles == [
        "Main program",
        *(f"Function {n}" for n in ["outer", "outer.inner", "Game.play"]),
    ]
    assert ways(source) == {"Start -> outer(1)", "outer(1) -> End"}
    assert ways(source, 1) == {"outer(a, b=2) -> return"}


def test_for_with_break_continue_and_else():
    source = "for n in ns:\n if a: continue\n elif b: break\n c\nelse:\n d\n"
    assert ways(source) == {
        "Start -> another n in ns?",
        "another n in ns? -yes> a?",
        "another n in ns? -no> d",
        "a? -yes> another n in ns?",
        "a? -no> b?",
        "b? -yes> End",
        "b? -no> c",
        "c -> another n in ns?",
        "d -> End",
    }


def test_an_error_leaves_the_step_that_converts():
    source = "try:\n s = input()\n n = int(s)\n ok\nexcept ValueError:\n bad\n"
    assert {"n = int(s) -ValueError> bad", "n = int(s) -> ok", "bad -> End"} <= ways(source)


def test_an_error_from_any_of_several_steps_leaves_a_try_box():
    source = "try:\n a\n print()\nexcept KeyError:\n k\nexcept OSError:\n o\nfinally:\n f\n"
    assert {
        "try the steps below -any error> KeyError?",
        "KeyError? -no> OSError?",
        "OSError? -no> the error is passed on",
        "k -> f",
    } <= ways(source)


def test_match_is_a_ladder_of_decisions():
    source = "match x:\n case 1: a\n case _: b\n"
    assert {"x matches 1? -yes> a", "x matches 1? -no> b"} <= ways(source)


def test_the_subject_of_a_match_is_asked_once():
    assert ways("match input():\n case 'h': a\n") == {
        "Start -> match input()",
        "match input() -> the answer matches 'h'?",
        "the answer matches 'h'? -yes> a",
        "the answer matches 'h'? -no> End",
        "a -> End",
    }


@pytest.mark.parametrize(
    ("raised", "caught", "leads_to"),
    [
        ("raise ValueError('low')", "ValueError", ["bad"]),
        ("raise KeyError", "(OSError, LookupError)", ["bad"]),
        ("raise Mine()", "ValueError", ["bad"]),
        ("sys.exit()", "", ["bad"]),
        ("sys.exit()", "Exception", []),
        ("raise KeyError", "ValueError", []),
    ],
)
def test_a_raise_leads_to_the_except_that_catches_it(raised, caught, leads_to):
    source = (
        f"class Mine(ValueError): ...\ntry:\n n = int(s)\n if n: {raised}\nexcept {caught}: bad"
    )
    onward = [way.split(" -> ") for way in ways(source) if way.startswith(raised)]
    assert onward == [[raised, target] for target in leads_to]


def test_an_endless_loop_has_no_end():
    assert ways("while True:\n continue\n") == {"Start -> repeat", "repeat -> repeat"}


def test_an_empty_file_starts_and_ends_and_says_that_it_is_generated():
    assert words_in("") == ["Main program", "Start", "End", GENERATED]


def test_a_students_text_stays_text():
    assert "print('</text><b>&amp; é猜🎉')" in words_in("print('</text><b>&amp; é猜🎉')")
    assert "print('\\x1b[1m\\x00')" in words_in("print('\\033[1m\\0')")


def test_a_very_long_line_is_cut_short():
    *_, last, _, _ = words = words_in(f"print('{'word ' * 500}')")
    assert last.endswith("...")
    assert len(words) == 10


def test_png_is_a_picture_with_the_symbols_colours():
    image = Image.open(io.BytesIO(draw_program("if a:\n print(1)\n", "png"))).convert("RGB")
    common = [colour for _, colour in sorted(image.getcolors(), reverse=True)[:6]]
    assert min(common[0]) > 250
    assert any(red - blue > 25 for red, _, blue in common), "no decision"
    assert any(blue - red > 20 for red, _, blue in common), "no input/output"


def test_a_chart_too_big_for_png_can_still_be_svg():
    source = "".join(f"if a == {n}:\n print('{'word ' * 5}')\n" for n in range(900))
    with pytest.raises(UserError, match="Draw it as SVG"):
        draw_program(source, "png")
    assert "a == 899?" in words_in(source)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("x = 1\nif x\n", "syntax error on line 2"),
        ("break\n", "'break' outside loop"),
        ("a\0", "null bytes"),
        ("if a: pass\n" + "elif a: pass\n" * 2000, "nested too deeply"),
    ],
    ids=["colon", "break", "null", "deep"],
)
def test_what_cannot_be_drawn_says_why(source, cause):
    with pytest.raises(UserError, match=cause):
        draw_program(source, "svg")


def test_the_table_of_widths_is_the_fonts():
    for text in [*map(chr, range(32, 127)), "Déjà vu", "Угадай число", "ΛΕΞΗ"]:
        real = _font(200).getlength(text) / 200
        assert (
            real - 0.02
            <= lettering.width(text, 1)
            <= (real + 0.01 if text.isascii() else real * 1.4)
        )
