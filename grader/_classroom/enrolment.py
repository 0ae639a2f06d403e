"""Naming students from a roster, and adding those who handed in nothing."""

from itertools import count

from msgspec.structs import asdict, replace

from grader._classroom.intake.hand_in import Submission, key_of
from grader._classroom.records import Person, Student
from grader._classroom.sheets.matching import match_people


def apply_roster(
    submissions: list[Submission], roster: list[Person]
) -> tuple[list[tuple[Submission, Student]], list[str]]:
    """Each submission with its student, whose key no roster changes; and notes on the class."""
    pairs = [(submission, _student(submission)) for submission in submissions]
    if not roster:
        return pairs, []
    students = {student.key: student for _, student in pairs}
    matching = match_people(list(students.values()), roster)
    notes = []
    for key, places in matching.matched.items():
        students[key].people = _named(students[key], [roster[place] for place in places])
    for key, places in matching.ambiguous.items():
        candidates = " or ".join(_key(roster[place]) for place in places)
        students[key].notes.append(f"On the roster, this may be {candidates}.")
        notes.append(f"{key} may be {candidates}. None of those is listed as missing.")
    for key in matching.unmatched:
        students[key].notes.append("Not on the roster.")
    if matching.unmatched:
        notes.append(
            f"Not on the roster (so perhaps also missing): {', '.join(matching.unmatched)}."
        )
    for place in matching.absent:
        key = base = _key(roster[place])
        numbers = count(2)
        while key in students:
            key = f"{base} #{next(numbers)}"
        nothing = Submission(key=key, people=[roster[place]])
        students[key] = replace(_student(nothing), account=None)
        pairs.append((nothing, students[key]))
    return sorted(pairs, key=lambda pair: (pair[0].key.casefold(), pair[0].key)), notes


def name_students(students: list[Student], people: list[Person]) -> None:
    """Names only, for a list that may hold other sections too, so that nobody is made missing."""
    by_key = {student.key: student for student in students}
    for key, places in match_people(students, people).matched.items():
        by_key[key].people = _named(by_key[key], [people[place] for place in places])


def _student(submission: Submission) -> Student:
    return Student(
        key=submission.key,
        slug="",
        people=submission.people,
        late=submission.late,
        submitted=submission.submitted,
        notes=list(submission.notes),
        account=submission.people[0],
        number=submission.people[0].lms_id,
    )


def _key(person: Person) -> str:
    number = person.lms_id or person.student_id or person.username or person.email
    return key_of(person.name, number)


def _named(student: Student, matched: list[Person]) -> list[Person]:
    """The roster's names, with the download's own ids: the LMS takes grades back by those."""
    if len(student.people) > 1:
        return matched if len(matched) >= len(student.people) else student.people
    if len(matched) > 1:
        return matched
    [ours], [theirs] = student.people, matched
    known = {
        name: value for name, value in asdict(theirs).items() if name in asdict(ours) and value
    }
    return [replace(ours, **known | ({"lms_id": ours.lms_id} if ours.lms_id else {}))]
