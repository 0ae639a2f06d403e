import json

import pytest

from grader._classroom.outputs import precheck, write_outputs
from grader._classroom.records import HandedIn
from grader._data.errors import UserError
from tests.sheets.classes import by_student, classroom, enter, result, rows_of, save_rows, totals

MANUAL = {"design": 10, "style": 5}


def run(out, results=None, **options):
    results = results or {"ada": result(80, manual=MANUAL), "ben": result(60, manual=MANUAL)}
    return "\n".join(write_outputs(classroom(results, **options), out, None, None))


@pytest.fixture
def out(tmp_path):
    """Ada is marked, and Ben is not."""
    run(tmp_path)
    enter(tmp_path, "ada", design="7,5", style="5", comment="- Neat,\nreally")
    return tmp_path


def test_a_total_waits_for_every_mark(out):
    enter(out, "ben", design="0")
    assert "awaits marks (1)" in run(out)
    assert totals(out) == {"ada": 92.5, "ben": None}
    grades = by_student(out / "grades.csv")
    assert [grades["ada"][name] for name in ("score", "design", "total")] == ["80", "7.5", "92.5"]
    assert (grades["ben"]["total"], grades["ben"]["note"]) == ("", "awaits marks")
    ada = json.loads((out / "results.json").read_bytes())["results"][0]
    assert (ada["score"], ada["max_score"], ada["max_total"]) == (80, 100, 115)
    assert ada["marks"] == {"design": 7.5, "style": 5}


def test_review_holds_the_total_until_an_override(tmp_path):
    results = {"a": result(70, "needs-review"), "b": result(0, "error"), "c": result(0, "missing")}
    run(tmp_path, results)
    assert totals(tmp_path) == {"a": None, "b": 0, "c": 0}
    assert "provisional" in by_student(tmp_path / "grades.csv")["a"]["note"]
    assert "provisional" in by_student(tmp_path / "marks.csv")["a"]["automatic"]
    enter(tmp_path, "a", override="0")
    run(tmp_path, results)
    assert totals(tmp_path)["a"] == 0


@pytest.mark.parametrize("cell", ["11", "-1", "seven", "07-Oct", "nan"])
def test_an_unusable_mark_is_kept_and_named(out, cell):
    enter(out, "ada", design=cell)
    assert f"ada (riddle): design is {cell!r}, not a number from 0 to 10" in run(out)
    assert totals(out)["ada"] is None
    assert by_student(out / "marks.csv")["ada"]["design"] == cell


def test_regrading_keeps_every_typed_cell(out):
    enter(out, "ada", Marker="Zoë", formula="=A1")
    rows = rows_of(out / "marks.csv")
    save_rows(out / "marks.csv", rows[::-1], ";", "cp1252")
    typed = {name: rows[0][name] for name in ("design", "style", "comment", "Marker", "formula")}

    assert "not in this download: ada" in run(out, {"ben": result(60)})
    assert typed.items() <= by_student(out / "marks.csv")["ada"].items()
    assert "empty now" not in run(out)
    assert typed.items() <= by_student(out / "marks.csv")["ada"].items()
    assert totals(out)["ada"] == 92.5
    before = (out / "marks.csv").read_bytes()
    run(out)
    assert (out / "marks.csv").read_bytes() == before


def test_a_changed_submission_is_flagged_until_confirmed(out):
    changed = {"ada": "new", "ben": "new"}
    for _ in range(2):
        lines = run(out, fingerprints=changed)
        assert "ada (riddle): the submission has changed" in lines
        assert "ben (riddle)" not in lines
        assert totals(out)["ada"] is None
    assert by_student(out / "marks.csv")["ada"]["design"] == "7,5"
    enter(out, "ada", version="")
    enter(out, "ben", design="1", style="1")
    run(out, fingerprints=changed)
    assert totals(out) == {"ada": 92.5, "ben": 62}


def test_a_changed_maximum_is_flagged(out):
    lines = run(out, {"ada": result(80, manual={"design": 20, "style": 5})})
    assert "design was given out of 10, now 20" in lines
    assert totals(out)["ada"] is None
    assert by_student(out / "marks.csv")["ada"]["design"] == "7,5"


def test_keys_that_a_spreadsheet_mangles_keep_their_marks(tmp_path):
    mangled = {"007": "7", "7": "7", "1e5": "1.00E+05", "mar1": "01-Mar", "=x": "=x"}
    results = dict.fromkeys(mangled, result(0))
    run(tmp_path, results)
    rows = rows_of(tmp_path / "marks.csv")
    assert rows[-1]["student"] == "'=x"
    for points, (row, key) in enumerate(zip(rows, mangled.values(), strict=True), 1):
        row.update(student=key, override=str(points))
    save_rows(tmp_path / "marks.csv", rows)
    run(tmp_path, results)
    assert totals(tmp_path) == {"007": 1, "7": 2, "1e5": 3, "mar1": 4, "=x": 5}


