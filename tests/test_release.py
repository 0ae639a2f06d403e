"""What was written for, or by, the first release still works."""

import json
import shutil

from tests.grade import ROOT, run_grader


def test_its_assignment_and_settings_grade_a_class(tmp_path):
    old = shutil.copytree(ROOT / "tests/release", tmp_path / "old")
    shutil.copytree(old / "sticks/solution", tmp_path / "class/ada")
    shutil.copy(ROOT / "solution/hangman.py", tmp_path / "class/ada")
    for name in (old / "sticks", "hangman"):
        options = ["--settings", old / "course.toml", "--assignment", name]
        done = run_grader(
            "grade", tmp_path / "class", "--out", tmp_path / f"out-{len(str(name))}", *options
        )
        assert done.returncode == 0, done.stderr
    for path in tmp_path.glob("out-*/results.json"):
        [result] = json.loads(path.read_bytes())["results"]
        assert (result["status"], result["score"]) == ("graded", result["max_score"])
    assert "solution earns 100/100" in run_grader("verify", old / "sticks", "--no-mutants").stdout
