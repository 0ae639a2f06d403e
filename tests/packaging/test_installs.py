"""The grader works away from its checkout, however it was installed."""

import json
import shutil
import sys

import pytest

from grader._ship.wheel import WHEEL_NAME
from tests.classroom.test_example import CLASS, EXPECTED
from tests.intake.downloads import ROOT
from tests.packaging.installs import contents, environment, run

pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="borrows libraries through links"),
    pytest.mark.skipif(not (ROOT / ".git").exists(), reason="needs a git checkout"),
]


@pytest.fixture
def checkout(tmp_path):
    """The tracked files, as they are now."""
    for name in filter(None, run("git", "ls-files", "-z", cwd=ROOT).split("\0")):
        if (ROOT / name).is_file():
            (tmp_path / "checkout" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tmp_path / "checkout" / name)
    return tmp_path / "checkout"


def install_and_use(requirement, checkout, folder):
    """Grades the example class, and returns the files of the wheel in its handout."""
    python = environment(folder / "env")
    run(python, "-m", "pip", "install", "--no-deps", "--no-build-isolation", requirement)
    shutil.rmtree(checkout)
    where = run(python, "-c", "import grader; print(grader.__file__)", cwd=folder)
    assert where.startswith(str(folder / "env"))

    command = python.with_name("grader")
    run(command, "grade", shutil.copytree(CLASS, folder / "class"), "--out", "out", cwd=folder)
    results = json.loads((folder / "out/results.json").read_bytes())["results"]
    assert len(results) == 3 * len(list(CLASS.iterdir()))
    short = {(r["student"], r["assignment"]) for r in results if r["score"] < 100}
    assert short == {*EXPECTED, ("kiki-moonbeam", "hangman")}  # her untouched starter

    run(command, "handout", "--out", "handout.zip", cwd=folder)
    return contents(contents((folder / "handout.zip").read_bytes())[f"course/{WHEEL_NAME}"])


def test_a_built_wheel(checkout, tmp_path):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, cwd=checkout)
    built = contents((tmp_path / WHEEL_NAME).read_bytes())
    written = install_and_use(tmp_path / WHEEL_NAME, checkout, tmp_path)
    assert written.keys() == built.keys()
    differing = {name.rpartition("/")[2] for name in built if built[name] != written[name]}
    assert differing == {"METADATA", "RECORD", "WHEEL"}
    [metadata] = [name for name in built if name.endswith("/METADATA")]
    assert built[metadata].startswith(written[metadata])


@pytest.mark.slow
def test_a_git_url(checkout, tmp_path):
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org", "-C", checkout)
    run(*git, "init", "--quiet")
    run(*git, "add", ".")
    run(*git, "commit", "--quiet", "--no-gpg-sign", "--no-verify", "-m", "A copy")
    written = install_and_use(f"git+{checkout.as_uri()}", checkout, tmp_path)
    assert written["grader/_games/starter/hangman.py"] == (ROOT / "starter/hangman.py").read_bytes()
    assert not any(checkout.as_uri().encode() in data for data in written.values())
