"""A grade: an automatic result and the marks by hand, and whether the two make a total yet."""

import re
from collections import defaultdict
from collections.abc import Container
from typing import Literal

from msgspec import Struct

from grader._classroom.records import Classroom, Graded, HandedIn, Student
from grader._classroom.sheets import marks as sheet
from grader._classroom.sheets.hand_marks import Field, Ruling, read_hand_marks
from grader._classroom.sheets.line_comments import LineComment, read_line_comments
from grader._classroom.sheets.mark_log import LogEntry, MarkLog, in_words
from grader._classroom.sheets.marks import COMMENT, OUT_OF, OVERRIDE, VERSION, Cells, Marks
from grader._classroom.sheets.points import rounded, show_points
from grader._classroom.sheets.rubric import Rubric, RubricItem
from grader._classroom.sheets.spreadsheet import as_text, from_text
from grader._data.results import Points, Result
from grader._grade.scoring import why_provisional

Hold = Literal["invalid", "changed", "review", "marks"]
HOLDS: dict[Hold, str] = {
    "invalid": "a mark cannot be used",
    "changed": "marks need confirming",
    "review": "needs review",
    "marks": "awaits marks",
}


class Grade(Struct, kw_only=True):
    student: Student
    result: Result
    files: list[HandedIn]  # those that bear on this assignment
    manual: list[Field]
    current: Cells  # the stamps that marks given today would get
    cells: Cells  # its row in marks.csv
    # The usable ones, by field id. The override is the one typed, or what the rulings come to.
    marks: dict[str, Points]
    items: dict[str, list[RubricItem]]  # by field id
    rulings: dict[str, Ruling]  # by check id
    invalid: list[str]
    changes: list[str] = []  # what has changed since the marks were given
    given: dict[str, LogEntry] = {}  # by column

    @property
    def name(self) -> str:
        return name_of(self.student)

    @property
    def comment(self) -> str:
        return from_text(self.cells.get(COMMENT, "")).strip()

    @property
    def line_comments(self) -> list[LineComment]:
        return read_line_comments(from_text(self.cells.get(sheet.LINE_COMMENTS, "")))

    @property
    def fields(self) -> list[Field]:
        return _fields(self.manual, self.result)

    @property
    def score(self) -> Points:
        """Of the checks, with what a person has decided so far."""
        checks = {check.id: check.score for check in self.result.checks} if self.rulings else {}
        gain = sum(ruling.points - checks[name] for name, ruling in self.rulings.items())
        return self.marks.get(OVERRIDE, rounded(self.result.score + gain))

    @property
    def is_provisional(self) -> bool:
        return self.result.status == "needs-review" and OVERRIDE not in self.marks

    @property
    def is_settled(self) -> bool:
        return self.result.status == "needs-review" and OVERRIDE in self.marks

    @property
    def maximum(self) -> Points:
        return rounded(sum(field.maximum for field in self.fields))

    @property
    def needs_marks(self) -> bool:
        """A design handed in without the program can still earn its marks."""
        return self.result.status != "missing" or any(f.use != "skipped" for f in self.files)

    @property
    def hold(self) -> Hold | None:
        """Why there is no total yet. totals.js follows the same rules."""
        if self.invalid:
            return "invalid"
        if self.changes and (self.marks or self.rulings):
            return "changed"
        if self.is_provisional:
            return "review"
        if self.needs_marks and any(f.maximum and f.id not in self.marks for f in self.manual):
            return "marks"
        return None

    @property
    def total(self) -> Points | None:
        return (
            None
            if self.hold
            else rounded(sum({OVERRIDE: self.result.score, **self.marks}.values()))
        )


class Gradesheet(Struct, kw_only=True):
    grades: list[Grade]  # student by student
    marks: Marks
    rubric: Rubric
    columns: dict[str, str]
    others: list[Cells]  # marks for work that is not in this download

    def rows(self) -> list[Cells]:
        return [*(grade.cells for grade in self.grades), *self.others]

    def by_student(self) -> dict[str, list[Grade]]:
        grouped = defaultdict(list)
        for grade in self.grades:
            grouped[grade.student.key].append(grade)
        return grouped


def name_of(student: Student) -> str:
    return " & ".join(person.name for person in student.people if person.name) or student.key


def manual_fields(classroom: Classroom) -> dict[str, list[Field]]:
    """By assignment. Taken from the whole class, since a result that never ran may list none."""
    found: dict[str, dict[str, Field]] = defaultdict(dict)
    for graded in classroom.graded:
        fields = found[graded.result.assignment]
        for check in graded.result.checks:
            if check.status == "manual" and check.id not in fields:
                fields[check.id] = Field(check.id, check.title or check.id, check.manual_max_score)
    return {assignment: list(fields.values()) for assignment, fields in found.items()}


def point_columns(classroom: Classroom) -> list[str]:
    """Those of marks.csv that can bear on a total, besides the override."""
    checks = {(c.id, c.status == "manual") for each in classroom.graded for c in each.result.checks}
    by_hand = sorted(name for name, is_manual in checks if is_manual)
    automatic = sorted(name for name, is_manual in checks if not is_manual)
    return [*by_hand, *map(sheet.rubric_column, by_hand), *map(sheet.check_column, automatic)]


