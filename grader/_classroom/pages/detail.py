"""What the report shows of one piece of work when it is opened."""

from urllib.parse import quote

from grader._classroom.pages.attachments import SVG, Attachment, Gallery
from grader._classroom.pages.charts import chart_of
from grader._classroom.pages.feedback import page_path
from grader._classroom.pages.markup import templates
from grader._classroom.pages.work_html import Work
from grader._run.protection import describe


def detail_html(work: Work, gallery: Gallery) -> str:
    grade, chart = work.grade, None
    attachments = _attachments(work, gallery)
    main = next((each for each in work.programs if each.is_main), None)
    # Any file may hold a flowchart, whatever it is called, except one that is only text.
    is_drawn = (
        each.is_partial or not each.parts or any(p.picture for p in each.parts)
        for each in attachments
    )
    if main and grade.manual and any(is_drawn) and (stored := chart_of(main.source, gallery.out)):
        chart = gallery.picture((gallery.out / stored).read_bytes(), SVG, stored)
    detail = templates().get_template("detail.html")
    return detail.render(
        work=work,
        attachments=attachments,
        chart=chart,
        protection=describe(work.result.protection) if work.result.protection else "",
        feedback="" if gallery.portable else quote(page_path(grade.student), errors="replace"),
    )


def _attachments(work: Work, gallery: Gallery) -> list[Attachment]:
    """A file's name may mislead, so whoever marks by hand sees all, and none under one mark."""
    grade = work.grade
    files = grade.student.files if grade.manual else grade.files
    programs = {file.stored for file in files if file.use in ("graded", "helper")}
    others = {file.stored: file for file in files if file.stored not in {*programs, None}}
    # Pictures come last, beside the generated chart.
    return sorted(map(gallery.attachment, others.values()), key=lambda each: each.is_picture)
