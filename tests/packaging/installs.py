"""Running the grader as a user would, in environments that need no network."""

import io
import os
import subprocess
import sys
import sysconfig
import venv
import zipfile
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest

from grader._cli import main
from tests.intake.downloads import ROOT

STICKS = ROOT / "examples/sticks"
SOLUTION = (STICKS / "solution/sticks.py").read_text(encoding="utf-8")
NOT_PASSED_ON = ("PYTHONPATH", "GUESSLAB_DEBUG", "PIP_")
OFFLINE = {"PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull, "PIP_DISABLE_PIP_VERSION_CHECK": "1"}


def run(*command, cwd=None, status=0, **variables):
    environment = {k: v for k, v in os.environ.items() if not k.startswith(NOT_PASSED_ON)}
    done = subprocess.run(
        [str(part) for part in command],
        cwd=cwd,
        env=environment | OFFLINE | {"PYTHONUTF8": "1", "COLUMNS": "200"} | variables,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


def grader(*arguments, status=0, input=""):
    """The command, without the wait for a new Python."""
    output = io.StringIO()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("COLUMNS", "200")
        patch.delenv("GUESSLAB_DEBUG", raising=False)
        patch.setattr(sys, "argv", ["grader", *map(str, arguments)])
        patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(input.encode("utf-8"))))
        with redirect_stdout(output), redirect_stderr(output), pytest.raises(SystemExit) as end:
            main()
    assert (end.value.code or 0) == status, output.getvalue()
    return output.getvalue()


def environment(folder, python=None):
    """A new environment that borrows this one's libraries, but not its guesslab."""
    if python:
        run(python, "-m", "venv", "--without-pip", folder)
    else:
        venv.create(folder, symlinks=True)
    borrowed = folder / "borrowed"
    borrowed.mkdir()
    for path in Path(sysconfig.get_path("purelib")).iterdir():
        if "guesslab" not in path.name and path.name != "grader":
            (borrowed / path.name).symlink_to(path)
    [packages] = folder.glob("lib/*/site-packages")
    (packages / "borrowed.pth").write_text(f"{borrowed}\n", encoding="utf-8")
    return folder / "bin/python"


def contents(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def unzip(path, folder):
    """As `unzip` does it, with the permissions."""
    with zipfile.ZipFile(path) as archive:
        for member in archive.infolist():
            os.chmod(archive.extract(member, folder), member.external_attr >> 16)
