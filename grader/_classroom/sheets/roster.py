"""Who is in the class, from a plain list or from any LMS's gradebook export."""

import re
from pathlib import Path

from msgspec.structs import asdict, astuple, replace

from grader._classroom.records import Person
from grader._classroom.sheets.spreadsheet import Row, Table, from_text, label, read_table
from grader._data.errors import UserError

# Headings as `label` gives them, the most trusted first.
_FULL_NAME = ("fullname", "studentname", "name", "student", "sortablename", "displayname")
_FIRST_NAME = ("firstname", "givenname", "forename", "first", "vorname", "prénom", "nombre")
_LAST_NAME = ("lastname", "surname", "familyname", "last", "nachname", "nom", "apellidos")
_USERNAME = (
    *("username", "sisloginid", "loginid", "login", "netid", "user"),
    *("githubusername", "github"),
)
_STUDENT_ID = (
    *("sisuserid", "orgdefinedid", "studentid", "studentnumber", "studentno", "idnumber"),
    *("sid", "matrikelnummer"),
)
_EMAIL = ("email", "emailaddress", "studentemail", "mail")
_SECTION = ("section", "sections", "sectionname", "childcourseid", "class", "lab", "tutorial")
_GROUP = ("group", "groupname", "team")
_KNOWN = {*_FULL_NAME, *_FIRST_NAME, *_LAST_NAME, *_USERNAME, *_STUDENT_ID, *_EMAIL}
_KNOWN |= {"id", "identifier"}
_PARTICIPANT = re.compile(r"([^\W\d][^\d]*?)\s?([0-9]+)")  # the word is in the user's language
_TEST_STUDENT = {"studenttest", "teststudent"}  # Canvas adds one
_FOOTERS = {"", "total", "average", "count"}


class Member(Person, frozen=True, kw_only=True):
    """Somebody whom the table puts in a group."""

    group: str


def read_roster(path: Path) -> list[Person]:
    """Everybody once, in the file's order."""
    table = read_people_table(path)
    people = [person for _, person in people_of(table)] if table.header else _bare_list(table)
    if not people:
        raise UserError(f"{path} lists nobody.")
    # Two rows with one id are one student in two sections. Two with just one name are two people.
    found: dict[object, Person] = {}
    for index, person in enumerate(people):
        same = replace(person, section="")
        first = found.setdefault(index if same == Person(name=person.name) else same, person)
        if person.section not in first.section.split(" and "):
            found[same] = replace(first, section=f"{first.section} and {person.section}")
    return list(found.values())


def read_people_table(path: Path) -> Table:
    table = read_table(path, lambda cells: sum(label(cell) in _KNOWN for cell in cells) > 1)
    if not table.header:
        table = read_table(path, lambda cells: any(label(cell) in _KNOWN for cell in cells))
    if not table.header:
        worksheet = read_table(path, lambda cells: sum(bool(cell.strip()) for cell in cells) > 3)
        if is_worksheet(worksheet):
            return worksheet
    return table


def is_worksheet(table: Table) -> bool:
    """Moodle's grading worksheet, in any language, starts each row with `Participant 5120`."""
    found = [_PARTICIPANT.fullmatch(row.cell(_identifier(table))) for row in table.rows]
    words = {each[1] for each in found if each}
    if table.column("identifier") is not None:
        return words == {"Participant"} or (bool(words) and table.column("grade") is not None)
    if not all(found) or len(words) != 1 or table.column(*_USERNAME, *_STUDENT_ID) == 0:
        return False
    # Student numbers such as S0099 look the same, but stand beside no maximum such as 20.00.
    columns = ({row.cell(place) for row in table.rows} for place in range(len(table.header)))
    constants = (min(cells) for cells in columns if len(cells) == 1)
    return len(min(words)) > 2 and any(re.fullmatch(r"[0-9]+[.,]00", each) for each in constants)


def is_canvas(table: Table) -> bool:
    named = table.column("student", "lastname") is not None
    return named and table.column("id") is not None and table.column("section") is not None


def people_of(table: Table) -> list[tuple[Row, Person]]:
    """Each row that stands for somebody."""
    worksheet, canvas = is_worksheet(table), is_canvas(table)
    full, first, last = (table.column(*each) for each in (_FULL_NAME, _FIRST_NAME, _LAST_NAME))
    username, email, group = (table.column(*each) for each in (_USERNAME, _EMAIL, _GROUP))
    section = table.column(*_SECTION)
    lms_id = _identifier(table) if worksheet else table.column("id") if canvas else None
    plain_ids = ("id", "identifier") if lms_id is None else ()
    student_id = table.column(*_STUDENT_ID, *plain_ids)
    if worksheet and table.column("identifier") is None:
        full = 1
    if first is not None and last is None:
        last = full  # "Name" beside "First name" is the family name

    found = []
    for row in table.rows:
        parts = (first, last) if last is not None and first is not None else (full,)
        name = " ".join(" ".join(from_text(row.cell(part)) for part in parts).split())
        person = Person(
            name=name or row.cell(last),
            lms_id=_participant(row.cell(lms_id)) if worksheet else _id(table, row, lms_id),
            username=row.cell(username).removeprefix("#"),
            student_id=_id(table, row, student_id),
            email=row.cell(email),
            section=row.cell(section),
        )
        if _is_nobody(person) or (worksheet and not person.lms_id):
            continue
        if canvas and (label(person.name) in _TEST_STUDENT or person == Person(name=person.name)):
            continue
        _check_width(table, row)
        found.append((row, _in_group(person, row.cell(group))))
    return found


def _is_nobody(person: Person) -> bool:
    return label("".join(astuple(person))) in _FOOTERS


def _identifier(table: Table) -> int:
    return table.column("identifier") or 0


def _participant(cell: str) -> str:
    found = _PARTICIPANT.fullmatch(cell)
    return found[2] if found else ""


def _id(table: Table, row: Row, column: int | None) -> str:
    """Without Brightspace's `#`, and without what spreadsheets add to a number."""
    text = row.cell(column).lstrip("#'")
    if re.fullmatch(r"[0-9][.,][0-9]+E\+[0-9]+", text):
        raise UserError(
            f"{table.path}, line {row.line}: a spreadsheet has shortened an id to {text}. "
            "Use the file as it was exported, or format that column as text."
        )
    number = re.fullmatch(r'="(.*)"|([0-9]+)[.,]00?', text)
    return (number[1] or number[2] or "") if number else text


def _check_width(table: Table, row: Row) -> None:
    if any(cell.strip() for cell in row.cells[len(table.header) :]):
        raise UserError(
            f"{table.path}, line {row.line}: the row has more cells than the header. "
            f"Put quotation marks around any cell that holds {table.separator!r}."
        )


def _in_group(person: Person, group: str) -> Person:
    return Member(group=group, **asdict(person)) if group else person


def _bare_list(table: Table) -> list[Person]:
    """With no header, each line must be one name, username or address."""
    people = []
    for row in table.rows:
        cells = [cell.strip() for cell in row.cells if cell.strip()]
        if len(cells) > 1 or re.search(r"[;\t|]", cells[0]):
            raise UserError(
                f"{table.path} has several columns, but no header that says what they hold. "
                "Give it a first row with any of: name, first name, last name, username, "
                "student id, email."
            )
        people.append(Person(email=cells[0]) if "@" in cells[0] else Person(name=cells[0]))
    return [person for person in people if not _is_nobody(person)]
