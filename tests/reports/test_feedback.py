import re
import zipfile

from grader._classroom.outputs import write_outputs
from grader._classroom.records import Person
from tests.reports.driving import under_review
from tests.sheets.classes import classroom, enter, failed, game, hand_in, result


def page(out, slug):
    return (out / f"feedback/{slug}.html").read_text("utf-8")


def test_a_page_holds_one_students_work_and_no_hidden_case(tmp_path):
    hidden = failed("secret", hidden=True, message="PRIVATE", game=game("PRIVATE"), hint="PRIVATE")
    room = classroom({"ada": result(50, checks=[hidden, failed()]), "benedict": result()})
    hand_in(tmp_path, room.students[0], "riddle.py", "adas_code = 1")
    hand_in(tmp_path, room.students[1], "riddle.py", "benedicts_code = 1")
    room.students[0].notes.append("On the roster, this may be benedict.")
    write_outputs(room, tmp_path, None, None)
    enter(tmp_path, "ada", comment="Well <done>", Private="PRIVATE")
    write_outputs(room, tmp_path, None, None)
    text = page(tmp_path, "ada")
    for shown in ("adas_code", "9 is above 3.", "A hidden case did not pass.", "Well &lt;done&gt;"):
        assert shown in text
    for kept_back in ("benedict", "PRIVATE", "<script"):
        assert kept_back not in text


def test_the_check_to_look_at_comes_first(tmp_path):
    checks = [failed("early"), failed("late")]
    write_outputs(classroom({"ada": result(checks=checks, first="late")}), tmp_path, None, None)
    text = page(tmp_path, "ada")
    assert text.index("The late check") < text.index("The early check") < text.index("can be won")


def test_a_score_under_review_is_provisional(tmp_path):
    room = classroom({"ada": under_review()})
    write_outputs(room, tmp_path, None, None)
    assert "provisional" in page(tmp_path, "ada")
    enter(tmp_path, "ada", override="95")
    write_outputs(room, tmp_path, None, None)
    assert "provisional" not in page(tmp_path, "ada")
    assert "<dd>95 " in page(tmp_path, "ada")
    assert ">Review<" not in page(tmp_path, "ada")


def test_suspect_lines_are_marked_unless_the_case_is_hidden(tmp_path):
    room = classroom(
        {"ada": result(checks=[failed(lines=[6, 4]), failed("b", lines=[1], hidden=True)])}
    )
    hand_in(tmp_path, room.students[0], "riddle.py")
    write_outputs(room, tmp_path, None, None)
    text = page(tmp_path, "ada")
    lines = re.findall(r"<span( class=.suspect.)?>", text.partition('class="listing"')[2])
    assert [number for number, style in enumerate(lines, 1) if style] == [4, 6]
    assert "may be on line 6, then 4." in text


def test_what_a_marker_decided_reaches_the_student_until_the_work_changes(tmp_path):
    (tmp_path / "rubric.csv").write_text(
        "id,assignment,mark,deduction,comment\nend,riddle,design,2,No <end>"
    )
    decided = {
        "design:rubric": "end",
        "check:hints": "10",
        "check:hints:reason": "Fair <enough>",
        "comment:lines": "riddle.py:4: Why <this>?\n99: Off the end",
    }
    said = [
        "Design, -2:</b> No &lt;end",
        "Fair &lt;enough",
        '<q class="line-comment">Why &lt;this',
        "Off the end",
        "98 <small>/ 110",
    ]
    for fingerprint, is_shown in (("first", False), ("first", True), ("second", False)):
        own = result(80, manual={"design": 10}, checks=[failed(max_score=10)])
        room = classroom({"ada": own}, fingerprints={"ada": fingerprint})
        hand_in(tmp_path, room.students[0], "riddle.py")
        write_outputs(room, tmp_path, None, None)
        assert [each in page(tmp_path, "ada") for each in said] == [is_shown] * len(said)
        assert ("Fix first" in page(tmp_path, "ada")) != is_shown
        enter(tmp_path, "ada", **decided)


def test_only_our_own_stale_pages_are_removed(tmp_path):
    write_outputs(classroom({"ada": result(), "ben": result()}), tmp_path, None, None)
    (tmp_path / "feedback/notes.html").write_bytes(b"mine")
    write_outputs(classroom({"ada": result()}), tmp_path, None, None)
    assert {path.name for path in (tmp_path / "feedback").iterdir()} == {"ada.html", "notes.html"}


def test_moodles_zip_has_the_names_that_moodle_reads(tmp_path):
    people = {"ada": Person(name="~Ada_Q/uill", lms_id="5120")}
    room = classroom({"ada": result(), "ben": result(0, "missing")}, lms="moodle", people=people)
    write_outputs(room, tmp_path, None, None)
    with zipfile.ZipFile(tmp_path / "moodle-feedback.zip") as archive:
        assert archive.namelist() == ["Ada Q uill_5120_assignsubmission_file_/feedback.html"]
        assert archive.read(archive.namelist()[0]).decode() == page(tmp_path, "ada")
