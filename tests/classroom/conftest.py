from dataclasses import dataclass
from pathlib import Path

import pytest

from grader._classroom.grading import Outcome, Request, grade_class
from tests.intake.downloads import write_folder


@dataclass
class Grader:
    source: Path
    out: Path
    outcome: Outcome | None = None

    def __call__(self, files=None, **options):
        """Add files to the class and grade it. Gives each student's last result."""
        write_folder(self.source, files or {})
        options = {"source": self.source, "out": self.out, "jobs": 1} | options
        self.outcome = grade_class(Request(**options))
        return {each.student: each.result for each in self.outcome.classroom.graded}

    def student(self, key):
        return next(each for each in self.outcome.classroom.students if each.key == key)

    def uses(self, key):
        return {file.path: file.use for file in self.student(key).files}

    def stored(self):
        root = self.out / "submissions"
        return {path.relative_to(root).as_posix() for path in root.rglob("*") if path.is_file()}


@pytest.fixture
def grade(tmp_path):
    return Grader(tmp_path / "class", tmp_path / "out")
