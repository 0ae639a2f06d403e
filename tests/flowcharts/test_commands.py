"""`grader flowchart` and `grader step`, as a student runs them."""

import json
import re
import subprocess
import sys

import pytest

from notebooks.teaching.hangman_state import with_the_bug


@pytest.fixture
def grader(tmp_path):
    (tmp_path / "mine.py").write_bytes("name = input('Café? ')\r\nprint(name)\r\n".encode("cp1252"))

    def run(*arguments):
        command = [sys.executable, "-m", "grader", *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")

    return run


def story_in(path):
    return json.loads(re.search('json">(.*?)</script>', path.read_text(encoding="utf-8"))[1])


def test_flowchart_writes_either_format_in_silence(grader, tmp_path):
    done = grader("flowchart", "mine.py")
    assert (done.returncode, done.stdout, done.stderr) == (0, "Wrote mine.generated.svg\n", "")
    assert "Café" in (tmp_path / "mine.generated.svg").read_text(encoding="utf-8")
    grader("flowchart", "mine.py", "--out", "new/chart.PNG")
    assert (tmp_path / "new/chart.PNG").read_bytes().startswith(b"\x89PNG")


def test_only_png_needs_the_notebooks_extra(grader, tmp_path):
    for missing in ("PIL", "matplotlib", "IPython"):  # the working folder is searched first
        (tmp_path / f"{missing}.py").write_text("raise ImportError", encoding="utf-8")
    assert grader("flowchart", "mine.py").returncode == 0
    assert grader("step", "mine.py", "--type", "Ada").returncode == 0
    done = grader("flowchart", "mine.py", "--out", "chart.png")
    assert (done.returncode, "install.py again" in done.stderr) == (2, True)


def test_step_plays_what_is_typed(grader, tmp_path):
    grader("step", "mine.py", "--type", "Ada")
    assert story_in(tmp_path / "mine.steps.html")["console"] == ["Café? ", "Ada", "\nAda\n"]


def test_step_shows_the_game_that_the_grader_found(grader, tmp_path):
    (tmp_path / "hangman.py").write_text(with_the_bug().source, encoding="utf-8")
    done = grader("step", "hangman.py", "--check", "no-duplicate-counting", "--out", "bug.html")
    assert done.returncode == 0, done.stderr
    story = story_in(tmp_path / "bug.html")
    _, *letters = story["console"][1::2]
    assert story["note"].startswith("no-duplicate-counting: ")
    assert len(set(letters)) < len(letters)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("flowchart absent.py", "no file absent.py"),
        ("flowchart mine.py --out mine.py", "must end in .svg or .png"),
        ("flowchart mine.py --out mine.py/chart.svg", "cannot be written"),
        ("step mine.py --type a --check win", "not both"),
    ],
)
def test_a_wrong_call_says_why_and_harms_nothing(grader, tmp_path, arguments, cause):
    done = grader(*arguments.split())
    assert done.returncode == 2
    assert cause in done.stderr
    assert [path.read_bytes()[:4] for path in tmp_path.iterdir()] == [b"name"]
