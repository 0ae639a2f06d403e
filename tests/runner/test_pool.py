"""A class gets the same grades however it is run, and an interrupted run leaves nothing."""

import multiprocessing
import os
import signal
import subprocess
import sys

import psutil
import pytest

from grader._data.code import Code
from grader._grade import pool
from grader._grade.catalog import choose
from grader._grade.pool import Job, grade_many
from grader._run.reuse import shut_down
from tests.runner.edits import SETTINGS, edited, is_clean, wait_until
from tests.runner.test_accidents import BLOCKED, HUGE, LOOP

linux = pytest.mark.skipif(sys.platform != "linux", reason="needs fork and signals")

if sys.platform == "win32":
    KILLED, OWN_TERMINAL = 1, {"creationflags": subprocess.CREATE_NEW_CONSOLE}

    def press_ctrl_c(pid):
        """Only a process that shares the console can do it."""
        press = (
            f"import ctypes; k = ctypes.windll.kernel32; k.FreeConsole(); k.AttachConsole({pid})"
            " and k.SetConsoleCtrlHandler(None, True) and k.GenerateConsoleCtrlEvent(0, 0)"
        )
        subprocess.run([sys.executable, "-c", press], check=True)

else:
    KILLED = -signal.SIGKILL
    OWN_TERMINAL = {
        "start_new_session": True,
        "preexec_fn": lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    }

    def press_ctrl_c(pid):
        os.killpg(pid, signal.SIGINT)


def job(game, place, lines):
    return Job(choose(game, SETTINGS), edited(game, place, lines)[0])


def results(jobs, processes):
    return [result for _, result in sorted(grade_many(jobs, SETTINGS, processes))]


@pytest.fixture(scope="module")
def mixed_class():
    hangs = [LOOP, HUGE, BLOCKED]
    endless = "def again():\n    print('again'); again()\nagain()"
    jobs = [job("hangman", place, hang) for place in ("top", "branch") for hang in hangs]
    jobs += [job("hangman", "branch", lines) for lines in ("", endless, "print(main); 1 / 0")]
    jobs += [job("hangman", "top", lines) for lines in ("if", "exit()", "print({'a', 'b'}); x")]
    jobs += [job("number-guess", "function", lines) for lines in (LOOP, "target += 1")]
    jobs += [job("computer-guess", "function", lines) for lines in (HUGE, "return low")]
    return jobs, results(jobs, 1)


@pytest.mark.slow
def test_sixteen_jobs_give_the_results_of_one(mixed_class):
    jobs, expected = mixed_class
    assert len({result.score for result in expected}) > 4
    assert results(jobs, 16) == expected


@linux
@pytest.mark.slow
def test_spawn_gives_the_results_of_fork(mixed_class, monkeypatch):
    jobs, expected = mixed_class
    monkeypatch.setenv("GUESSLAB_RUNNER", "spawn")
    shut_down()
    assert results(jobs, 2) == expected


def quick_jobs(count):
    return [Job(choose("hangman", SETTINGS), Code(f"{n}.py", "if")) for n in range(count)]


def test_the_death_of_a_grading_process_costs_nobody(form):
    jobs, found = quick_jobs(12), {}
    others = set(multiprocessing.active_children())
    for index, result in grade_many(jobs, SETTINGS, 2):
        if not found:
            for process in set(multiprocessing.active_children()) - others:
                # A kill in the instant between making its folder and its helper would leave one.
                wait_until(psutil.Process(process.pid).children)
                process.kill()
        found[index] = result
    assert [(found[n].file, found[n].status) for n in range(12)] == [
        (f"{n}.py", "error") for n in range(12)
    ]
    wait_until(lambda: is_clean(form))


@linux
def test_a_file_that_always_ends_its_process_is_left_to_a_person(monkeypatch):
    def grade_one(assignment, code, *rest):
        return os._exit(1) if code.name == "1.py" else real(assignment, code, *rest)

    real = pool.grade_one
    monkeypatch.setattr(pool, "grade_one", grade_one)
    monkeypatch.setenv("GUESSLAB_RUNNER", "fork")
    statuses = [result.status for result in results(quick_jobs(4), 2)]
    assert statuses == ["error", "needs-review", "error", "error"]


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize("how", ["ctrl-c", "kill"])
def test_an_interrupted_run_leaves_nothing(how, jobs, form, tmp_path):
    temp = tmp_path / "temp"
    temp.mkdir()
    for name in ("ada", "bo", "cy"):
        (tmp_path / "class" / name).mkdir(parents=True)
        source = f"open('{name}', 'w')\n{HUGE}"
        (tmp_path / "class" / name / "hangman.py").write_text(source, encoding="utf-8")
    # A limit that is never reached: only the interruption can end these workers.
    (tmp_path / "course.toml").write_text("[limits]\ncpu_seconds = 30\n", encoding="utf-8")
    command = [sys.executable, "-c", "from grader._cli import main; main()", "grade", "class"]
    command += ["--out", "out", "--settings", "course.toml", "--jobs", str(jobs)]
    environment = os.environ | {"TMPDIR": str(temp)}
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment, stderr=subprocess.PIPE, **OWN_TERMINAL
    ) as grader:
        wait_until(lambda: len(list(temp.glob("*/scratch/*"))) == jobs or grader.poll())
        if how == "kill":
            grader.kill()
        else:
            press_ctrl_c(grader.pid)
        complaints = grader.communicate(timeout=25)[1]
    assert grader.returncode == (KILLED if how == "kill" else 130), complaints
    assert b"Traceback" not in complaints
    wait_until(lambda: is_clean(temp))
