"""Five letters and Pig, on programs that were written from their handouts."""

import zipfile

import pytest

from grader._data.code import Code
from grader._data.settings import Settings
from grader._grade.catalog import load_folder
from grader._grade.source.program_file import read_code
from grader._grade.submission import grade_one
from tests.grade import PROGRAMS, ROOT, not_passed
from tests.packaging.installs import grader

EXAMPLES = ROOT / "examples"
SAMPLES = sorted((PROGRAMS / "examples").glob("*/*/*.py"))


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: f"{path.parts[-3]}/{path.stem}")
def test_a_right_program_scores_100_and_a_faulty_one_fails_its_check(path):
    result = grade_one(load_folder(EXAMPLES / path.parts[-3]), read_code(path), Settings())
    named = path.stem.partition(".")[0] if path.parent.name == "faulty" else None
    assert (result.status, result.first) == ("graded", named)
    assert result.score == 100 if named is None else 60 < result.score < 100


def test_dice_that_cannot_be_steered_go_to_a_person():
    source = (EXAMPLES / "pig/solution/pig.py").read_text(encoding="utf-8")
    source = source.replace("random.randint(1, 6)", "int(random.random() * 6) + 1")
    result = grade_one(load_folder(EXAMPLES / "pig"), Code("pig.py", source), Settings())
    assert not_passed(result)["rolling"].status == "needs-review"


def test_students_get_the_word_list_beside_the_starter_and_with_the_checks(tmp_path):
    grader("handout", "--out", tmp_path / "h.zip", "--assignment", EXAMPLES / "five-letters")
    names = zipfile.ZipFile(tmp_path / "h.zip").namelist()
    assert {"words.txt", "course/assignments/five-letters/starter/words.txt"} <= set(names)
    assert not [name for name in names if "solution" in name or "played" in name]
