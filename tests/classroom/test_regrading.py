import json
import subprocess
import sys

import psutil
import pytest
from msgspec.structs import replace

from grader._classroom import running
from tests.classroom.programs import COMPUTER_GUESS, NUMBER_GUESS, RIGHT, WRONG, verdicts
from tests.intake.downloads import PNG, write_folder


def test_only_what_changed_is_run_again(grade, tmp_path, monkeypatch):
    def runs(files=None, **options):
        results = grade(files, **options)
        return grade.outcome.run.fresh, verdicts(results)["ada"]

    with_helper = RIGHT.replace("MAX_MISSES = 6", "from rules import MAX_MISSES")
    assert runs({"ada/hangman.py": WRONG, "benno/hangman.py": RIGHT}) == (2, "wrong")
    assert runs() == (0, "wrong")
    assert runs({"ada/hangman.py": with_helper, "ada/rules.py": "MAX_MISSES = 6"}) == (1, "right")
    assert runs({"ada/rules.py": "MAX_MISSES = 7"}) == (1, "wrong")
    assert runs(use_cache=False) == (2, "wrong")
    write_folder(tmp_path, {"course.toml": "[assignments.hangman.points]\nwin = 99"})
    assert runs(settings=tmp_path / "course.toml") == (2, "wrong")
    assert runs() == (0, "wrong")
    monkeypatch.setattr(running, "fingerprint", lambda *_: "a later grader")
    assert runs() == (2, "wrong")


def test_a_declared_dialogue_regrades_only_its_student(grade, tmp_path):
    grade({"ada.py": COMPUTER_GUESS, "benno.py": COMPUTER_GUESS})
    lines = [f'{name} = "rite=y"' for name in ("ada", "zed")]
    toml = "\n".join(["[assignments.computer-guess.dialogues]", *lines])
    grade(settings=write_folder(tmp_path, {"course.toml": toml}) / "course.toml")
    assert grade.outcome.run.fresh == 1
    mistaken, unknown = grade.outcome.classroom.notes
    assert "dialogues.ada`: The declared dialogue was not used: `rite=y`" in mistaken
    assert "dialogues.zed` is nobody in this class" in unknown


def test_grading_one_assignment_keeps_the_results_of_the_others(grade):
    grade({"ada/hangman.py": RIGHT, "ada/number_guess.py": NUMBER_GUESS})
    grade(assignment="hangman")
    grade(assignment="hangman number-guess")
    assert (grade.outcome.run.fresh, grade.outcome.run.reused) == (0, 2)


def test_the_graders_own_failure_is_tried_again(grade, monkeypatch):
    def failing(*arguments):
        for index, result in real(*arguments):
            yield index, replace(result, status="needs-review", message="The grader itself broke.")

    real = running.grade_many
    with monkeypatch.context() as patch:
        patch.setattr(running, "grade_many", failing)
        assert verdicts(grade({"ada.py": RIGHT})) == {"ada": "needs-review"}
    assert verdicts(grade()) == {"ada": "right"}


@pytest.mark.parametrize("damage", [lambda data: data[:-20], lambda data: b"\xff\0" * 9 + data])
def test_a_damaged_line_of_the_journal_is_graded_again(grade, damage):
    before = grade({"ada.py": RIGHT, "benno.py": WRONG})
    journal = grade.out / ".grader/results.jsonl"
    journal.write_bytes(damage(journal.read_bytes()))
    assert grade() == before
    assert grade.outcome.run.fresh == 1


def test_the_fingerprint_follows_what_was_handed_in_for_that_assignment(grade):
    def fingerprints(files):
        grade(files)
        return {each.result.assignment: each.fingerprint for each in grade.outcome.classroom.graded}

    first = fingerprints({"ada/hangman.py": RIGHT, "ada/computer_guess.py": COMPUTER_GUESS})
    assert fingerprints({"ada/.DS_Store": "x"}) == first
    later = fingerprints({"ada/flowchart.png": PNG})
    assert later["hangman"] == first["hangman"]
    assert later["computer-guess"] != first["computer-guess"]


def test_a_killed_run_carries_on(grade):
    files = {f"student{n:02}.py": WRONG if n % 3 else RIGHT for n in range(24)}
    write_folder(grade.source, files)
    command = [sys.executable, "-m", "grader", "grade", grade.source, "--out", grade.out]
    journal = grade.out / ".grader/results.jsonl"
    with subprocess.Popen([*command, "--jobs", "1"]) as process:
        while not (journal.exists() and journal.read_bytes().count(b"\n") >= 3):
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.005)
        children = psutil.Process(process.pid).children(recursive=True)
        process.kill()
    assert not (grade.out / "results.json").exists()
    saved = journal.read_bytes().count(b"\n")

    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert f"{24 - saved} programs run, {saved} unchanged" in done.stdout
    results = json.loads((grade.out / "results.json").read_bytes())["results"]
    assert [each["score"] == 100 for each in results] == [n % 3 == 0 for n in range(24)]
    assert not [child for child in children if child.is_running() and child.status() != "zombie"]
