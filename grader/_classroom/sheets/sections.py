"""Which sections of the course each student is in."""

from grader._classroom.records import Student


def sections_of(students: list[Student]) -> dict[str, list[str]]:
    """By key. Canvas writes two sections as "A and B", but "Mon and Wed" may be one."""
    written = {person.section for student in students for person in student.people}

    def parts(text: str) -> list[str]:
        return text.split(" and ") if written.issuperset(text.split(" and ")) else [text]

    return {
        student.key: sorted({part for p in student.people for part in parts(p.section)} - {""})
        for student in students
    }
