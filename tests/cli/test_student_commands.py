import json
import os
import shlex
import subprocess
import sys
from itertools import takewhile

import pytest

from tests.grade import GAMES, ROOT, edited, run_grader

DOUBLE_COUNTING = edited(
    "hangman", (' and display[position] == "_"', ""), ("tried.append(letter)", "pass")
)


def write(folder, name, source):
    (folder / name).write_text(source, encoding="utf-8")
    return folder / name


def test_start_never_overwrites(tmp_path):
    mine = write(tmp_path, "hangman.py", "# mine")
    assert run_grader("start", tmp_path).returncode == 0
    assert mine.read_text() == "# mine"
    names = {path.name for path in tmp_path.iterdir()}
    assert names >= {
        "workbook.ipynb",
        *(n for g in GAMES.values() for n in (g.filename, g.handout.name)),
    }


def test_pytest_in_a_students_folder_runs_one_test_for_each_check(tmp_path):
    run_grader("start", tmp_path, "--assignment", "hangman")
    write(tmp_path, "hangman.py", DOUBLE_COUNTING)
    done = subprocess.run(
        [sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert "1 failed, 9 passed" in done.stdout
    assert "Guessing E again counted E again" in done.stdout
    assert "_pytest.py" not in done.stdout


def test_check_prints_one_result_as_json_and_leaves_nothing_behind(tmp_path):
    write(tmp_path, "lab.py", DOUBLE_COUNTING)
    done = run_grader("check", "lab.py", "--json", cwd=tmp_path)
    result = json.loads(done.stdout)
    wanted = {
        "format": 1,
        "assignment": "hangman",
        "status": "graded",
        "score": 88,
        "max_score": 100,
    }
    assert (done.returncode, {key: result[key] for key in wanted}) == (1, wanted)
    [failed] = [check for check in result["checks"] if check["status"] != "passed"]
    assert (failed["id"], failed["inputs"]) == ("no-duplicate-counting", ["EA", "E", "E"])
    assert set(result["versions"]) == {"grader", "python", "hypothesis"}
    assert os.listdir(tmp_path) == ["lab.py"]


def test_marks_by_hand_do_not_fail_a_check():
    done = run_grader("check", ROOT / "solution" / "computer_guess.py")
    assert done.returncode == 0
    assert "Dialogue used: right=y high=n,h low=n,l" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "nowhere.py"], "nowhere.py"),
        (["check", "hello.py"], "Cannot tell which game"),
        (["check", "hello.py", "--assignment", "hangmen"], "Did you mean hangman?"),
        (["start", "hello.py"], "hello.py"),
    ],
)
def test_a_wrong_call_exits_2_with_its_cause(tmp_path, arguments, message):
    write(tmp_path, "hello.py", "print('Hello')")
    done = run_grader(*arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_students_text_stays_text_on_a_cp1252_console(tmp_path):
    shout = r'print("[/bold] \x1b]0;title\x07\x1b[2J \U0001f600 Misses:", misses + 1)'
    path = write(tmp_path, "hangman.py", edited("hangman", ('print("Misses:", misses)', shout)))
    command = [sys.executable, "-m", "grader", "check", path, "--all"]
    done = subprocess.run(
        command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, check=False
    )
    assert (done.returncode, done.stderr) == (1, b"")
    assert b"[/bold]  ? Misses: 1" in done.stdout
    assert b"\x1b" not in done.stdout


def test_the_printed_replay_command_shows_the_same_game_after_a_fix(tmp_path):
    write(
        tmp_path,
        "number_guess.py",
        edited("number-guess", ("guesses[-1] > target", "guesses[-1] < target")),
    )
    command = run_grader("check", "number_guess.py", cwd=tmp_path).stdout.split("again: grader ")[1]
    assert "300\nGuess is too HIGH!" in run_grader(*shlex.split(command), cwd=tmp_path).stdout
    assert "300\nGuess is too HIGH!" in run_grader("replay", "number_guess.py", cwd=tmp_path).stdout
    write(tmp_path, "number_guess.py", edited("number-guess"))
    assert "300\nGuess is too LOW!" in run_grader(*shlex.split(command), cwd=tmp_path).stdout


def test_play_by_hand():
    done = run_grader("play", ROOT / "solution" / "number_guess.py", "--secret", 7, input="9\n7\n")
    assert "too HIGH!" in done.stdout
    assert done.stdout.endswith("The secret number was 7 and it took you 2 guesses.\n")


def test_watch_checks_again_on_each_save(tmp_path):
    path = write(tmp_path, "hangman.py", DOUBLE_COUNTING)
    command = [sys.executable, "-m", "grader", "check", path, "--watch"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as process:

        def next_total():
            lines = list(takewhile(lambda line: "Watching" not in line, process.stdout))
            return next(line.split()[-1] for line in lines if "(hangman):" in line)

        try:
            assert next_total() == "88/100"
            write(tmp_path, "hangman.py", edited("hangman"))
            assert next_total() == "100/100"
        finally:
            process.kill()


def test_settings_beside_the_file_are_followed_openly(tmp_path):
    path = write(tmp_path, "hangman.py", DOUBLE_COUNTING)
    write(tmp_path, "course.toml", '[assignments.hangman]\noff = ["no-duplicate-counting"]\n')
    done = run_grader("check", path)
    assert done.returncode == 0
    assert "follow the course.toml" in done.stdout


def test_a_submission_cannot_bring_code_to_run_unconfined(tmp_path):
    write(tmp_path, "hangman.py", DOUBLE_COUNTING)
    write(tmp_path, "course.toml", 'folders = ["."]\n')
    write(tmp_path, "assignment.py", "open('ran', 'w').close()\n")
    assert "runs unconfined" in run_grader("check", "hangman.py", cwd=tmp_path).stderr
    assert not (tmp_path / "ran").exists()
    run_grader("check", "hangman.py", "--settings", "course.toml", cwd=tmp_path)
    assert (tmp_path / "ran").exists()


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "grader", "--help"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    loaded = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert "typer" in loaded
    assert not loaded & {
        "hypothesis",
        "PIL",
        "matplotlib",
        "jupyter_core",
        "nbformat",
        "jupyterlab",
        "jinja2",
    }
