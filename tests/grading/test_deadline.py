"""A check that never returns costs one student a review, and nobody anything else."""

import json

import pytest

from tests.grade import run_grader
from tests.intake.downloads import write_folder

ASSIGNMENT = '''
from pathlib import Path
from grader import Assignment, check

@check("patience", points=10)
def patience(program):
    """It waits."""
    while "for ever" in program.play([]).screens[0]:
        try:
            sum(range(10**6))
        except BaseException:
            pass

assignment = Assignment(
    "wait", title="Wait", filename="wait.py", folder=Path(__file__).parent, checks=[patience]
)
'''
FILES = {
    "wait/assignment.py": ASSIGNMENT,
    "wait/starter/wait.py": "",
    "wait/starter/wait.md": "",
    "course.toml": "folders = ['wait']\n[limits]\ndeadline_seconds = 3",
    "class/ada/wait.py": "print('for ever')",
    "class/benno/wait.py": "print('briefly')",
}
OPTIONS = ["--assignment", "wait", "--settings", "course.toml"]


@pytest.fixture
def home(tmp_path):
    write_folder(tmp_path, FILES)
    return tmp_path


def test_in_check(home):
    done = run_grader("check", "class/ada/wait.py", "--json", *OPTIONS, cwd=home)
    result = json.loads(done.stdout)
    assert (done.returncode, result["status"]) == (1, "needs-review")
    assert "deadline of 3 seconds" in result["message"]


def test_in_a_class_on_one_job(home):
    done = run_grader("grade", "class", "--out", "out", "--jobs", 1, *OPTIONS, cwd=home)
    results = json.loads((home / "out/results.json").read_bytes())["results"]
    assert done.returncode == 0
    assert [(r["status"], r["score"]) for r in results] == [("needs-review", 0), ("graded", 10)]
