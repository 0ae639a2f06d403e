"""The marking page, in its three kinds: the offline report, a marker's share, and the desk.

It is one file, which unpacks a student's work only when that is opened.
"""

import base64
import hashlib
import time
import zlib
from collections.abc import Iterable
from typing import Literal

import msgspec
from markupsafe import Markup

from grader._classroom.pages.game_html import game_html
from grader._classroom.pages.markup import asset, templates
from grader._classroom.pages.overview import overviews
from grader._classroom.pages.report_data import Json, class_data
from grader._classroom.records import Classroom
from grader._classroom.sheets.grades import Gradesheet
from grader._data.version import __version__
from grader._run.protection import describe

REPORT = "report.html"
# They share one scope, and each may use at once only what stands before it.
_SCRIPTS = (
    "dom drafts totals offline desk table scores student lines rubric overrides form cases pairs "
    "keys report"
)


def packed(detail: str) -> str:
    """Deflated, so that a large class stays a few megabytes."""
    return base64.b64encode(zlib.compress(detail.encode("utf-8", "replace"), 1)).decode()


def report_page(
    kind: Literal["report", "share", "desk"],
    classroom: Classroom,
    sheet: Gradesheet,
    *,
    details: Iterable[str] = (),
    notes: Iterable[str] = (),
    settings: Json | None = None,
) -> str:
    """`details` are packed, one for each of the sheet's grades. `settings` go to the script."""
    script = asset(*(f"scripts/{name}.js" for name in _SCRIPTS.split()))
    ran = {tuple(g.result.protection) for g in sheet.grades if g.result.status == "graded"}
    data = class_data(sheet.grades, sheet.rubric, classroom.similar)
    data |= {"kind": kind, "run": str(time.time_ns()), "marker": "", **(settings or {})}
    page = templates().get_template("report.html")
    return page.render(
        kind=kind,
        classroom=classroom,
        overviews=[] if kind == "share" else overviews(sheet.grades),
        game_html=game_html,
        notes=[*(describe(list(each)) for each in sorted(ran)), *classroom.notes, *notes],
        made=time.strftime("%Y-%m-%d %H:%M"),
        version=__version__,
        css=asset("page.css", "report.css", "marking.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode("utf-8")).digest()).decode(),
        data=Markup(msgspec.json.encode(data).decode().replace("<", "\\u003c")),
        details=map(Markup, details),
    )
