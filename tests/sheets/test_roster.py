from pathlib import Path

import pytest

from grader._classroom.records import Person
from grader._classroom.sheets.matching import match_people
from grader._classroom.sheets.roster import read_roster
from grader._data.errors import UserError


def roster(tmp_path, text):
    (tmp_path / "roster.csv").write_bytes(text.encode())
    return read_roster(tmp_path / "roster.csv")


@pytest.mark.parametrize(
    ("text", "person"),
    [
        ("Ada Quill\n\n", Person(name="Ada Quill")),
        ('"Quill, Ada"\n', Person(name="Quill, Ada")),
        ("NAME\nAda Quill\n---\nTotal\n", Person(name="Ada Quill")),
        ("aq@example.edu\n", Person(email="aq@example.edu")),
        ("Class list\nSurname;Given name\nQuill;Ada\n", Person(name="Ada Quill")),
        ("Name,CS1\nname,ID\nAda,700123.0\n", Person(name="Ada", student_id="700123")),
        ("Username, E-mail \naq,a@b.edu\naq,a@b.edu\n", Person(username="aq", email="a@b.edu")),
        (
            "Student,ID,SIS User ID,SIS Login ID,Section,Riddle (1)\n,,,,,Manual Posting\n"
            '    Points Possible,,,,,20\n"Quill, Ada",40,S9,aq,A,\n"Student, Test",41,,x,A,\n',
            Person(name="Quill, Ada", lms_id="40", student_id="S9", username="aq", section="A"),
        ),
        (
            "Identifier,Full name,Grade\nParticipant 5120,Ada Quill,\n",
            Person(name="Ada Quill", lms_id="5120"),
        ),
        (
            "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung\n"
            'Teilnehmer/in5120,Ada Quill,a@b.edu,,,"20,00"\n',
            Person(name="Ada Quill", lms_id="5120", email="a@b.edu"),
        ),
        (
            "OrgDefinedId,Username,End-of-Line Indicator\n#700123,#aq,#\n",
            Person(student_id="700123", username="aq"),
        ),
    ],
)
def test_reads_a_person(tmp_path, text, person):
    assert roster(tmp_path, text) == [person]


def test_a_student_in_two_sections_is_one_person(tmp_path):
    people = roster(tmp_path, "username,section\naq,A\nbo,A\naq,B\naq,B\n")
    assert [(each.username, each.section) for each in people] == [("aq", "A and B"), ("bo", "A")]


def test_namesakes_stay_two_people(tmp_path):
    assert len(roster(tmp_path, "name\nKim Lee\nKim Lee\n")) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ada,aq\nBen,bo\n", "no header"),
        ("name,email\n", "lists nobody"),
        ("", "lists nobody"),
        ("name,id\nAda,7.00123E+11\n", "line 2: a spreadsheet has shortened an id"),
        ("name,id\nQuill, Ada,7\n", "line 2: the row has more cells"),
    ],
)
def test_names_what_is_wrong(tmp_path, text, cause):
    with pytest.raises(UserError, match=cause):
        roster(tmp_path, text)


@pytest.mark.parametrize("name", ["canvas.csv", "moodle.csv", "blackboard.xls", "brightspace.csv"])
def test_each_example_export_lists_the_example_roster(name):
    folder = Path(__file__).parents[2] / "examples/gradebooks"
    people = read_roster(folder / "roster.csv")
    matching = match_people({each.name: [each] for each in people}, read_roster(folder / name))
    assert matching.matched == {each.name: [place] for place, each in enumerate(people)}
