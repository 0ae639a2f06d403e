"""All the marks that an output folder holds, gathered into one gradesheet and written back."""

from dataclasses import dataclass
from pathlib import Path

from grader._classroom.records import Classroom
from grader._classroom.sheets import questions
from grader._classroom.sheets.grades import Gradesheet, combine, manual_fields, point_columns
from grader._classroom.sheets.history import keep_copy, keep_unconverted, lost_marks
from grader._classroom.sheets.mark_log import MarkLog
from grader._classroom.sheets.marks import marks_file, read_marks
from grader._classroom.sheets.owners import Owners
from grader._classroom.sheets.questions import Question
from grader._classroom.sheets.rubric import RUBRIC, read_rubric
from grader._classroom.sheets.saved import Merger, Saved, put_away, read_saved
from grader._classroom.sheets.spreadsheet import save

MARKS = "marks.csv"
_MOST_QUESTIONS = 10


@dataclass(frozen=True)
class Stored:
    notes: list[str]
    questions: list[str]  # about marks that were given and do not count
    unsure: set[str]  # the students whose totals those concern
    copy: Path | None  # in marks-history/, if the marks were new


class Marking:
    """Making one only reads. `typed` is what a page at the desk has just sent."""

    def __init__(
        self, classroom: Classroom, out: Path, owners: Owners, typed: Saved | None = None
    ) -> None:
        self.out, self.owners = out, owners
        self.columns = point_columns(classroom)
        marks, rubric = read_marks(out / MARKS, self.columns), read_rubric(out / RUBRIC)
        self.saves, self.log = read_saved(out), MarkLog(out, owners)
        owners.renew_rows(marks)
        lost = lost_marks(marks, self.columns, owners, self.log.values)
        works = [(graded.student, graded.result.assignment) for graded in classroom.graded]
        merger = Merger(marks, rubric, self.log, owners, works)
        for saved in self.saves.values():
            merger.merge(saved)
        self.new_questions = [*lost, *merger.clashes.values()]
        if typed:
            merger.merge(typed)  # its page shows any clash at once, so none becomes a question
        manual = manual_fields(classroom)
        self.unusable = rubric.fit_to([(name, f.id) for name in manual for f in manual[name]])
        self.sheet: Gradesheet = combine(classroom, marks, rubric, self.log)

    def store(self, *, accept_marks: bool = False) -> Stored:
        """Hold the folder's lock. `accept_marks` dismisses the open questions."""
        sheet, rows = self.sheet, self.sheet.rows()
        # Stored first, since the writes below remove the evidence for them.
        asked = questions.still_open(
            self.out, self.new_questions, self._standing_questions(), rows, self.owners
        )
        if accept_marks:
            questions.dismiss(self.out, asked)
            asked = []
        if sheet.rubric.rows != sheet.rubric.on_disk:
            save(self.out / RUBRIC, sheet.rubric.as_file())
        content = marks_file(sheet.marks, sheet.columns, rows)
        notes = keep_unconverted(sheet.marks)
        save(self.out / MARKS, content)
        self.log.write()
        return Stored(
            notes=notes + put_away(self.saves) + _about_others(sheet) + _about_items(self.unusable),
            questions=_texts(asked),
            unsure=questions.students_concerned(asked, self.columns, self.owners),
            copy=keep_copy(sheet.marks, content, rows, self.columns),
        )

    def _standing_questions(self) -> list[Question]:
        about = (self.sheet.marks, self.sheet.rows(), self.columns, self.owners)
        return [
            *questions.in_rows_left_over(self.sheet.others, self.owners),
            *questions.in_other_files(*about),
            *questions.in_other_folders(*about),
        ]


def _texts(asked: list[Question]) -> list[str]:
    lines = list(dict.fromkeys(each.text for each in asked))
    if len(lines) > _MOST_QUESTIONS:
        lines[_MOST_QUESTIONS:] = [f"And {len(lines) - _MOST_QUESTIONS} more like these."]
    return lines


def _about_items(unusable: list[str]) -> list[str]:
    why = "fit no mark by hand of this class, or have no number as their deduction"
    return [f"{RUBRIC}: these items {why}: {', '.join(unusable)}."] if unusable else []


def _about_others(sheet: Gradesheet) -> list[str]:
    names = "; ".join(dict.fromkeys(cells.get("student") or "?" for cells in sheet.others))
    return [f"{MARKS} keeps marks for work that is not in this download: {names}"] if names else []
