"""Merging the report's downloads. The page's own side is tested in tests/reports."""

import json
from codecs import BOM_UTF8

import pytest

from grader._classroom.outputs import precheck, write_outputs
from grader._data.errors import UserError
from tests.sheets.classes import by_student, classroom, enter, result, totals

RESULTS = {key: result(80, manual={"design": 10}) for key in ("ada", "ben")}


def run(out, results=RESULTS, **options):
    return "\n".join(write_outputs(classroom(results, **options), out, None, None))


@pytest.fixture
def saved(tmp_path):
    """Gives the download of a page that was made by the first run."""
    run(tmp_path)
    row = by_student(tmp_path / "marks.csv")["ada"]
    shown = {name: row[name] for name in ("row_id", "student", "assignment", "version", "out_of")}

    def saved(value, over=("",), time=1):
        work = shown | {"changes": {"design": {"value": value, "over": over}}}
        return json.dumps({"format": 1, "time": time, "works": [work]}).encode()

    return saved


def test_a_download_is_merged_once_and_kept(tmp_path, saved):
    (tmp_path / "marks-1.json").write_bytes(saved("7"))
    enter(tmp_path, "ben", design="2")
    run(tmp_path)
    assert totals(tmp_path) == {"ada": 87, "ben": 82}
    assert [path.read_bytes() for path in tmp_path.glob("marks-history/*.json")] == [saved("7")]
    enter(tmp_path, "ada", design="")
    run(tmp_path)
    assert totals(tmp_path)["ada"] is None


def test_downloads_count_in_the_order_of_saving(tmp_path, saved):
    (tmp_path / "marks-a.json").write_bytes(BOM_UTF8 + saved("8", ["", "7"], time=2))
    (tmp_path / "marks-b.json").write_bytes(saved("7"))
    assert "stays" not in run(tmp_path)
    assert totals(tmp_path)["ada"] == 88
    (tmp_path / "marks-b.json").write_bytes(saved("7"))
    assert "design stays '8', though the report saved '7'" in run(tmp_path)
    assert totals(tmp_path)["ada"] == 88


@pytest.mark.parametrize("marked_since", [{}, {"comment": "Better"}])
def test_marks_for_an_earlier_submission_make_no_total(tmp_path, saved, marked_since):
    run(tmp_path, fingerprints={"ada": "new"})
    enter(tmp_path, "ada", **marked_since)
    (tmp_path / "marks-1.json").write_bytes(saved("7"))
    assert "submission" in run(tmp_path, fingerprints={"ada": "new"})
    assert totals(tmp_path)["ada"] is None


@pytest.mark.parametrize("meanwhile", [{"ben": RESULTS["ben"]}, {"ada": result()}])
def test_marks_outlast_the_absence_of_their_student_or_check(tmp_path, saved, meanwhile):
    (tmp_path / "marks-1.json").write_bytes(saved("7"))
    run(tmp_path, meanwhile)
    run(tmp_path)
    assert totals(tmp_path)["ada"] == 87


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "cannot be read"), (b'{"format": 1}', "cannot be read"), (b'{"format": 2}', "later")],
)
def test_an_unreadable_download_stops_the_run_and_stays(tmp_path, content, cause):
    (tmp_path / "marks-1.json").write_bytes(content)
    with pytest.raises(UserError, match=cause):
        precheck(tmp_path, None, None)
    assert (tmp_path / "marks-1.json").read_bytes() == content
