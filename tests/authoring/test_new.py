import pytest

from grader._data.errors import UserError
from grader._ship.authoring.folder import lay_out
from tests.packaging.installs import grader


def test_a_new_assignment_works_from_the_start(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    grader("new", "Café Quiz")
    said = grader("verify", "Café Quiz")
    assert "The solution earns 100/100" in said and "The starter earns 0/100" in said
    assert "note" not in said
    said = grader("check", "Café Quiz/solution/cafe_quiz.py", "--assignment", "Café Quiz")
    assert "(cafe-quiz): 100/100" in said


def test_it_never_overwrites(tmp_path):
    mine = tmp_path / "quiz/transcripts/wrong.txt"
    mine.parent.mkdir(parents=True)
    mine.write_text("mine", encoding="utf-8")
    with pytest.raises(UserError, match="already there"):
        lay_out(tmp_path / "quiz")
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [mine]
    assert mine.read_text(encoding="utf-8") == "mine"


@pytest.mark.parametrize("name", ["hangman", "Number_Guess", "random", "grader", "游戏"])
def test_a_name_that_cannot_work_is_refused(tmp_path, name):
    with pytest.raises(UserError):
        lay_out(tmp_path / name)
    assert not list(tmp_path.iterdir())
