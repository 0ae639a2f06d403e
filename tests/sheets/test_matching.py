import pytest

from grader._classroom.records import Person
from grader._classroom.sheets.matching import match_people as match

PEOPLE = [
    Person(name="Quill, Ada Mary", lms_id="11", username="aquill", student_id="0099"),
    Person(name="Zoë Núñez-Ørn", lms_id="12", email="znunez@example.edu"),
    Person(name="Kim Lee", lms_id="13", student_id="501"),
    Person(name="Kim Lee", lms_id="14", student_id="502"),
    Person(name="王 小明", lms_id="15"),
]


def student(key, *people):
    return key, list(people)


def match_people(students, people):
    return match(dict(students), people)


@pytest.mark.parametrize(
    ("person", "place"),
    [
        (Person(name="Somebody Else", lms_id="11"), 0),
        (Person(name="Kim Lee", lms_id="14"), 3),
        (Person(student_id="99"), 0),
        (Person(name="quilladamary"), 0),
        (Person(name="Ada_Mary_Quill"), 0),
        (Person(name="AQuill"), 0),
        (Person(name="0099"), 0),
        (Person(name="nunezornzoe"), 1),
        (Person(name="znunez"), 1),
        (Person(name="repo-znunez", username="znunez"), 1),
        (Person(email="ZNunez@example.edu"), 1),
        (Person(name="小明王"), 4),
    ],
)
def test_finds_the_person(person, place):
    matching = match_people([student("s", person)], PEOPLE)
    assert matching.matched == {"s": [place]}
    assert matching.absent == [other for other in range(5) if other != place]


@pytest.mark.parametrize(
    ("person", "candidates"),
    [(Person(name="Kim Lee"), [2, 3]), (Person(lms_id="11", student_id="501"), [0, 2])],
)
def test_never_guesses(person, candidates):
    matching = match_people([student("s", person)], PEOPLE)
    assert (matching.matched, matching.ambiguous) == ({}, {"s": candidates})
    assert not set(candidates) & set(matching.absent)


@pytest.mark.parametrize(
    "person", [Person(name="Ada"), Person(name="Ada Mary Quill", lms_id="77"), Person(name="--")]
)
def test_part_of_a_name_or_a_namesake_is_no_match(person):
    assert match_people([student("s", person)], PEOPLE).unmatched == ["s"]


def test_two_submissions_do_not_share_a_person():
    rivals = [student("a", Person(name="aquill")), student("b", Person(name="Ada Mary Quill"))]
    assert match_people(rivals, PEOPLE).ambiguous == {"a": [0], "b": [0]}
    matching = match_people([*rivals, student("c", Person(lms_id="11"))], PEOPLE)
    assert matching.matched == {"c": [0]}


def test_a_plain_rosters_id_tells_namesakes_apart():
    roster = [Person(name="Kim Lee", student_id="13"), Person(name="Kim Lee", student_id="14")]
    matching = match_people([student("s", Person(name="leekim", lms_id="14"))], roster)
    assert matching.matched == {"s": [1]}


def test_group_work_credits_every_member():
    pair = student("pair", Person(username="aquill"), Person(student_id="502"))
    assert match_people([pair], PEOPLE).matched == {"pair": [0, 3]}


def test_a_groups_number_is_not_taken_for_a_participants():
    people = [
        Person(name="Ada Quill", lms_id="1", group="Team Red"),
        Person(name="Ben Orr", lms_id="2", group="Team Red"),
        Person(name="Cy Vale", lms_id="77", group="Team Blue"),
    ]
    matching = match_people([student("red", Person(name="Team Red", lms_id="77"))], people)
    assert (matching.matched, matching.absent) == ({"red": [0, 1]}, [2])
