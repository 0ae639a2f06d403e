"""rubric.csv, and the columns of marks.csv that appear once they are used."""

import json

import pytest

from grader._classroom.outputs import precheck, write_outputs
from grader._data.errors import UserError
from tests.sheets.classes import by_student, classroom, enter, failed, result, rows_of, totals

HEADER = "id,assignment,mark,deduction,comment\n"


def run(out):
    room = classroom({"ada": result(80, manual={"design": 10}, checks=[failed(max_score=20)])})
    return "\n".join(write_outputs(room, out, None, None))


def save_item(out, item, changes):
    changes = {name: {"value": new, "over": [old]} for name, (old, new) in changes.items()}
    saved = {"format": 1, "time": 1, "works": [], "rubric": {item: changes}}
    (out / "marks-1.json").write_text(json.dumps(saved))


def test_a_rubric_from_a_spreadsheet_keeps_its_own_columns(tmp_path):
    text = "Our rubric\r\nComment;Deduction;Mark;Assignment;ID;Why\r\n"
    text += "No end;-2,5;Design;Riddle;end;x\r\nOops;1;desing;riddle;typo\r\n"
    (tmp_path / "rubric.csv").write_text(text, encoding="utf-16")
    assert "as their deduction: typo." in run(tmp_path)
    enter(tmp_path, "ada", **{"design:rubric": "end"})
    run(tmp_path)
    assert totals(tmp_path)["ada"] == 87.5
    save_item(tmp_path, "end", {"deduction": ("-2.5", "1")})
    run(tmp_path)
    assert totals(tmp_path)["ada"] == 89
    assert "end;riddle;design;1;No end;x" in (tmp_path / "rubric.csv").read_text("utf-8")
    save_item(tmp_path, "end", {"deduction": ("-2.5", "3")})
    assert "deduction stays '1', though the report saved '3'" in run(tmp_path)


def test_an_item_without_an_id_gets_one_that_lasts(tmp_path):
    (tmp_path / "rubric.csv").write_text(f"{HEADER},riddle,design,2,No end")
    run(tmp_path)
    assert rows_of(tmp_path / "rubric.csv")[0]["id"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a,b\n1,2", "needs a header"),
        (f"{HEADER}a,riddle,design,1,A\na,riddle,design,2,B", "line 3: 'a' must be"),
        (f"{HEADER}a,riddle,design,1,5,A", "more cells than the header"),
    ],
)
def test_an_unclear_rubric_stops_the_run(tmp_path, text, cause):
    (tmp_path / "rubric.csv").write_text(text)
    with pytest.raises(UserError, match=cause):
        precheck(tmp_path, None, None)


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"design:rubric": "gone"}, "rubric.csv has no deduction 'gone' for design"),
        ({"check:hints": "5"}, "check:hints needs a reason"),
        ({"check:hints": "21", "check:hints:reason": "Why"}, "not a number from 0 to 20"),
    ],
)
def test_a_decision_that_cannot_be_used_makes_no_total(tmp_path, cells, cause):
    run(tmp_path)
    enter(tmp_path, "ada", design="5", **cells)
    assert cause in run(tmp_path)
    assert totals(tmp_path)["ada"] is None


def test_the_instructors_own_columns_stay_their_own(tmp_path):
    run(tmp_path)
    own = {
        "Design rubric": "PRIVATE",
        "Check hints": "3",
        "Given by": "Kim",
        "Comment lines": "PRIVATE",
    }
    enter(tmp_path, "ada", design="5", **own)
    run(tmp_path)
    assert totals(tmp_path)["ada"] == 85
    assert by_student(tmp_path / "marks.csv")["ada"].items() > own.items()
    assert "PRIVATE" not in (tmp_path / "feedback/ada.html").read_text("utf-8")
