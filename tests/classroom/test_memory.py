"""An output folder knows its class."""

import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from grader._classroom import output_folder
from grader._classroom.outputs import graded_class, rewrite_outputs
from grader._data.errors import UserError
from tests.classroom.programs import NUMBER_GUESS, RIGHT, WRONG, verdicts
from tests.intake.downloads import write_folder, zipped
from tests.sheets.classes import enter

EXPORT = "Student,ID,Section,Quiz (6),Game (7)\nPoints Possible,,,5,20\n"
EXPORT += '"Quill, Ada",40,A,,\n"Orr, Benno",41,B,,\n"Marzipan, Cleo",42,B,,\n'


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
    assert graded.uploaded() == ["20", "10", ""]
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
    first, graded.out = graded.out, tmp_path / "upload"
    graded(gradebook=tmp_path / "export.csv", column="Game")
    assert graded.uploaded() == ["20", "", ""]
    assert str(first / "marks.csv") in "".join(graded.outcome.lines)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("marzipancleo_LATE_42_600_hangman.py", RIGHT),
        ("marzipancleo_LATE_42_600_work.zip", zipped({"src/game.py": RIGHT})),
        ("Cleo Marzipan.zip", zipped({"hangman.py": RIGHT})),
        ("submissions.zip", zipped({"marzipancleo_42_600_hangman.py": RIGHT})),
    ],
    ids=range(4),
)
def test_one_late_file_is_added_to_the_class(graded, tmp_path, name, content):
    shutil.rmtree(graded.source)
    graded(source=write_folder(tmp_path, {name: content}) / name)
    assert graded.uploaded() == ["20", "20", "20"]
    assert len(graded.stored()) == len(list(graded.out.glob("feedback/*"))) == 3


@pytest.mark.parametrize("start", ["quillada_40_{}00_", "Ada Quill_40_assignsubmission_file/"])
def test_an_old_download_given_again_does_not_undo_a_resubmission(grade, tmp_path, start):
    grade({f"{start.format(5)}hangman.py": WRONG})
    grade(source=write_folder(tmp_path / "late", {f"{start.format(6)}game.py": RIGHT}))
    assert set(verdicts(grade({"Benno Orr.py": RIGHT})).values()) == {"right"}
    shutil.rmtree(tmp_path / "late")
    assert set(verdicts(grade(source=None)).values()) == {"right"}
    assert "wrong" in verdicts(grade(forget=True)).values()
    assert len(list(grade.out.glob(".grader/downloads/*"))) == 2


def test_a_course_can_move_with_its_settings(grade, tmp_path):
    course = write_folder(tmp_path / "a", {"course.toml": "[assignments.hangman.points]\nwin = 99"})
    before = grade({"ada.py": RIGHT}, out=course / "out", settings=course / "course.toml")
    course = course.rename(tmp_path / "b")
    assert grade(source=None, out=course / "out") == before
    (course / "course.toml").unlink()
    with pytest.raises(UserError, match="Give --settings again"):
        grade(source=None, out=course / "out")


def test_next_weeks_work_goes_neither_into_this_class_nor_its_column(graded, tmp_path):
    later = write_folder(tmp_path / "later", {"quillada_40_900_number_guess.py": NUMBER_GUESS})
    before = (graded.out / "gradebook-filled.csv").read_bytes()
    with pytest.raises(UserError, match="this work looks like number-guess"):
        graded(source=later)
    graded(source=later, assignment="number-guess")
    assert (graded.out / "gradebook-filled.csv").read_bytes() == before
    assert "is from an earlier run" in graded.outcome.lines[-1]


def test_a_folder_that_remembers_nothing_needs_a_source(grade):
    with pytest.raises(UserError, match="Name the download"):
        grade(source=None)
