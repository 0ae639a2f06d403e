import html
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from grader._classroom.marking import Marking
from grader._classroom.pages.checks_html import checks_html
from grader._classroom.pages.game_html import game_html
from grader._classroom.pages.listing import listing
from grader._classroom.pages.overview import overviews
from grader._classroom.sheets.owners import Owners
from grader._data.results import Evidence, Turn
from tests.sheets.classes import classroom, failed, game, result

PIECES = ['"""', "'", '"', "\\", "\n", "#", "<b>", "&lt;", "if", " ", "1", "é"]


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_a_listing_holds_exactly_the_source(source):
    lines = re.findall(r"<span>(.*?)\n</span>", listing(source, {}, {}))
    assert all(line.count("<i ") == line.count("</i>") for line in lines)
    plain = [html.unescape(re.sub(r"<[^>]*>", "", line)) for line in lines]
    assert plain == source.removesuffix("\n").split("\n")


def test_a_listing_colours_tokens_and_marks_lines():
    shown = listing("if x1 == 10:  # don't\n    iffy('# no')\n", {2: "faulty"}, {})
    assert re.findall(r'<i class="(.)">(.*?)</i>', shown) == [
        ("k", "if"),
        ("n", "10"),
        ("c", "# don't"),
        ("s", "'# no'"),
    ]
    assert '<span class="faulty">    iffy' in shown


def test_backticks_become_code_and_a_repeated_message_is_folded():
    checks = [failed(name, message="`<f>` is wrong.") for name in ("one", "two")]
    shown = checks_html(result(checks=checks))
    assert shown.count("<code>&lt;f&gt;</code> is wrong.") == 2
    assert shown.count(" open>") == 1


def test_a_game_shows_typing_the_wrong_turn_and_folds():
    shown = game_html(game("\n" * 60 + "Oops\x1b[2J "))
    assert re.findall(r"<kbd>(.*?)</kbd>", shown) == ["9", "3"]
    assert re.search(r'<mark[^>]*><em class="fold">60 blank lines</em>Oops\\x1b\[2J </mark>', shown)
    assert "The secret was <code>3</code>" in shown


def test_a_call_and_a_transcript_are_shown():
    call = game_html(Evidence(turns=[], function="f", arguments=["<A>", [1]], returned="None"))
    assert "<code>f('&lt;A&gt;', [1])</code>. It returned <code>None</code>" in call
    assert "<figure>" not in call
    both = game_html(Evidence(turns=[Turn("did")], expected=[Turn("should")]))
    assert re.findall(r'<pre class="screen">(.*?)</pre>', both) == ["did", "should"]


def test_a_runaway_game_stays_small_and_keeps_the_wrong_turn():
    turns = [Turn("again? ", "y")] * 5000
    turns[3000] = Turn("start" + "x" * 200_000 + "end")
    shown = game_html(Evidence(turns=turns, wrong_turn=3000))
    assert len(shown) < 10_000
    assert re.search(r"<mark[^>]*>startx+<em.*?characters</em>x+end</mark>", shown)


def test_the_overview_counts_each_fault_once(tmp_path):
    follows = failed("broad", cause="hints")
    results = {
        "a": result(70, checks=[failed(hidden=True, message="private"), follows]),
        "b": result(79, checks=[failed(message="public"), follows]),
        "c": result(100),
        "d": result(75, "needs-review", checks=[failed("broad")]),
        "e": result(0, "missing"),
    }
    room = classroom(results)
    [view] = overviews(Marking(room, tmp_path, Owners(room)).sheet.grades)
    assert [(each.example.id, each.count) for each in view.mistakes] == [("hints", 2), ("broad", 1)]
    assert view.mistakes[0].example.message == "public"
    assert {rate.id: rate.percent for rate in view.rates} == {"win": 100, "hints": 0, "broad": 0}
