"""A stand-in for Gradescope's /autograder."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from grader._ship.autograder import NOBODY
from tests.intake.downloads import write_folder
from tests.packaging.installs import environment, grader, run, unzip


def python_for_nobody():
    """A Python of this version that `nobody` can run, if there is one and we are root."""
    trial = f"import ensurepip, sys; assert sys.version_info[:2] == {sys.version_info[:2]}"
    for python in (os.path.realpath(sys.executable), "/usr/bin/python3"):
        try:
            options = {"user": NOBODY, "group": NOBODY, "extra_groups": [], "cwd": "/"}
            subprocess.run([python, "-c", trial], check=True, capture_output=True, **options)
            subprocess.run(["ls", sys.prefix], check=True, capture_output=True, **options)
            return python
        except (OSError, subprocess.CalledProcessError):
            continue
    return None


class StandIn:
    def __init__(self, root):
        self.root = root
        self.log = ""
        python = python_for_nobody() or os.path.realpath(sys.executable)
        environment(root / "guesslab/venv", python)
        # pip is among the borrowed libraries, and takes seconds to install.
        quick = f'[ "$2" = venv ] && set -- "$@" --without-pip\nexec "{python}" "$@"'
        for name, script in {"bin/apt-get": "echo apt-get $*", "bin/python3": quick}.items():
            write_folder(root, {name: f"#!/bin/sh\n{script}\n"})
            (root / name).chmod(0o755)

    def _script(self, path):
        search = f"{self.root / 'bin'}{os.pathsep}{os.environ['PATH']}"
        self.log = run(path, cwd=self.root, AUTOGRADER_ROOT=str(self.root), PATH=search)

    def build(self, *arguments):
        grader("gradescope", *arguments, "--out", self.root / "autograder.zip")
        unzip(self.root / "autograder.zip", self.root / "source")
        (self.root / "autograder.zip").unlink()
        shutil.copy(self.root / "source/run_autograder", self.root)
        self._script(self.root / "source/setup.sh")

    def submit(self, files, users=()):
        for name in ("submission", "results"):
            shutil.rmtree(self.root / name, ignore_errors=True)
            (self.root / name).mkdir()
        write_folder(self.root / "submission", files)
        write_folder(self.root, {"submission_metadata.json": json.dumps({"users": users})})
        self._script(self.root / "run_autograder")
        assert os.listdir(self.root / "results") == ["results.json"]
        results = json.loads((self.root / "results/results.json").read_bytes())
        assert results["score"] == sum(test["score"] for test in results["tests"])
        assert {test["status"] for test in results["tests"]} <= {"passed", "failed"}
        assert results["output_format"] == results["test_output_format"] == "text"
        return results


@contextmanager
def autograder(*arguments):
    # Not pytest's own folder, which only its owner can enter.
    with TemporaryDirectory() as folder:
        os.chmod(folder, 0o755)
        standin = StandIn(Path(folder).resolve())
        standin.build(*arguments)
        yield standin
