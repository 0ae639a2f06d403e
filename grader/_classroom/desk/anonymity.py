"""A share without names.

Each student gets a label, and each file a plain name. Students also sign their work, so their
names and ids are blanked wherever they stand in a program, a document's text or a message. A part
of a name is blanked only where it has its capital, so that Max Low's `max(low, 1)` stays whole.
Pictures and PDFs are shown as they are.
"""

import html
import re
from collections.abc import Callable

from msgspec.structs import replace

from grader._classroom.pages.attachments import Gallery
from grader._classroom.pages.detail import detail_html
from grader._classroom.pages.work_html import work_of
from grader._classroom.records import HandedIn, Person, Student
from grader._classroom.sheets.grades import Grade
from grader._classroom.sheets.marks import digest

BLANK = "NAME"  # a word, so that a program can still be drawn
_LEAST_ID = 5  # characters; a shorter one may well be a number or a name in the program
_NAME_PART = re.compile(r"[^\W\d_]+(?:['\u2019][^\W\d_]+)*")

Mask = Callable[[str], str]


def label_of(student: Student) -> str:
    return f"Student {digest('label', student.number or student.key)[:6].upper()}"


def anonymous_share(grades: list[Grade], gallery: Gallery) -> tuple[list[Grade], list[str]]:
    """The grades and their details, in the order of the labels."""
    nameless, details = [], []
    for grade in sorted(grades, key=lambda grade: label_of(grade.student)):
        names = _plain_names(grade.student.files)
        mask = _mask_for(grade.student, names)
        nameless.append(_without_names(grade, names, mask))
        work = work_of(nameless[-1], gallery.out)
        # The chart is drawn from the source, and the rest is blanked once it is HTML.
        work.programs = [replace(each, source=mask(each.source)) for each in work.programs]
        details.append(_in_text(detail_html(work, gallery), mask))
    return nameless, details


def _plain_names(files: list[HandedIn]) -> dict[str, str]:
    names = {}
    for number, path in enumerate(dict.fromkeys(file.path for file in files), 1):
        suffix = re.search(r"\.[a-z0-9]{1,5}$", path.lower())
        names[path] = f"file-{number}{suffix[0] if suffix else ''}"
    return names


def _mask_for(student: Student, files: dict[str, str]) -> Mask:
    people = list(filter(None, [*student.people, student.account]))
    ids = {each for p in people for each in (p.email, p.username, p.student_id, p.lms_id)}
    ids.add(student.key.partition(" (")[0])
    patterns = [f"(?i:{re.escape(each)})" for each in ids if len(each) >= _LEAST_ID]
    patterns += [re.escape(path) for path in files if "." in path]  # `plan` alone is just a word
    for name in {student.key, *(person.name for person in people)}:
        patterns += _name_patterns(name)
    longest_first = "|".join(sorted(patterns, key=len, reverse=True)) or BLANK
    found = re.compile(rf"(?<![^\W_])(?:{longest_first})(?![^\W_])")
    return lambda text: found.sub(lambda match: files.get(match[0], BLANK), text)


def _name_patterns(name: str) -> list[str]:
    """Each part with its capital, and any run of parts in any order and case."""
    parts = [each for each in _NAME_PART.findall(name) if len(each) > 1]
    alone = [form for each in parts for form in {each, each.capitalize()} if not form.islower()]
    part = f"(?:{'|'.join(parts)})"
    return [*alone, rf"(?i:{part}(?:[ ,._-]{{0,2}}{part})+)"] if len(parts) > 1 else alone


def _without_names(grade: Grade, names: dict[str, str], mask: Mask) -> Grade:
    def renamed(files: list[HandedIn]) -> list[HandedIn]:
        return [replace(file, path=names[file.path]) for file in files]

    label, result = label_of(grade.student), grade.result
    people = [Person(section=person.section) for person in grade.student.people]
    checks = [replace(check, message=mask(check.message)) for check in result.checks]
    remarks = list(map(mask, result.remarks))
    return replace(
        grade,
        student=Student(key=label, slug="", people=people, files=renamed(grade.student.files)),
        files=renamed(grade.files),
        result=replace(result, message=mask(result.message), checks=checks, remarks=remarks),
    )


def _in_text(page: str, mask: Mask) -> str:
    def masked(text: re.Match[str]) -> str:
        return html.escape(mask(html.unescape(text[0])), quote=False)

    return re.sub(r"(?<=>)[^<]+", masked, page)
