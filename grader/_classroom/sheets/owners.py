"""Whose marks a row holds, when its `student` is nobody's key today.

A key has a name in it, so it changes when a student's name does, or when a gradebook shows how a
file's name is to be read. People also type rows by hand, with a name or a username. Such a row is
given its student's key of today, provided that it fits one student only.
"""

import difflib
import re
from collections import defaultdict

from grader._classroom.records import Classroom
from grader._classroom.sheets.marks import (
    ROW_ID,
    Cells,
    Marks,
    has_row_id,
    id_of,
    loose,
    row_id,
    typed_in,
)
from grader._classroom.sheets.name_forms import spellings, squashed
from grader._classroom.sheets.spreadsheet import as_text, from_text, label

_KEY = re.compile(r"(?P<name>.*?)(?: ?\((?P<number>[^()]+)\))?", re.S)


class Owners:
    def __init__(self, classroom: Classroom) -> None:
        self.assignments = classroom.assignments
        self.keys: dict[tuple[str, str], set[str]] = defaultdict(set)
        for student in classroom.students:
            signs = [("key", loose(student.key)), ("number", student.number)]
            signs += [("row", row_id(student.key, name)) for name in self.assignments]
            for former in student.former_keys:
                signs.append(("former key", loose(former)))
                signs += [("former row", row_id(former, name)) for name in self.assignments]
            for person in filter(None, [*student.people, student.account]):
                ids = (person.lms_id, person.student_id, person.username, person.email)
                signs += [("name", each) for each in spellings(person.name)]
                signs += [("name", squashed(each)) for each in ids]
            for sign in signs:
                if sign[1]:
                    self.keys[sign].add(student.key)

    def of(self, cells: Cells) -> set[str]:
        """The students whom the row fits by the best sign that it has."""
        written, name, number = _parts(cells)
        signs = [("row", id_of(cells)), ("former row", id_of(cells))]
        if has_row_id(cells):  # the grader wrote this key, so a namesake is somebody else
            signs.append(("number", number))
        else:
            signs += [("key", loose(written)), ("former key", loose(written))]
            signs += [("number", number), ("name", squashed(number or name))]
        return next((self.keys[sign] for sign in signs if sign in self.keys), set())

    def assignment_of(self, cells: Cells) -> str | None:
        written = label(cells.get("assignment", ""))
        fitting = [name for name in self.assignments if written in ("", label(name))]
        return fitting[0] if len(fitting) == 1 else None

    def renewed(self, cells: Cells) -> Cells:
        """The cells to change so that the row bears its student's key of today."""
        owners, assignment = self.of(cells), self.assignment_of(cells)
        if len(owners) != 1 or not assignment or ("row", id_of(cells)) in self.keys:
            return {}
        [key] = owners
        return {"student": as_text(key), "assignment": assignment, ROW_ID: row_id(key, assignment)}

    def renew_rows(self, marks: Marks) -> None:
        """A row stays as it is if its student has another row, with other marks."""
        taken = {id_of(cells): cells for _, cells in marks.rows}
        for _, cells in marks.rows:
            new = self.renewed(cells)
            if new and typed_in(taken.setdefault(new[ROW_ID], cells)) == typed_in(cells):
                cells.update(new)

    def perhaps(self, cells: Cells) -> set[str]:
        """Whom a row that was left over may be meant for. One typed by hand may have a typo."""
        if not self.assignment_of(cells) and cells.get("assignment", "").strip():
            return set()
        if (owners := self.of(cells)) or has_row_id(cells):
            return owners
        names = [text for kind, text in self.keys if kind == "name"]
        close = difflib.get_close_matches(squashed(_parts(cells)[1]), names, cutoff=0.8)
        return {key for name in close for key in self.keys["name", name]}


def _parts(cells: Cells) -> tuple[str, str, str]:
    """The row's `student`, and the name and the number in it."""
    found = _KEY.fullmatch(from_text(cells.get("student", "")).strip())
    assert found  # the pattern matches any text
    return found[0], found["name"], found["number"] or ""
