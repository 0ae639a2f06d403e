"""Moodle: <name>_<number>_assignsubmission_<plugin>, as a folder or as a prefix.

The number is a participant's, as in the grading worksheet, unless the work is a group's. Then it is
the group's, which the worksheet does not show and which may equal some participant's. Only the
worksheet's Group column says which it is.
"""

import io
import re
import zipfile
from pathlib import Path

from msgspec import Struct

from grader._classroom.intake.entry import Entry
from grader._classroom.intake.hand_in import Download, Hints, Submission, key_of
from grader._classroom.lms.columns import Column
from grader._classroom.records import Person, Student
from grader._classroom.sheets.points import read_maximum, read_points
from grader._classroom.sheets.spreadsheet import Row, Table, label
from grader._data.atomic import write_atomically

FEEDBACK_ZIP = "moodle-feedback.zip"
MAXIMUM_IS_IN = "the column Maximum Grade (a scale cannot be filled)"

_PATH = re.compile(
    r"(?P<name>[^/.][^/]*?)(?:_(?P<id>\d*))?_assignsubmission_[a-z0-9]+(?:_?/|_)(?P<file>.*)", re.S
)
_PARTICIPANT = re.compile(r"([^\W\d][^\d]*?)\s?([0-9]+)")  # the word is in the user's language
_DRAFT = re.compile(r"draft|entwurf|brouillon|borrador|concept|bozza|rascunho", re.I)
_GROUP_WORD = re.compile(r"\d|team|group|grupp|grupo|groep|[eé]quip", re.I)
GROUP_HEADINGS = ("group", "gruppe", "groupe", "grupo", "gruppo", "groep")


def read(entries: list[Entry], hints: Hints) -> Download | None:
    found: dict[str, Submission] = {}
    rest = []
    for entry in entries:
        if not (match := _PATH.fullmatch(entry.path)):
            rest.append(entry)
            continue
        person = Person(name=match["name"], lms_id=match["id"] or "")
        key = key_of(person.name, person.lms_id)
        new = Submission(key=key, number=person.lms_id or key, people=[person])
        submission = found.setdefault(key, new)
        if match["file"]:
            submission.entries.append(entry.at(match["file"]))
    return Download(lms="moodle", submissions=list(found.values()), rest=rest) if found else None


class Worksheet(Struct, kw_only=True):
    """The places of a grading worksheet's columns."""

    identifier: int
    name: int | None
    email: int | None
    status: int | None
    group: int | None
    grade: int | None
    maximum: int | None

    def participant(self, row: Row) -> str:
        found = _PARTICIPANT.fullmatch(row.cell(self.identifier))
        return found[2] if found else ""

    def is_draft(self, row: Row) -> bool:
        return bool(_DRAFT.match(row.cell(self.status)))


def worksheet_of(table: Table) -> Worksheet | None:
    """In any language, each row starts as `Participant 5120` does."""
    identifier = table.column("id" if table.column("bestwertung") is not None else "identifier")
    found = [_PARTICIPANT.fullmatch(row.cell(identifier or 0)) for row in table.rows]
    words = {each[1] for each in found if each}
    if identifier is None:
        return _translated(table, min(words)) if all(found) and len(words) == 1 else None
    grade = table.column("grade", "bewertung")
    if words != {"Participant"} and (not words or grade is None):
        return None
    return Worksheet(
        identifier=identifier,
        name=table.column("fullname", "vollständigername"),
        email=table.column("emailaddress", "emailadresse"),
        status=table.column("status"),
        group=table.column(*GROUP_HEADINGS),
        grade=grade,
        maximum=table.column("maximumgrade", "bestwertung"),
    )


def _translated(table: Table, word: str) -> Worksheet | None:
    """In a language other than English or German, by the order:

    identifier, [name, email], status, [group], grade, maximum
    """
    cells = [[row.cell(place) for row in table.rows] for place in range(len(table.header))]
    # Student numbers such as S0099 look like identifiers, but stand beside no maximum.
    is_whole_word = len(word) > 4 and not word.isupper() and not word.islower()
    number = r"[1-9][0-9]*(?:[.,][0-9]+)?" if is_whole_word else r"[0-9]+[.,]00"
    constants = [at for at, own in enumerate(cells) if len(set(own)) == 1 and at > 2]
    maximum = max((at for at in constants if re.fullmatch(number, cells[at][0])), default=None)
    if maximum is None or len(word) < 3 or table.column("username", "studentid") == 0:
        return None
    email = next((at for at, own in enumerate(cells[:maximum]) if "@" in own[0]), None)
    has_names = maximum > 3 and len(set(cells[1])) == len(cells[1])
    status = table.column("status", "statut", "estado", "stato") or (email or int(has_names)) + 1
    # A column that is wrongly taken for the group's costs nothing where the names fit.
    between = status + 1 if status + 2 < maximum else None
    return Worksheet(
        identifier=0,
        name=1 if status > 1 else None,
        email=email,
        status=status,
        group=table.column(*GROUP_HEADINGS) or between,
        grade=maximum - 1,
        maximum=maximum,
    )


def grade_columns(table: Table) -> list[Column] | None:
    if not (sheet := worksheet_of(table)):
        return None
    if sheet.grade is None:
        return []
    stated = [row.cell(sheet.maximum) for row in table.rows if sheet.participant(row)]
    point = "." if table.column("identifier") is not None else ","
    # Moodle writes up to five decimals, so 20.000 is twenty.
    maxima = {
        read_maximum(each) or (point in each and read_points(each)) for each in stated if each
    }
    maximum = maxima.pop() or None if len(maxima) == 1 else None
    return [Column(sheet.grade, table.header[sheet.grade], max(stated, default=""), maximum)]


def identity_columns(table: Table) -> set[int]:
    """All: a worksheet is of one assignment, and Moodle skips a row that has changed since."""
    return set(range(len(table.header)))


def is_locked(table: Table, row: Row) -> bool:
    column = table.column("gradecanbechanged", "bewertungkanngeändertwerden")
    return label(row.cell(column)) in ("no", "nein")


def write_feedback_zip(pages: list[tuple[Student, Path]], out: Path) -> list[str]:
    """From each student's feedback page. Returns lines for the instructor."""
    handed_in = [(student, page) for student, page in pages if student.account]
    # Where no table knows the folders, one name like a group's casts doubt on all the numbers.
    may_be_groups = any(
        each.people == [each.account] and _GROUP_WORD.search(each.people[0].name)
        for each, _ in handed_in
    )
    content, left_out = io.BytesIO(), 0
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for student, page in handed_in:
            is_unknown = may_be_groups and student.people == [student.account]
            people = [each for each in student.people if each.lms_id]
            people = [] if is_unknown or student.doubt else people
            left_out += not people
            for person in people:
                archive.writestr(f"{_folder_of(person)}/feedback.html", page.read_bytes())
        count = len(archive.namelist())
    write_atomically(out / FEEDBACK_ZIP, content.getvalue())
    line = f"{out / FEEDBACK_ZIP}: feedback for {count}, to upload to Moodle."
    hint = f" It leaves out {left_out} whose participants only the worksheet can tell."
    return [line + hint if left_out else line]


def _folder_of(person: Person) -> str:
    """Moodle reads the number after the first underscore, and skips names starting `.` or `~`."""
    name = re.sub(r'[\0-\x1f_/\\:*?"<>|]', " ", person.name).lstrip(".~ ") or "Participant"
    return f"{name}_{person.lms_id}_assignsubmission_file_"
