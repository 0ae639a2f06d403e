"""The whole class's feedback in one zip, for an LMS that takes it back."""

import io
import zipfile
from pathlib import Path

from grader._classroom.lms import brightspace, canvas, moodle
from grader._classroom.pages.feedback import feedback_text, page_path
from grader._classroom.pages.work_html import Work
from grader._classroom.records import Lms, Student
from grader._data.atomic import write_atomically

_MOST_NAMED = 8


def zip_name(lms: Lms) -> str:
    return f"{lms}-feedback.zip"


def write_feedback_zip(lms: Lms, works: list[tuple[Student, list[Work]]], out: Path) -> list[str]:
    """Call once the feedback pages are written. Returns lines for the instructor."""
    if lms == "moodle":
        return moodle.write_feedback_zip([(each, out / page_path(each)) for each, _ in works], out)
    if lms not in ("canvas", "brightspace"):
        return []
    content, sent, left_out = io.BytesIO(), [], []
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for student, own in works:
            if student.doubt or not student.lms_name:
                left_out += [student.key] if student.files else []
                continue
            sent.append(own)
            if lms == "canvas":
                text = feedback_text(student, own)
                # With a BOM, since Notepad and browsers must guess the encoding of plain text.
                data = text.encode("ascii" if text.isascii() else "utf-8-sig", "replace")
                archive.writestr(canvas.feedback_file(student.lms_name), data)
            else:
                page = (out / page_path(student)).read_bytes()
                archive.writestr(brightspace.feedback_file(student.lms_name), page)
    write_atomically(out / zip_name(lms), content.getvalue())
    lines = [f"{out / zip_name(lms)}: feedback for {len(sent)}, to upload to {lms.capitalize()}."]
    if waiting := sum(any(work.grade.hold for work in own) for own in sent):
        lines.append(f"  {waiting} of them would read that their total is not final yet.")
    if left_out:
        names = "; ".join(left_out[:_MOST_NAMED]) + "; ..." * (len(left_out) > _MOST_NAMED)
        why = "no file in the download is surely theirs"
        lines.append(
            f"  Left out, as {why} ({len(left_out)}): {names}. Their pages are in feedback/."
        )
    return lines
