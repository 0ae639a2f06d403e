"""From a Moodle download to its uploads, through the real command."""

import subprocess
import sys
import zipfile
from pathlib import Path

from tests.sheets.classes import enter, rows_of

SOLUTION = Path(__file__).parents[2] / "solution/computer_guess.py"
WORKSHEET = """\
Identifier,Full name,Group,Grade,Maximum Grade
Participant 1,Ada Quill,Team Red,,26.00
Participant 2,Benno Orr,Team Red,,26.00
Participant 77,Cleo Marzipan,Team Blue,,26.00
"""


def test_a_groups_marks_reach_each_member_until_the_work_changes(tmp_path):
    out = tmp_path / "out"
    (tmp_path / "sheet.csv").write_bytes(WORKSHEET.encode())

    def grade(source):
        with zipfile.ZipFile(tmp_path / "download.zip", "w") as download:
            download.writestr("Team Red_77_assignsubmission_file/computer_guess.py", source)
        command = "grade download.zip --out out --jobs 1 --roster sheet.csv --gradebook sheet.csv"
        subprocess.run([sys.executable, "-m", "grader", *command.split()], cwd=tmp_path, check=True)
        return [row["Grade"] for row in rows_of(out / "gradebook-filled.csv")]

    source = SOLUTION.read_text("utf-8")
    assert grade(source) == ["", "", ""]
    enter(out, "Team Red (77)", pseudocode="10", flowchart="0", readability="7,5")
    assert grade(source) == ["23.5", "23.5", ""]
    with zipfile.ZipFile(out / "moodle-feedback.zip") as feedback:
        assert feedback.namelist() == [
            f"{each}_assignsubmission_file_/feedback.html"
            for each in ("Ada Quill_1", "Benno Orr_2")
        ]
    assert grade(source + "# Handed in again.\n") == ["", "", ""]
