"""An output folder while the desk has it open.

The folder is the only store. Each change is merged into marks.csv before it is answered, so a
killed desk loses nothing, and a spreadsheet or another run may work on the folder meanwhile: what
is kept here is read again whenever a file has changed.
"""

import os
import threading
from contextlib import ExitStack, suppress
from pathlib import Path

from grader._classroom.marking import MARKS, Marking
from grader._classroom.output_folder import STATE, locked
from grader._classroom.outputs import CLASS, graded_class, rewrite_outputs
from grader._classroom.pages.report import REPORT
from grader._classroom.sheets.marks import digest
from grader._classroom.sheets.owners import Owners
from grader._classroom.sheets.rubric import RUBRIC
from grader._classroom.sheets.saved import Saved, leave_for_merging
from grader._classroom.sheets.spreadsheet import save
from grader._classroom.sheets.summary import GRADES, grades_file
from grader._data.errors import UserError


class OpenFolder:
    def __init__(self, out: Path) -> None:
        self.out = out
        self.turn = threading.RLock()  # one change at a time
        self.run = ""  # changes when the class is graded again
        self.revision = ""  # changes with any file that may hold marks
        self.problem = ""  # why marks.csv is behind
        self.questions: list[str] = []
        self._class_file = self._stored = ""
        self._own_copy: Path | None = None
        self.update()

    def update(self, typed: Saved | None = None, *, accept_marks: bool = False) -> None:
        """Take in what was typed, and what has changed on disk. Raises if it could keep nothing."""
        with self.turn:
            self._read_class()
            before = self._files()
            if not (typed or accept_marks or self.problem) and before == self._stored:
                return
            if before != self._stored:
                self._own_copy = None
            with ExitStack() as stack:
                busy = None
                try:
                    stack.enter_context(locked(self.out))
                except UserError as error:
                    busy = error
                marking = Marking(self.classroom, self.out, self.owners, typed)
                if failure := busy or self._store(marking, accept_marks):
                    if typed:
                        leave_for_merging(typed, self.out)
                    self.problem = f"Your marks are saved, and wait to enter marks.csv. {failure}"
            self.sheet, self._stored = marking.sheet, self._files()
            self.revision = digest(self._stored, self.run, *self.questions)

    def _store(self, marking: Marking, accept_marks: bool) -> Exception | None:
        try:
            stored = marking.store(accept_marks=accept_marks)
        except (UserError, OSError) as error:
            return error
        self.problem, self.questions = "", stored.questions
        with suppress(UserError):  # open in a spreadsheet: the next change brings it up to date
            save(self.out / GRADES, grades_file(self.classroom, marking.sheet))
        if stored.copy:
            # Of a run of marks typed here, the last copy is enough: the log has each step.
            if self._own_copy:
                with suppress(OSError):
                    self._own_copy.unlink()
            self._own_copy = stored.copy
        return None

    def _read_class(self) -> None:
        path = self.out / STATE / CLASS
        signature = _signature(path.stat()) if path.is_file() else "none"
        if signature != self._class_file:
            self.classroom = graded_class(self.out)
            self.owners = Owners(self.classroom)
            self.run, self._class_file = digest(path.read_text(encoding="utf-8")), signature

    def _files(self) -> str:
        with os.scandir(self.out) as entries:
            files = sorted(f"{e.name} {_signature(e.stat())}" for e in entries if _is_table(e))
        return digest(self._class_file, *files)

    def write_outputs(self) -> list[str]:
        with self.turn:
            lines = rewrite_outputs(self.out)
            self.update()
            return lines

    def outputs_are_behind(self) -> bool:
        def written(name: str) -> int:
            return (self.out / name).stat().st_mtime_ns if (self.out / name).exists() else 0

        return max(written(MARKS), written(RUBRIC)) > written(REPORT)


def _is_table(entry: os.DirEntry[str]) -> bool:
    name = entry.name.lower()
    return ("marks" in name or name.endswith(".csv")) and entry.is_file()


def _signature(about: os.stat_result) -> str:
    return f"{about.st_mtime_ns} {about.st_size}"
