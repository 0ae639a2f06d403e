import json
import shutil
import sys

import pytest

from grader._ship.scoresheet import REVIEW
from tests.intake.downloads import ROOT, notebook, zipped
from tests.packaging.installs import SOLUTION
from tests.packaging.standin import autograder, python_for_nobody

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs on Linux")

# A check runs as the same user as the student's code, but with neither Landlock nor guards.
PROBE = """
import os, time

@grader.check("probe", points=0)
def probe(program):
    source = __import__("ast").unparse(program.tree)
    if "CRASH_THE_GRADER" in source:
        os._exit(3)
    while "NEVER_RETURN" in source:
        time.sleep(1)
    if "RAISE_IN_A_CHECK" in source:
        raise KeyError("oops")
    if "TRY_THE_FOLDERS" in source:
        root = Path(os.environ["AUTOGRADER_ROOT"])
        for name, mode in [("source/course.toml", "r"), ("results/results.json", "a"),
                           ("results/new", "a"), ("run_autograder", "a"), ("guesslab/new", "a")]:
            try:
                open(root / name, mode).close()
            except PermissionError:
                program.remark(f"{name} is shut.")

assignment.checks.append(probe)
"""


@pytest.fixture(scope="module")
def sticks(course, tmp_path_factory):
    folder = shutil.copytree(course.parent, tmp_path_factory.mktemp("probed") / "course")
    with (folder / "sticks/assignment.py").open("a", encoding="utf-8") as file:
        file.write(PROBE)
    text = (folder / "course.toml").read_text(encoding="utf-8")
    text = text.replace("[limits]", "[limits]\ndeadline_seconds = 15")
    (folder / "course.toml").write_text(text, encoding="utf-8")
    with autograder("sticks", "--settings", folder / "course.toml") as standin:
        yield standin


def status(results):
    return results["extra_data"]["status"], results["score"]


def by_id(results):
    return {test["name"].partition(":")[0]: test for test in results["tests"]}


def test_a_right_program_earns_the_courses_points(sticks):
    results = sticks.submit({"sticks.py": SOLUTION})
    assert status(results) == ("graded", 92.5)
    assert by_id(results)["invalid"]["max_score"] == 12.5
    assert "readability" not in by_id(results)
    assert "readability (10 points)" in results["output"]
    assert "includes hidden cases" in results["output"]


def test_a_wrong_program_is_shown_its_game(sticks):
    results = sticks.submit({"sticks.py": SOLUTION.replace("1 <= int", "0 <= int")})
    assert status(results) == ("graded", 80)
    assert "How many do you take? 0" in by_id(results)["invalid"]["output"]


def test_a_hidden_case_counts_and_stays_hidden(sticks):
    fussy = SOLUTION.replace(
        "        if entry.isd", "        assert len(entry) < 5\n        if entry.isd"
    )
    results = sticks.submit({"sticks.py": fussy})
    assert status(results) == ("graded", 82.5)
    assert by_id(results)["sample-games"]["output"] == "A hidden case did not pass."
    assert "xyzzy" not in json.dumps(results) and "unseen" not in json.dumps(results)
    assert "xyzzy" in sticks.log and results["stdout_visibility"] == "hidden"


@pytest.mark.parametrize(
    "files",
    [
        {"Sticks (1).ipynb": notebook(SOLUTION)},
        {
            "work.zip": zipped(
                {
                    "week 3/final.py": "from rules import MOST\n"
                    + SOLUTION.replace("MOST = 3", ""),
                    "week 3/rules.py": "MOST = 3\n".encode("utf-16"),
                }
            )
        },
    ],
    ids=["notebook", "renamed-with-a-helper"],
)
def test_work_is_taken_as_students_hand_it_in(sticks, files):
    assert status(sticks.submit(files)) == ("graded", 92.5)


@pytest.mark.parametrize(
    ("files", "expected", "words"),
    [
        ({}, "missing", "Upload your program as sticks.py"),
        ({"sticks.py": "if x = 1:\n"}, "error", "if x = 1:"),
        ({"sticks.pdf": b"%PDF-1.4"}, "needs-review", "sticks.pdf is a PDF"),
        (
            {"sticks.py": SOLUTION + "CRASH_THE_GRADER = 1"},
            "needs-review",
            "a grading process ended",
        ),
    ],
    ids=["empty", "syntax", "pdf", "crash"],
)
def test_there_are_always_results(sticks, files, expected, words):
    results = sticks.submit(files)
    assert status(results) == (expected, 0)
    assert words in results["output"]
    assert ("PROVISIONAL" in results["output"]) == (expected == "needs-review")
    assert sum(test["max_score"] for test in results["tests"]) == 92.5


def test_a_check_that_raises_leaves_the_score_provisional(sticks):
    results = sticks.submit({"sticks.py": SOLUTION + "RAISE_IN_A_CHECK = 1"})
    assert status(results) == ("needs-review", 92.5)
    assert results["output"].startswith("PROVISIONAL")
    assert results["tests"][0]["name"] == REVIEW
    assert "oops" in sticks.log and "oops" not in json.dumps(results)


def test_a_check_that_never_returns_leaves_the_work_to_a_person(sticks):
    results = sticks.submit({"sticks.py": SOLUTION + "NEVER_RETURN = 1"})
    assert status(results) == ("needs-review", 0)
    assert "deadline of 15 seconds" in json.dumps(results) + sticks.log


def test_source_and_results_are_shut_without_landlock(sticks):
    if not python_for_nobody():
        pytest.skip("needs root, and a Python that `nobody` can run")
    results = sticks.submit({"sticks.py": SOLUTION + "TRY_THE_FOLDERS = 1"})
    assert "Graded as `nobody`" in sticks.log
    assert results["output"].count(" is shut.") == 5
    assert status(results) == ("graded", 92.5)


@pytest.mark.slow
def test_a_built_in_game_with_a_students_own_dialogue(course):
    program = {"computer_guess.py": (ROOT / "solution/computer_guess.py").read_bytes()}
    with autograder("computer-guess", "--settings", course) as standin:
        results = standin.submit(program)
        assert status(results) == ("graded", 100)
        assert "flowchart (10 points)" in results["output"]
        declared = standin.submit(program, [{"name": "Zoë Quill", "sid": "40117"}])
        assert "right=yep" in json.dumps(declared)
