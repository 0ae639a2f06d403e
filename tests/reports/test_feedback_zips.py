"""Feedback that goes back to Canvas and Brightspace, by the names in their downloads."""

import ast
import zipfile

from tests.classroom.programs import RIGHT, WRONG
from tests.intake.downloads import write_folder
from tests.packaging.installs import grader
from tests.sheets.classes import enter


def graded(folder, files, lms):
    write_folder(folder / "download", files)
    said = grader("grade", folder / "download", "--out", folder / "out", "--jobs", 1)
    with zipfile.ZipFile(folder / f"out/{lms}-feedback.zip") as archive:
        return said, {name: archive.read(name).decode("utf-8-sig") for name in archive.namelist()}


def test_canvas_gets_plain_text_under_each_students_own_numbers(tmp_path):
    files = {
        "quillada_LATE_40117_880231_hangman.py": WRONG,
        "team_1_40118_880377_hangman.py": RIGHT,
        "orrbenno_40119_text.html": "<p>Sorry</p>",
    }
    assert "For you to review" in graded(tmp_path, files, "canvas")[0]
    enter(tmp_path / "out", "orrbenno (40119)", override="0")
    typed = {"comment": "Très <bien>\rprint(1)", "comment:lines": "1: Good start"}
    enter(tmp_path / "out", "quillada (40117)", **typed)
    said, texts = graded(tmp_path, {}, "canvas")
    assert set(texts) == {"quillada_40117_880231_feedback.txt", "team1_40118_880377_feedback.txt"}
    assert "(1): orrbenno (40119)" in said and "For you to review" not in said
    text = texts["quillada_40117_880231_feedback.txt"]
    for part in ("Fix first: lose", "Très <bien>", "Line 1: Good start", "[failed] lose", "[["):
        assert part in text
    assert "</" not in text and "team" not in text
    assert ast.parse(text).body == []
    assert "Total: 100 / 100" in texts["team1_40118_880377_feedback.txt"]


def test_brightspace_gets_the_page_in_the_folder_of_the_attempt_that_counts(tmp_path):
    first, last = (f"61234-90877 - Ada Quill - Mar {day}, 2026 915 PM" for day in (4, 5))
    files = {f"{first}/hangman.py": WRONG, f"{last}/hangman.py": RIGHT, "index.html": ""}
    _, pages = graded(tmp_path, files, "brightspace")
    [page] = tmp_path.glob("out/feedback/*.html")
    assert pages == {f"{last}/feedback.html": page.read_text("utf-8")}
