"""Moodle: <name>_<participant id>_assignsubmission_<plugin>, as a folder or as a prefix."""

import io
import re
import zipfile
from pathlib import Path

from grader._classroom.intake.entry import Entry
from grader._classroom.intake.hand_in import Download, Submission, key_of
from grader._classroom.records import Person, Student
from grader._data.atomic import write_atomically

FEEDBACK_ZIP = "moodle-feedback.zip"
_PATH = re.compile(
    r"(?P<name>[^/.][^/]*?)(?:_(?P<id>\d*))?_assignsubmission_[a-z0-9]+(?:_?/|_)(?P<file>.*)", re.S
)


def read(entries: list[Entry]) -> Download | None:
    found: dict[str, Submission] = {}
    rest = []
    for entry in entries:
        if not (match := _PATH.fullmatch(entry.path)):
            rest.append(entry)
            continue
        person = Person(name=match["name"], lms_id=match["id"] or "")
        key = key_of(person.name, person.lms_id)
        submission = found.setdefault(key, Submission(key=key, people=[person]))
        if match["file"]:
            submission.entries.append(entry.at(match["file"]))
    return Download(lms="moodle", submissions=list(found.values()), rest=rest) if found else None


def write_feedback_zip(pages: list[tuple[Student, Path]], out: Path) -> list[str]:
    """From each student's feedback page. Returns lines for the instructor."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for student, page in pages:
            if folder := _moodle_folder(student):
                archive.writestr(f"{folder}/feedback.html", page.read_bytes())
        count = len(archive.namelist())
    write_atomically(out / FEEDBACK_ZIP, content.getvalue())
    return [f"{out / FEEDBACK_ZIP}: feedback for {count}, to upload to Moodle."]


def _moodle_folder(student: Student) -> str | None:
    """Moodle reads the number after the first underscore, and skips names starting `.` or `~`."""
    account = student.account
    if account is None or not account.lms_id:
        return None
    name = re.sub(r'[\0-\x1f_/\\:*?"<>|]', " ", account.name).lstrip(".~ ") or "Participant"
    return f"{name}_{account.lms_id}_assignsubmission_file_"
