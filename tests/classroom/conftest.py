import re
from dataclasses import dataclass
from pathlib import Path

import pytest
from msgspec.structs import replace

from grader._classroom import running
from grader._classroom.grading import Outcome, Request, grade_class
from grader._grade.submission import without_running
from tests.intake.downloads import write_folder
from tests.sheets.classes import rows_of


@dataclass
class Grader:
    source: Path
    out: Path
    outcome: Outcome | None = None

    def __call__(self, files=None, **options):
        """Add files to the class and grade it. Gives each student's last result."""
        write_folder(self.source, files or {})
        options = {"source": self.source, "out": self.out, "jobs": 1} | options
        if "assignment" in options:
            options["assignments"] = options.pop("assignment").split()
        self.outcome = grade_class(Request(**options))
        return {each.student: each.result for each in self.outcome.classroom.graded}

    def student(self, key):
        return next(each for each in self.outcome.classroom.students if each.key == key)

    def uses(self, key):
        return {file.path: file.use for file in self.student(key).files}

    def table(self, text, name="export.csv", encoding="utf-8"):
        return write_folder(self.out.parent, {name: text.encode(encoding)}) / name

    def uploaded(self):
        """The last column of a Canvas upload."""
        return [[*row.values()][-1] for row in rows_of(self.out / "gradebook-filled.csv")[1:]]

    def stored(self):
        root = self.out / "submissions"
        return {path.relative_to(root).as_posix() for path in root.rglob("*") if path.is_file()}


@pytest.fixture
def grade(tmp_path):
    return Grader(tmp_path / "class", tmp_path / "out")


@pytest.fixture
def programs_say_what_they_earn(monkeypatch):
    def grade_many(jobs, settings, processes):
        for index, job in enumerate(jobs):
            score = int(re.search(r"earns = (\d+)", job.code.source)[1])
            blank = without_running(job.assignment, settings, "missing", "")
            yield index, replace(blank, status="graded", score=score)

    monkeypatch.setattr(running, "grade_many", grade_many)