def is_doubted(result: Result) -> bool:
    """Whether it needs review for more than single checks, so that ruling on those will not do."""
    unsure = [check for check in result.checks if check.status == "needs-review" and check.message]
    reasons = {text for check in unsure for text in (check.message, why_provisional(check))}
    return result.status == "needs-review" and result.message not in reasons


def combine(classroom: Classroom, marks: Marks, rubric: Rubric, log: MarkLog) -> Gradesheet:
    manual = manual_fields(classroom)
    students = {student.key: student for student in classroom.students}
    order = {key: place for place, key in enumerate(students)}
    works = sorted(classroom.graded, key=lambda graded: order[graded.student])
    rows, others = sheet.assign_rows(marks, [(g.student, g.result.assignment) for g in works])
    for cells in others:
        cells[sheet.ATTENTION] = "not in this download"
    grades = [_grade(students[g.student], g, manual, rows, rubric) for g in works]
    for grade in grades:
        grade.given = log.behind(grade.cells)
        grade.cells[sheet.GIVEN_BY] = as_text(in_words(grade.given))
        if grade.given:
            marks.headings.setdefault(sheet.GIVEN_BY, sheet.GIVEN_BY)
    return Gradesheet(
        grades=grades,
        marks=marks,
        rubric=rubric,
        columns=sheet.columns_for(marks, (f.id for each in manual.values() for f in each)),
        others=others,
    )


def _files(student: Student, result: Result, assignments: Container[str]) -> list[HandedIn]:
    """Whoever reviews the work must also see what was taken for a game that was not graded."""
    return [
        file
        for file in student.files
        if file.assignment in (None, result.assignment)
        or (result.status == "needs-review" and file.assignment not in assignments)
    ]


def _fields(manual: list[Field], result: Result) -> list[Field]:
    return [*manual, Field(OVERRIDE, "Override", result.max_score)]


def _grade(
    student: Student,
    graded: Graded,
    manual: dict[str, list[Field]],
    rows: dict[str, Cells],
    rubric: Rubric,
) -> Grade:
    result = graded.result
    identity = sheet.row_id(student.key, result.assignment)
    cells = dict(rows.get(identity, {}))
    by_hand = read_hand_marks(cells, _fields(manual[result.assignment], result), result, rubric)
    grade = Grade(
        student=student,
        result=result,
        files=_files(student, result, manual.keys()),
        manual=manual[result.assignment],
        current={VERSION: f"v{sheet.digest(graded.fingerprint)}"},
        cells=cells,
        marks=by_hand.points,
        items=by_hand.items,
        rulings=by_hand.rulings,
        invalid=by_hand.invalid,
    )
    if grade.rulings and not is_doubted(result) and not _undecided(grade):
        grade.marks[OVERRIDE] = grade.score
    grade.current[OUT_OF] = " ".join(f"{f.id}:{show_points(f.maximum)}" for f in grade.fields)
    is_marked = (
        grade.marks or grade.rulings or grade.invalid or grade.comment or grade.line_comments
    )
    if is_marked and cells.get(VERSION, "").strip():
        grade.changes = _changes(grade)
    if not grade.changes:
        cells.update(grade.current)
    provisional = " (provisional)" if grade.is_provisional else ""
    automatic = f"{show_points(result.score)} of {show_points(result.max_score)}{provisional}"
    cells.update(
        student=as_text(student.key),
        name=as_text(grade.name),
        assignment=as_text(result.assignment),
        automatic=automatic if result.status in ("graded", "needs-review") else result.status,
        attention=as_text(attention(grade)),
        row_id=identity,
    )
    return grade


def _undecided(grade: Grade) -> bool:
    unsure = (check.id for check in grade.result.checks if check.status == "needs-review")
    return any(name not in grade.rulings for name in unsure)


def _changes(grade: Grade) -> list[str]:
    changes = []
    if grade.cells[VERSION].strip().lower() != grade.current[VERSION]:
        changes.append("the submission has changed since it was marked")
    before = dict(re.findall(r"(\S+):([0-9.]+)", grade.cells.get(OUT_OF, "").lower()))
    for field in grade.fields:
        now = show_points(field.maximum)
        # A zero is a zero out of any maximum.
        is_entered = field.id in grade.marks or grade.cells.get(field.id, "").strip()
        is_given = is_entered and grade.marks.get(field.id) != 0
        if is_given and before.get(field.id.lower(), now) != now:
            changes.append(f"{field.id} was given out of {before[field.id.lower()]}, now {now}")
    return changes


def attention(grade: Grade) -> str:
    """What a person should do about this grade, in a spreadsheet's words."""
    notes = [*grade.invalid, *grade.changes]
    if grade.changes:
        notes.append(f"empty the {VERSION} cell once the marks are right")
    if grade.hold == "review":
        notes.append(f"needs review: enter an {OVERRIDE}")
    if grade.hold == "marks":
        notes.append(HOLDS["marks"])
    return "; ".join(notes)
