"""What the first release stored opens whole.

first_release.zip holds a download of three invented students, and the folder that commit 8801edc
wrote for it, with marks typed in. One more mark waits there, as a report saves it.
"""

import shutil
from pathlib import Path

import pytest

from grader._data.errors import UserError
from tests.intake.downloads import write_folder
from tests.sheets.classes import by_student, rows_of

EXPORT = """\
Student,ID,Section,Project (7)
Points Possible,,,130
"Thistledown, Ada",40117,A,
"Orr, Benno",40118,A,
"Marzipan, Cleo",40119,A,
"""
TYPED = ("pseudocode", "flowchart", "readability", "override", "comment", "Marker")


@pytest.fixture
def download(tmp_path):
    shutil.unpack_archive(Path(__file__).with_name("first_release.zip"), tmp_path)
    write_folder(tmp_path, {"export.csv": EXPORT})
    return tmp_path / "download"


def test_marks_open_whole_although_keys_change(grade, download, tmp_path):
    [ada] = download.glob("quillada*")
    ada.rename(ada.with_name(ada.name.replace("quillada", "thistledownada")))
    before = by_student(grade.out / "marks.csv")
    before["team (7)"]["readability"] = "3"
    grade(source=download, gradebook=tmp_path / "export.csv")
    after = by_student(grade.out / "marks.csv")
    keys = {
        "quillada (40117)": "thistledownada (40117)",
        "team (7)": "team_7 (40118)",
        "Cleo Marzipan": "Cleo Marzipan",
    }
    assert after.keys() == set(keys.values())
    for old, new in keys.items():
        assert [after[new][name] for name in TYPED] == [before[old][name] for name in TYPED]
    uploaded = [row["Project (7)"] for row in rows_of(grade.out / "gradebook-filled.csv")]
    assert uploaded == ["130", "117.5", "106", "104"]


def test_a_late_file_cannot_shrink_a_class_whose_downloads_were_not_kept(grade, download):
    before = (grade.out / "grades.csv").read_bytes()
    program = (download / "Cleo Marzipan.py").read_bytes()
    with pytest.raises(UserError, match="has results for 3 who are not in this download"):
        grade({"voledov_LATE_40120_880500_computer_guess.py": program})
    assert (grade.out / "grades.csv").read_bytes() == before
    grade(source=download)
    assert len(grade()) == 4
