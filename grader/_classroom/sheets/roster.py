"""Who is in the class, from a plain list or from any LMS's gradebook export."""

import re
from pathlib import Path

from msgspec.structs import replace

from grader._classroom.lms import canvas, moodle
from grader._classroom.records import GuessedPerson, Person
from grader._classroom.sheets.matching import ids_of
from grader._classroom.sheets.spreadsheet import Row, Table, from_text, label, read_table
from grader._data.errors import UserError

# Headings as `label` gives them, the most trusted first.
_FULL_NAME = ("fullname", "studentname", "name", "student", "sortablename", "displayname")
_FIRST_NAME = (
    "firstname",
    "givenname",
    "forename",
    "first",
    "vorname",
    "prénom",
    "nombre",
    "voornaam",
)
_LAST_NAME = (
    "lastname",
    "surname",
    "familyname",
    "last",
    "nachname",
    "nom",
    "apellidos",
    "achternaam",
)
_USERNAME = (
    *("username", "sisloginid", "loginid", "login", "netid", "user"),
    *("githubusername", "github", "gebruikersnaam", "benutzername", "anmeldename"),
)
_STUDENT_ID = (
    *("sisuserid", "orgdefinedid", "studentid", "studentnumber", "studentno", "idnumber"),
    *("sid", "matrikelnummer"),
)
_EMAIL = ("email", "emailaddress", "studentemail", "mail")
_SECTION = ("section", "sections", "sectionname", "childcourseid", "class", "lab", "tutorial")
_GROUP = (*moodle.GROUP_HEADINGS, "groupname", "team", "teamname")
_KNOWN = {*_FULL_NAME, *_FIRST_NAME, *_LAST_NAME, *_USERNAME, *_STUDENT_ID, *_EMAIL}
_KNOWN |= {"id", "identifier"}
_TEST_STUDENT = {"studenttest", "teststudent"}  # Canvas adds one
_FOOTERS = {"", "total", "average", "count"}


def read_roster(path: Path) -> list[Person]:
    """Everybody once, in the file's order."""
    table = read_people_table(path)
    people = [person for _, person in people_of(table)] if table.header else _bare_list(table)
    if not people:
        raise UserError(f"{path} lists nobody.")
    return each_once(people)


def each_once(people: list[Person]) -> list[Person]:
    """Two rows with one id are one student in two sections. Two with just a name are two people."""
    found: dict[object, Person] = {}
    for index, person in enumerate(people):
        same = replace(person, section="")
        first = found.setdefault(same if ids_of(person) else index, person)
        if person.section not in first.section.split(" and "):
            found[same] = replace(first, section=f"{first.section} and {person.section}")
    return list(found.values())


def read_people_table(path: Path) -> Table:
    table = read_table(path, lambda cells: sum(label(cell) in _KNOWN for cell in cells) > 1)
    if not table.header:
        table = read_table(path, lambda cells: any(label(cell) in _KNOWN for cell in cells))
    if not table.header:
        worksheet = read_table(path, lambda cells: sum(bool(cell.strip()) for cell in cells) > 3)
        if moodle.worksheet_of(worksheet):
            return worksheet
    return table


def people_of(table: Table) -> list[tuple[Row, Person]]:
    """Each row that stands for somebody."""
    worksheet, is_canvas = moodle.worksheet_of(table), canvas.is_gradebook(table)
    full, first, last = (table.column(*each) for each in (_FULL_NAME, _FIRST_NAME, _LAST_NAME))
    username, email, group = (table.column(*each) for each in (_USERNAME, _EMAIL, _GROUP))
    section, lms_id = table.column(*_SECTION), table.column("id") if is_canvas else None
    plain_ids = () if worksheet or is_canvas else ("id", "identifier")
    student_id = table.column(*_STUDENT_ID, *plain_ids)
    if worksheet:
        full, email, group = worksheet.name or full, worksheet.email or email, worksheet.group
    if first is not None and last is None:
        last = full  # "Name" beside "First name" is the family name

    found = []
    for row in table.rows:
        parts = (first, last) if last is not None and first is not None else (full,)
        name = " ".join(" ".join(from_text(row.cell(part)) for part in parts).split())
        name = name or row.cell(last)
        person = _kind_of_person(name, table)(
            name=name,
            lms_id=worksheet.participant(row) if worksheet else _id(table, row, lms_id),
            username=row.cell(username).removeprefix("#"),
            student_id=_id(table, row, student_id),
            email=row.cell(email),
            section=row.cell(section),
            group=row.cell(group),
            is_draft=bool(worksheet and worksheet.is_draft(row)),
        )
        if _is_nobody(person) or (worksheet and not person.lms_id):
            continue
        if is_canvas and (label(name) in _TEST_STUDENT or not (ids_of(person) or person.section)):
            continue
        _check_width(table, row)
        found.append((row, person))
    return found


def _kind_of_person(name: str, table: Table) -> type[Person]:
    """A spreadsheet saves a letter that its code page lacks as a question mark."""
    is_guess = not name.isascii() and not table.encoding.startswith("utf")
    return GuessedPerson if is_guess or "?" in name or "\ufffd" in name else Person


def _is_nobody(person: Person) -> bool:
    text = label("".join([person.name, *ids_of(person).values()]))
    return text in _FOOTERS and not isinstance(person, GuessedPerson)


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
        text, kind = cells[0], _kind_of_person(cells[0], table)
        people.append(Person(email=text) if "@" in text else kind(name=text))
    return [person for person in people if not _is_nobody(person)]
