"""The instructor's report: one page, which unpacks a student's work only when it is opened."""

import base64
import hashlib
import time
import zlib
from pathlib import Path
from typing import Any
from urllib.parse import quote

import msgspec
from markupsafe import Markup

from grader._classroom.pages.attachments import Gallery
from grader._classroom.pages.charts import chart_of
from grader._classroom.pages.feedback import page_path
from grader._classroom.pages.game_html import game_html
from grader._classroom.pages.markup import asset, templates
from grader._classroom.pages.overview import is_own_fault, overviews
from grader._classroom.pages.work_html import Work
from grader._classroom.records import Classroom
from grader._classroom.sheets.grades import HOLDS, Grade, Gradesheet, manual_fields
from grader._data.atomic import write_atomically
from grader._data.version import __version__
from grader._run.protection import describe

REPORT = "report.html"
_SCRIPTS = ("dom.js", "marks.js", "table.js", "student.js", "report.js")
_ATTACHED = ("pseudocode", "flowchart", "evidence")


def packed_detail(work: Work, gallery: Gallery) -> bytes:
    """What the report shows of one piece of work, deflated: a large class stays a few megabytes."""
    grade, chart = work.grade, None
    attachments = [gallery.attachment(f) for use in _ATTACHED for f in grade.files if f.use == use]
    if work.main and grade.manual and any(file.use == "flowchart" for file in grade.files):
        stored = chart_of(work.sources[work.main], gallery.out)
        chart = stored and gallery.picture(stored, "image/svg+xml")
    detail = templates().get_template("detail.html")
    text = detail.render(
        work=work,
        attachments=attachments,
        chart=chart,
        protection=describe(work.result.protection) if work.result.protection else "",
        feedback=quote(page_path(grade.student), errors="replace"),
    )
    return base64.b64encode(zlib.compress(text.encode("utf-8", "replace"), 1))


def write_report(
    classroom: Classroom, sheet: Gradesheet, details: list[bytes], notes: list[str], out: Path
) -> None:
    """`details` has an entry for each of the sheet's grades."""
    script = asset(*_SCRIPTS)
    ran = {tuple(g.result.protection) for g in sheet.grades if g.result.status == "graded"}
    data = _data(classroom, sheet)
    page = templates().get_template("report.html")
    text = page.render(
        classroom=classroom,
        overviews=overviews(sheet.grades),
        game_html=game_html,
        notes=[*classroom.notes, *notes],
        protections=[describe(list(each)) for each in sorted(ran)],
        made=data["made"],
        version=__version__,
        css=asset("page.css", "report.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode("utf-8")).digest()).decode(),
        data=Markup(msgspec.json.encode(data).decode().replace("<", "\\u003c")),
    )
    head, _, tail = text.encode("utf-8", "replace").rpartition(b"<!--details-->")
    write_atomically(out / REPORT, b"".join([head, b"\n".join(details), tail]))


def _data(classroom: Classroom, sheet: Gradesheet) -> dict[str, Any]:
    return {
        "run": str(time.time_ns()),
        "made": time.strftime("%Y-%m-%d %H:%M"),
        "holds": HOLDS,
        "manual": manual_fields(classroom),
        "works": [_row(grade) for grade in sheet.grades],
    }


def _row(grade: Grade) -> dict[str, Any]:
    result, student = grade.result, grade.student
    ids = (getattr(p, kind) for p in student.people for kind in ("username", "student_id", "email"))
    undecided = (check.message for check in result.checks if check.status == "needs-review")
    return {
        "key": student.key,
        "name": grade.name,
        "ids": " ".join(filter(None, ids)),
        "assignment": result.assignment,
        "status": result.status,
        "score": result.score,
        "maximum": result.max_score,
        "message": next(filter(None, undecided), result.message).replace("`", ""),
        "faults": [check.id for check in result.checks if is_own_fault(check)],
        "late": student.late,
        "needsMarks": grade.needs_marks,
        "changes": grade.changes,
        "current": grade.current,
        "cells": grade.cells,
    }
