"""Sharing out a class, and merging what the markers send back."""

import base64
import json
import re
import zlib
from collections import Counter

import pytest

from grader._classroom.outputs import rewrite_outputs, write_outputs
from grader._classroom.records import Person
from tests.browser import visit
from tests.packaging.installs import grader
from tests.reports.design_files import PDF, PNG
from tests.reports.driving import MANUAL, add_item, names, save, show, wait_for_pdf
from tests.sheets.classes import by_student, classroom, enter, hand_in, result, rows_of, totals


def graded(out, sections="AAAABBBCC"):
    people = {f"who{n}": Person(name=f"who{n}", section=s.strip()) for n, s in enumerate(sections)}
    results = dict.fromkeys(people, result(80, manual=MANUAL)) | {"absent": result(0, "missing")}
    write_outputs(classroom(results, people=people), out, None, None)


def shared(out, *arguments):
    grader("share", out, *arguments)
    return {row["student"]: row["marker"] for row in rows_of(out / "shares.csv")}


def everything_in(path):
    page = path.read_text("utf-8")
    packed = re.findall(r'<script type="text/plain">(.*?)</script>', page)
    return page + "".join(zlib.decompress(base64.b64decode(each)).decode() for each in packed)


def test_an_even_share_holds_only_its_students_and_outlasts_a_late_one(tmp_path):
    graded(tmp_path)
    shares = shared(tmp_path, "Sam", "Kim")
    assert sorted(Counter(shares.values()).values()) == [4, 5]
    held = set(re.findall(r"who\d", everything_in(tmp_path / "shares/Kim.html")))
    assert held == {key for key, marker in shares.items() if marker == "Kim"}
    graded(tmp_path, "AAAABBBCCC")
    later = shared(tmp_path, "Kim", "Sam")
    assert later.items() > shares.items()
    assert Counter(later.values()) == {"Sam": 5, "Kim": 5}


@pytest.mark.parametrize(
    ("arguments", "markers"),
    [
        (["--by-section"], "AAAABBBCC"),
        (["S", "K", "--by-section"], "SSSSKKKKK"),
        (["S=a, C", "K"], "SSSSKKKSS"),
    ],
)
def test_sections_stay_together(tmp_path, arguments, markers):
    graded(tmp_path)
    shared(tmp_path, "Earlier")
    assert "".join(marker for _, marker in sorted(shared(tmp_path, *arguments).items())) == markers
    assert {path.stem for path in tmp_path.glob("shares/*")} == set(markers)


@pytest.mark.parametrize(
    ("sections", "arguments", "cause"),
    [
        ("AB", [], "Name the markers"),
        ("AB", ["Sam,Kim"], "a space between"),
        ("AB", ["Sam=D"], "There are: A; B."),
        ("AB", ["Sam=A"], "Nobody marks 'B'"),
        ("AB", ["Sam=A,B", "Kim=B"], "both Sam and Kim"),
        ("  ", ["--by-section"], "Nobody has a section"),
    ],
)
def test_a_wrong_call_names_its_cause(tmp_path, sections, arguments, cause):
    graded(tmp_path, sections)
    assert cause in grader("share", tmp_path, *arguments, status=2)


def test_a_share_without_names_goes_round(context, tmp_path):
    out, key = tmp_path / "out", "olowmax (40117)"
    person = Person(name="O'Low, Max", username="molow7", lms_id="40117")
    own = result(80, manual=MANUAL, remarks=["Max_game.py says Max."])
    room = classroom({key: own}, people={key: person})
    source = "# by max o'low, 40117, MOLOW7\nprint('Max says', max(low, 1))\n"
    hand_in(out, room.students[0], "Max_game.py", source, stored_as="riddle.py")
    for name, content in {"olow.pdf": PDF, "olow.png": PNG, "olow.txt": "O'Low"}.items():
        hand_in(out, room.students[0], name, content, "evidence")
    write_outputs(room, out, None, None)
    enter(out, key, Private="Max is repeating")
    grader("share", out, "Kim", "--anonymous")
    sent = (out / "shares/Kim.html").rename(tmp_path / "Kim.html")
    text = everything_in(sent)
    text += "".join(
        base64.b64decode(svg).decode() for svg in re.findall(r'xml;base64,([^"]+)', text)
    )
    text = re.sub(r'base64,[^"]+|data-content="[^"]+|"text/plain">[^<]+|sha256-\S+', "", text)
    assert not re.findall(r"\bMax\b|(?i:\bolow|o'low|&#39;low)|\b40117\b", text)

    page = visit(context, sent)
    [label] = names(page)
    assert label == rows_of(out / "shares.csv")[0]["label"]
    show(page, label)
    assert "print('NAME says', max(low, 1))" in page.inner_text(".listing")
    wait_for_pdf(page)
    add_item(page, 0, "2", "No end")
    page.keyboard.type("\n5")
    save(page, out)
    rewrite_outputs(out)
    [written] = json.loads((out / "results.json").read_bytes())["results"]
    assert (written["student"], written["total"]) == (key, 93)
    assert {each["by"] for each in written["given"].values()} == {"Kim"}

    # The marker's next file repeats the first, and must not undo or question a later change.
    enter(out, key, style="4")
    page.fill("#mark-comment", "Good")
    save(page, out)
    assert not any("stays" in line for line in rewrite_outputs(out))
    assert (totals(out)[key], by_student(out / "marks.csv")[key]["comment"]) == (92, "Good")
