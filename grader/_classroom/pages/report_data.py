"""What the report's script is told about the class."""

from typing import Any

from grader._classroom.copies.pairs import Pair
from grader._classroom.pages.overview import is_own_fault
from grader._classroom.sheets.grades import HOLDS, Grade, is_doubted
from grader._classroom.sheets.marks import OUT_OF, ROW_ID, VERSION, typed_in
from grader._classroom.sheets.rubric import Rubric
from grader._classroom.sheets.sections import sections_of
from grader._data.results import CheckResult

Json = dict[str, Any]
_CHECK_FIELDS = ("id", "status", "score", "maximum", "message", "cause")


def class_data(grades: list[Grade], rubric: Rubric, pairs: list[Pair]) -> Json:
    # Most students' checks are alike, so each is sent once, and a work lists their places.
    checks: dict[tuple[object, ...], int] = {}
    sections = sections_of([grade.student for grade in grades])
    works = [
        _work(grade)
        | marks_data(grade)
        | {
            "sections": sections[grade.student.key],
            "checks": [
                checks.setdefault(_check(check), len(checks))
                for check in grade.result.checks
                if check.status != "manual"
            ],
        }
        for grade in grades
    ]
    places = {(grade.student.key, grade.result.assignment): at for at, grade in enumerate(grades)}
    return {
        "holds": HOLDS,
        "manual": {grade.result.assignment: grade.manual for grade in grades},
        "works": works,
        "checks": [dict(zip(_CHECK_FIELDS, check, strict=True)) for check in checks],
        "rubric": rubric.filled_rows(),
        "pairs": [
            {
                "works": [places[key, pair.assignment] for key in pair.students],
                "similarity": pair.similarity,
                "lines": pair.lines,
            }
            for pair in pairs
        ],
    }


def marks_data(grade: Grade) -> Json:
    """The part of a work that marking changes. The instructor's own columns stay out of pages."""
    columns = {ROW_ID, VERSION, OUT_OF, *typed_in(grade.cells)}
    return {
        "cells": {
            k: v for k, v in grade.cells.items() if k in columns and not k.startswith("own ")
        },
        "changes": grade.changes,
        "given": {
            column: {"by": entry.by, "time": round(1000 * entry.time.timestamp())}
            for column, entry in grade.given.items()
        },
    }


def _plain(message: str) -> str:
    return message.replace("`", "")


def _check(check: CheckResult) -> tuple[object, ...]:
    return check.id, check.status, check.score, check.max_score, _plain(check.message), check.cause


def _work(grade: Grade) -> Json:
    result, student = grade.result, grade.student
    ids = (getattr(p, kind) for p in student.people for kind in ("username", "student_id", "email"))
    doubted = is_doubted(result)
    undecided = (c.message for c in result.checks if c.status == "needs-review" and not doubted)
    return {
        "key": student.key,
        "name": grade.name,
        "ids": " ".join(filter(None, ids)),
        "assignment": result.assignment,
        "status": result.status,
        "doubted": doubted,
        "score": result.score,
        "maximum": result.max_score,
        "message": _plain(next(filter(None, undecided), result.message)),
        "remarks": [_plain(remark) for remark in result.remarks],
        "faults": [check.id for check in result.checks if is_own_fault(check)],
        "late": student.late,
        "needsMarks": grade.needs_marks,
        "current": grade.current,
    }
