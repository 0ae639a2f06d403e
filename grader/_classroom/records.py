"""A graded class as plain data: what the reports, marks and gradebooks are made from."""

from typing import Literal

from msgspec import Struct

from grader._classroom.copies.pairs import Pair
from grader._data.results import Result

Lms = Literal["canvas", "moodle", "blackboard", "brightspace", "gradescope", "folder"]
Use = Literal["graded", "helper", "pseudocode", "flowchart", "evidence", "skipped"]


class Person(Struct, frozen=True, kw_only=True):
    """What a download, a roster or a gradebook says about somebody. Any part may be unknown."""

    name: str = ""
    lms_id: str = ""  # Canvas's user id, Moodle's participant id
    username: str = ""
    student_id: str = ""  # the institution's own number
    email: str = ""
    section: str = ""  # as the table writes it; several are joined by " and ", as Canvas does
    group: str = ""
    is_draft: bool = False  # Moodle's worksheet says that their work was never submitted


class GuessedPerson(Person, frozen=True, kw_only=True):
    """From a table that is not in Unicode, so the name's letters outside ASCII may be wrong."""


class HandedIn(Struct, frozen=True, kw_only=True):
    """One file, and what became of it."""

    path: str  # as it was handed in
    stored: str | None  # where it now lies, relative to the output folder
    use: Use
    assignment: str | None = None
    reason: str = ""  # why it was skipped, or anything else worth knowing


class Student(Struct, kw_only=True):
    key: str  # unique in the class and the same from run to run: `student` in the outputs
    slug: str  # the key as a file name that is safe, and unique, on every system
    people: list[Person]  # several for group work
    late: str = ""  # as the LMS reported it
    submitted: str = ""
    files: list[HandedIn] = []
    notes: list[str] = []
    account: Person | None = None  # as the download has them, before a roster fills in `people`
    number: str = ""  # the LMS's id of one student, which outlasts a change of name
    former_keys: list[str] = []  # what earlier runs and releases may have called this student
    lms_name: str = ""  # how the download names the hand-in, where feedback must use that name
    doubt: str = ""  # why it is not sure whose work this is, or that it is all of theirs

    @property
    def section(self) -> str:
        return " and ".join(sorted({person.section for person in self.people} - {""}))


class Graded(Struct, kw_only=True):
    """One student's work on one assignment."""

    student: str  # a Student's key
    result: Result
    fingerprint: str  # changes when anything handed in for this assignment does


class Classroom(Struct, kw_only=True):
    lms: Lms
    assignments: list[str]
    students: list[Student]
    graded: list[Graded]  # one for each student and assignment
    unclaimed: list[HandedIn] = []  # files that belong to nobody
    notes: list[str] = []
    similar: list[Pair] = []  # programs that may be copies, the most alike first
