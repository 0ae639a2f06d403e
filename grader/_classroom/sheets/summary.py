"""grades.csv, similar.csv and results.json: the class for a spreadsheet, and for a script."""

from pathlib import Path
from typing import Any

import msgspec

from grader._classroom.records import Classroom
from grader._classroom.sheets.grades import HOLDS, Grade, Gradesheet, manual_fields, name_of
from grader._classroom.sheets.marks import OVERRIDE
from grader._classroom.sheets.points import rounded, show_points
from grader._classroom.sheets.spreadsheet import as_csv, as_text
from grader._data.results import FORMAT, Points, Status

GRADES, RESULTS = "grades.csv", "results.json"
_MOST_PRESSING: tuple[Status, ...] = ("needs-review", "error", "graded", "missing")


def sum_of_totals(grades: list[Grade]) -> Points | None:
    totals = [total for grade in grades if (total := grade.total) is not None]
    return rounded(sum(totals)) if grades and len(totals) == len(grades) else None


def grades_file(classroom: Classroom, sheet: Gradesheet) -> bytes:
    """A row for each student. With several assignments, each adds its own block of columns."""
    manual, by_student = manual_fields(classroom), sheet.by_student()
    several = len(manual) > 1
    rows = []
    for student in classroom.students:
        grades = by_student[student.key]
        statuses = {grade.result.status for grade in grades}
        row = {
            "student": student.key,
            "name": name_of(student),
            "status": next((each for each in _MOST_PRESSING if each in statuses), "missing"),
            "score": show_points(sum(grade.result.score for grade in grades)),
            "max_score": show_points(sum(grade.result.max_score for grade in grades)),
            "total": show_points(sum_of_totals(grades)),
            "max_total": show_points(sum(grade.maximum for grade in grades)),
            "note": "; ".join(filter(None, (_note(grade, several) for grade in grades))),
            "late": student.late,
            "submitted": student.submitted,
        }
        for kind in ("lms_id", "student_id", "username", "email"):
            row[kind] = " ".join(filter(None, (getattr(each, kind) for each in student.people)))
        for grade in grades:
            prefix = f"{grade.result.assignment} " if several else ""
            row = row | {prefix + k: v for k, v in _block(grade).items() if prefix + k not in row}
        rows.append(row)
    columns = list({name: None for row in rows for name in row}) or ["student"]
    body = ([row.get(name, "") for name in columns] for row in rows)
    return as_csv([as_text(cell) for cell in cells] for cells in (columns, *body))


def _note(grade: Grade, several: bool) -> str:
    if not (hold := grade.hold):
        return ""
    note = "needs review: the score is provisional" if hold == "review" else HOLDS[hold]
    return f"{grade.result.assignment}: {note}" if several else note


def _block(grade: Grade) -> dict[str, str]:
    return {
        "status": grade.result.status,
        "score": show_points(grade.result.score),
        **{field.id: show_points(grade.marks.get(field.id)) for field in grade.fields},
        "total": show_points(grade.total),
        "comment": grade.comment,
    }


def similar_file(classroom: Classroom) -> bytes:
    rows = (
        [*map(as_text, (pair.assignment, *pair.students)), f"{pair.similarity:.2f}"]
        for pair in classroom.similar
    )
    return as_csv([("assignment", "student_a", "student_b", "similarity"), *rows])


def results_file(classroom: Classroom, sheet: Gradesheet) -> bytes:
    """A result to a line: as easy to search and compare as indented JSON, at half the size."""
    about = {"format": FORMAT, "lms": classroom.lms, "notes": classroom.notes}
    head = msgspec.json.encode({**about, "unclaimed": classroom.unclaimed})[:-1]
    results = b",\n".join(msgspec.json.encode(_flat(grade)) for grade in sheet.grades)
    return b'%s,"results":[\n%s\n]}\n' % (head, results)


def with_overrides(out: Path) -> set[tuple[str, str]]:
    """Each student and assignment whose score a person has settled, as last written."""
    results = msgspec.json.decode((out / RESULTS).read_bytes())["results"]
    return {
        (each["student"], each["assignment"]) for each in results if each["override"] is not None
    }


def _flat(grade: Grade) -> dict[str, Any]:
    student = grade.student
    return {
        "student": student.key,
        **msgspec.structs.asdict(grade.result),
        "name": grade.name,
        "people": student.people,
        "late": student.late,
        "submitted": student.submitted,
        "files": grade.files,
        "notes": student.notes,
        "marks": {field.id: grade.marks.get(field.id) for field in grade.manual},
        "override": grade.marks.get(OVERRIDE),
        "comment": grade.comment,
        "rubric": grade.items,
        "check_overrides": grade.rulings,
        "line_comments": grade.line_comments,
        "given": {name: {"by": each.by, "time": each.time} for name, each in grade.given.items()},
        "marks_outdated": bool(grade.changes),
        "total": grade.total,
        "max_total": grade.maximum,
        "hold": grade.hold,
    }
