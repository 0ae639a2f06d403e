"""What goes into the page, and where its parts come from."""

import shutil
import subprocess

import pytest

from grader._data.errors import UserError
from grader._data.results import CheckResult, Result
from grader._data.settings import Settings
from grader._ship.handout import handout_zip
from grader._ship.lab import build, parts
from grader._ship.lab.bundle import bundle
from grader._ship.lab.feedback_pane import feedback_of
from grader._ship.zips import unzipped
from tests.grade import GAMES, edited, run_grader
from tests.lab.student import parts_folder
from tests.packaging.installs import SOLUTION

EDITOR, WHEEL = parts.PINS[1], parts.PINS[-1]
GRADER = f"{build.LIBRARY_FOLDER}/grader"


def test_it_holds_no_solution_and_no_hidden_case(lab, carried):
    assert lab.stat().st_size <= 16_000_000
    ours = [data for name, data in carried.items() if name.startswith(("/course", f"{GRADER}/"))]
    everything = b"".join([lab.read_bytes(), *ours])
    assert b"The public pile" in everything
    for secret in ("xyzzy", "7340211", "Quill (40117)", SOLUTION, *map(edited, GAMES)):
        assert secret.encode() not in everything


def test_what_it_imports_is_compiled(carried):
    for path in (
        f"{build.STANDARD_FOLDER}/random.pyc",
        f"{build.LIBRARY_FOLDER}/hypothesis/core.pyc",
        f"{GRADER}/_run/_worker/__pycache__/host.cpython-314.pyc",
        f"{GRADER}/_grade/__pycache__/submission.cpython-314.pyc",
        f"{GRADER}/_show/stepper/__pycache__/story.cpython-314.pyc",
    ):
        assert path in carried


def test_without_node_it_carries_the_source_and_says_so(monkeypatch):
    held, said = parts.read_parts(parts_folder()), []
    monkeypatch.setattr(shutil, "which", lambda name: None)
    assert f"{build.STANDARD_FOLDER}/random.py" in build._python_files(held, {}, said.append)
    assert said == [
        "The page will work, but take twice as long to start. Node.js is not installed."
    ]


def test_the_licences_travel_in_it(lab):
    page = lab.read_text(encoding="utf-8")
    for pin in parts.PINS:
        assert f"<summary>{pin.name} {pin.version}</summary>" in page
    for words in ("Mozilla Public License Version 2.0", "PYTHON SOFTWARE FOUNDATION LICENSE"):
        assert words in page


def test_the_handout_can_carry_it():
    files = unzipped(handout_zip([GAMES["hangman"]], Settings(), b"the page"))
    assert files["lab.html"] == b"the page"
    assert b"open lab.html" in files["README.txt"]


def test_an_assignment_that_needs_another_library_is_refused():
    course = {"course/assignments/dice/assignment.py": "import math, numpy.random, hypothesis"}
    with pytest.raises(UserError, match=r"of dice imports numpy\. "):
        build._expect_imports_in({"hypothesis/__init__.py": ""}, course)


def test_suspect_lines_come_before_the_plain_line():
    checks = [
        CheckResult(id="a", status="failed", line=3),
        CheckResult(id="b", status="failed", line=3, lines=[9, 4]),
    ]
    feedback = feedback_of(Result(assignment="x", status="graded", checks=checks, first="b"))
    assert (feedback.marked, feedback.suspects["a"]) == ([9, 4], [3])


def test_a_wrong_call_writes_nothing(tmp_path):
    for arguments, words in [
        (["lab", "--out", "lab.zip"], "must name a .html file"),
        (["lab", "--out", "lab.html", "--parts", "."], f"lacks {parts.PINS[0].file}"),
        (["handout", "--out", "all.zip", "--parts", "."], "Add --lab"),
    ]:
        done = run_grader(*arguments, cwd=tmp_path)
        assert (done.returncode, words in done.stderr) == (2, True), done.stderr
    assert not list(tmp_path.glob("*.[hz]*"))


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """A full cache of this test's own."""
    folder = shutil.copytree(parts_folder(), tmp_path / "lab")
    monkeypatch.setattr(parts, "user_cache_path", lambda *_, **__: tmp_path)
    return folder


def fake_tools(monkeypatch, files, status=0):
    """In place of npm and pip. Returns the commands that they are given."""
    commands = []

    def run(command, cwd, **options):
        commands.append(command)
        for name, data in files.items():
            (cwd / name).write_bytes(data)
        return subprocess.CompletedProcess(command, status, "", "no route to the registry")

    monkeypatch.setattr(subprocess, "run", run)
    return commands


def test_only_what_is_missing_or_damaged_is_fetched(cache, monkeypatch):
    right = {pin.file: (cache / pin.file).read_bytes() for pin in (EDITOR, WHEEL)}
    commands = fake_tools(monkeypatch, right)
    assert (parts.cached_parts(print), commands) == (cache, [])
    (cache / EDITOR.file).unlink()
    (cache / WHEEL.file).write_bytes(b"half of it")
    with pytest.raises(UserError, match=f"lacks {EDITOR.file}"):
        parts.read_parts(cache)
    parts.cached_parts(print)
    asked = [[word for word in command[1:] if "@" in word or "==" in word] for command in commands]
    assert asked == [[f"{EDITOR.name}@{EDITOR.version}"], [f"{WHEEL.name}=={WHEEL.version}"]]
    assert {name: (cache / name).read_bytes() for name in right} == right


def test_a_part_with_another_hash_is_refused(cache, monkeypatch):
    (cache / WHEEL.file).write_bytes(b"other")
    with pytest.raises(UserError, match="wrong hash"):
        parts.read_parts(cache)
    (cache / WHEEL.file).unlink()
    fake_tools(monkeypatch, {WHEEL.file: b"other"})
    with pytest.raises(UserError, match="wrong hash"):
        parts.cached_parts(print)
    assert not (cache / WHEEL.file).exists()


def test_the_message_says_what_is_lacking(cache, monkeypatch):
    (cache / EDITOR.file).unlink()
    fake_tools(monkeypatch, {}, status=1)
    with pytest.raises(UserError, match=r"npm could not fetch.*\nno route"):
        parts.cached_parts(print)
    monkeypatch.setattr(shutil, "which", lambda name: None)
    with pytest.raises(UserError, match=r"Install Node\.js.*--parts"):
        parts.cached_parts(print)


def test_a_bundle_keeps_each_modules_names_apart(browser):
    modules = {
        "a": 'const x = "</script><!--<script>", y = 2;\nexport { x as text, y };',
        "b": "import { y as x } from 'a';\nexport default function twice(n) { return n * x; }",
        "main": 'import twice from "b";\nimport { text } from "a";\nwindow.got = [twice(4), text];',
    }
    page = browser.new_page()
    page.set_content(f"<script>{bundle(modules, 'main')}</script>")
    assert page.evaluate("got") == [8, "</script><!--<script>"]
