"""An output folder knows its class."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from grader._classroom import output_folder
from grader._classroom.outputs import graded_class, rewrite_outputs
from grader._data.errors import UserError
from tests.classroom.programs import RIGHT
from tests.intake.downloads import write_folder
from tests.sheets.classes import enter, rows_of

EXPORT = "Student,ID,Section,Quiz (6),Game (7)\nPoints Possible,,,5,20\n"
EXPORT += '"Quill, Ada",40,A,,\n"Orr, Benno",41,B,,\n"Marzipan, Cleo",42,B,,\n'


def uploaded(out):
    return [row["Game (7)"] for row in rows_of(out / "gradebook-filled.csv")[1:]]


@pytest.fixture
def graded(grade, tmp_path):
    export = write_folder(tmp_path, {"export.csv": EXPORT}) / "export.csv"
    files = {"quillada_40_500_hangman.py": RIGHT, "orrbenno_41_501_hangman.py": RIGHT}
    grade(files, gradebook=export, column="Game")
    return grade


def test_outputs_follow_the_marks_without_the_download_or_the_export(graded, tmp_path):
    shutil.rmtree(graded.source)
    (tmp_path / "export.csv").unlink()
    enter(graded.out, "orrbenno (41)", override="50", comment="See me")
    rewrite_outputs(graded.out)
    assert uploaded(graded.out) == ["20", "10", ""]
    assert "See me" in (graded.out / "feedback/orrbenno_41.html").read_text("utf-8")
    assert [each.section for each in graded_class(graded.out).students] == ["B", "A"]


def test_a_second_run_is_refused_while_the_first_writes(graded, monkeypatch):
    monkeypatch.setattr(output_folder, "_LOCK_WAIT", 0)
    with ThreadPoolExecutor(1) as other, output_folder.locked(graded.out):
        error = other.submit(graded).exception()
    assert isinstance(error, UserError) and "Another run" in str(error)
    graded()


def test_a_new_folder_does_not_upload_past_the_marks_beside_it(graded, tmp_path):
    enter(graded.out, "orrbenno (41)", override="50")
    graded(out=tmp_path / "upload", gradebook=tmp_path / "export.csv", column="Game")
    assert uploaded(tmp_path / "upload") == ["20", "", ""]
    assert str(graded.out / "marks.csv") in "".join(graded.outcome.lines)