def test_a_file_written_by_hand_is_read(tmp_path):
    (tmp_path / "marks.csv").write_bytes(b"Term 1\nStudent; Design ;STYLE\nADA;1;2\nzed;3;4\n")
    assert "not in this download: zed" in run(tmp_path)
    assert totals(tmp_path)["ada"] == 83
    assert (tmp_path / "marks.csv").read_text("utf-8-sig").startswith("Term 1\n")


def test_a_row_that_fits_two_students_is_refused(tmp_path):
    (tmp_path / "marks.csv").write_bytes(b"student,override\n7,50\n")
    with pytest.raises(UserError, match=r"line 2: the row could be '007' \(riddle\) or '7'"):
        run(tmp_path, {"007": result(), "7": result()})


def test_a_row_with_another_students_id_is_refused(out):
    enter(out, "ada", student="ben")
    with pytest.raises(UserError, match="says 'ben', but its row_id is that of 'ada'"):
        run(out)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text.split("\n", 1)[1], "no header"),
        (lambda text: text.replace('"7,5"', "7,5"), "the cells have shifted"),
        (lambda text: text.replace("m1-", "m2-"), "a later guesslab"),
        (lambda text: text.replace("style,", "comment,", 1), "two columns named comment"),
        (lambda text: text + text.replace("7,5", "8"), "two rows give different marks"),
    ],
)
def test_an_unreadable_file_is_refused_early_and_left_alone(out, damage, cause):
    content = damage((out / "marks.csv").read_bytes().decode()).encode()
    (out / "marks.csv").write_bytes(content)
    with pytest.raises(UserError, match=cause):
        precheck(out, None, None)
    with pytest.raises(UserError, match=cause):
        run(out)
    assert (out / "marks.csv").read_bytes() == content


def test_marks_that_vanish_can_be_had_back(out):
    assert "empty now" not in run(out)
    (out / "marks.csv").unlink()
    assert run(out).count("is empty now") == 3
    assert by_student(out / "marks-history/marks-001.csv")["ada"]["design"] == "7,5"


def test_several_assignments_share_a_row_in_grades(tmp_path):
    results = {
        "ada": [result(80), result(50, assignment="maze")],
        "ben": [result(70), result(10, "needs-review", assignment="maze")],
    }
    run(tmp_path, results)
    ada, ben = rows_of(tmp_path / "grades.csv")
    assert (ada["total"], ada["max_total"], ada["maze total"]) == ("130", "200", "50")
    assert (ben["status"], ben["total"], ben["riddle total"]) == ("needs-review", "", "70")
    assert len(rows_of(tmp_path / "marks.csv")) == 4


def test_no_students_text_is_a_formula(tmp_path):
    room = classroom({"=cmd|x": result()})
    room.students[0].late = "@late"
    write_outputs(room, tmp_path, None, None)
    for name in ("grades.csv", "marks.csv"):
        [row] = rows_of(tmp_path / name)
        assert row["name"] == "'=cmd|x"
        assert not any(cell.startswith(("=", "@")) for cell in row.values())


def test_a_file_in_an_unknown_code_page_is_kept_as_it_was(out):
    enter(out, "ada", comment="Отлично")
    save_rows(out / "marks.csv", rows_of(out / "marks.csv"), encoding="cp1251")
    assert "If comments look garbled" in run(out)
    [copy] = (out / "marks-history").glob("as-saved-*")
    assert "Отлично" in copy.read_text("cp1251")


def test_a_new_maximum_is_reported_once_and_spares_a_zero(tmp_path):
    run(tmp_path, {key: result(manual={"design": 10}) for key in "abc"})
    for key, design in zip("abc", "430", strict=True):
        enter(tmp_path, key, design=design)
    lines = run(tmp_path, {key: result(manual={"design": 5}) for key in "abc"})
    assert lines.count("out of 10, now 5") == 1
    assert "2 students (riddle)" in lines
    assert totals(tmp_path) == {"a": None, "b": None, "c": 100}


def test_another_game_is_shown_only_with_work_that_needs_review(tmp_path):
    room = classroom({"ada": result(0, "needs-review"), "ben": result()})
    for student in room.students:
        student.files = [HandedIn(path="maze.py", stored=None, use="evidence", assignment="maze")]
    write_outputs(room, tmp_path, None, None)
    results = json.loads((tmp_path / "results.json").read_bytes())["results"]
    assert [len(each["files"]) for each in results] == [1, 0]
