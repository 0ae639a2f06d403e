"""No grade is uploaded without marks that somebody gave."""

import json

import pytest

from grader._classroom.outputs import write_outputs
from grader._classroom.records import Person
from grader._data.errors import UserError
from tests.sheets.classes import by_student, classroom, enter, result, rows_of

EXPORT = "Student,ID,Section,Riddle (7)\nPoints Possible,,,100\nAda Quill,40,A,\nBenno Orr,41,A,\n"
ADA, BEN = "quillada (40)", "orrbenno (41)"
PEOPLE = {
    ADA: Person(name="Ada Quill", lms_id="40", username="aquill"),
    BEN: Person(name="Benno Orr", lms_id="41"),
}


@pytest.fixture
def out(tmp_path):
    (tmp_path / "export.csv").write_bytes(EXPORT.encode())
    run(tmp_path / "out")
    return tmp_path / "out"


def run(out, ada=ADA, **options):
    """Gives the uploaded grades of Ada and Benno, and what the run says."""
    room = classroom({ada: result(80), BEN: result(60)}, people=PEOPLE | {ada: PEOPLE[ADA]})
    for student in room.students:
        student.number = student.account.lms_id
    lines = write_outputs(room, out, out.parent / "export.csv", None, **options)
    return [row["Riddle (7)"] for row in rows_of(out / "gradebook-filled.csv")[1:]], "\n".join(
        lines
    )


def save_from_report(out, row, value):
    work = {name: row[name] for name in ("row_id", "student", "assignment", "version", "out_of")}
    work["changes"] = {"override": {"value": value, "over": [""]}}
    (out / "marks-1.json").write_text(json.dumps({"format": 1, "time": 1, "works": [work]}))


def lose(out, row):
    enter(out, ADA, override="")
    return "override was '95' and is empty now"


def clash(out, row):
    save_from_report(out, row, "88")
    return "override stays '95', though the report saved '88'"


@pytest.mark.parametrize("mishap", [lose, clash])
@pytest.mark.parametrize("answer", ["typed", "accepted"])
def test_a_question_outlasts_a_failed_run_and_stays_until_it_is_answered(out, mishap, answer):
    enter(out, ADA, override="95")
    assert run(out)[0] == ["95", "60"]
    warning = mishap(out, by_student(out / "marks.csv")[ADA])
    (out / "gradebook-filled.csv").unlink()
    (out / "gradebook-filled.csv").mkdir()
    with pytest.raises(UserError, match="cannot be written"):
        run(out)
    (out / "gradebook-filled.csv").rmdir()
    for key in (ADA, "thistledownada (40)"):
        grades, said = run(out, key)
        assert grades == ["", "60"] and warning in said
    if answer == "typed":
        enter(out, key, override="90")
    else:
        run(out, key, accept_marks=True)
    grades, said = run(out, key)
    assert grades[0] == ("90" if answer == "typed" else "80" if mishap is lose else "95")
    assert warning not in said


@pytest.mark.parametrize("name", ["marks (1).csv", "Copy of Marks.CSV", "kim.csv", "marks.csv.txt"])
def test_a_second_file_is_named_while_it_says_something_else(out, name):
    (out / name).write_bytes(b"student;override\norrbenno (41);95\n")
    grades, said = run(out)
    assert grades == ["80", ""] and name in said
    enter(out, BEN, override="95.0")
    grades, said = run(out)
    assert grades == ["80", "95"] and name not in said


def test_a_workbook_of_marks_may_concern_anybody(out):
    (out / "marks.xlsx").write_bytes(b"PK\x03\x04")
    grades, said = run(out)
    assert grades == ["", ""] and "marks.xlsx" in said
    run(out, accept_marks=True)
    assert run(out)[0] == ["80", "60"]


@pytest.mark.parametrize("written", ["Quill, Ada", "aquill", "40", "oldname (40)", "QUILLADA"])
def test_a_row_typed_by_hand_finds_its_student(out, written):
    (out / "marks.csv").write_text(f'student,assignment,override\n"{written}",Riddle,95\n')
    assert run(out)[0] == ["95", "60"]


@pytest.mark.parametrize(
    ("rows", "grades"),
    [
        ("Ada Quil,95", ["", "60"]),
        ("Ada Quill,95\naquill,90", ["", "60"]),
        ("Zed Stranger,95", ["80", "60"]),
    ],
)
def test_a_row_that_is_left_over_holds_back_whom_it_may_mean(out, rows, grades):
    (out / "marks.csv").write_text(f"student,override\n{rows}\n")
    assert run(out)[0] == grades


def test_marks_follow_a_change_of_name(out):
    enter(out, ADA, comment="Neat")
    run(out)
    save_from_report(out, by_student(out / "marks.csv")[ADA], "95")
    grades, said = run(out, "thistledownada (40)")
    assert grades == ["95", "60"] and "empty now" not in said
    assert [row["comment"] for row in rows_of(out / "marks.csv")] == ["Neat", ""]


def test_an_older_file_that_brings_back_a_replaced_mark_is_questioned(out):
    for mark in ("88", "95"):
        enter(out, ADA, override=mark)
        assert run(out)[0][0] == mark
    (out / "marks.csv").write_bytes((out / "marks-history/marks-001.csv").read_bytes())
    for _ in range(2):
        grades, said = run(out)
        assert grades == ["", "60"] and "was '95' and is '88' again" in said
    enter(out, ADA, override="95")
    assert run(out)[0] == ["95", "60"]
