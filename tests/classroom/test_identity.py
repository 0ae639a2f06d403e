"""Whose work it is, and what was set."""

import zipfile

import pytest

from grader._classroom.sheets import spreadsheet
from grader._data.errors import UserError
from tests.classroom.programs import earning
from tests.sheets.classes import enter

pytestmark = pytest.mark.usefixtures("programs_say_what_they_earn")

EXPORT = """\
Student,ID,SIS Login ID,Section,Week 3 (7)
Points Possible,,,,100
"Quill, Ada",40117,aq17,A,
"Orr, Benno",40118,bo18,A,
"Marzipan, Cleo",40119,cm19,A,
"""
ADA, BENNO = "quillada_40117_880231_hangman.py", "orrbenno_40118_880377_hangman.py"
CANVAS = {ADA: earning(70), BENNO: earning(80)}


@pytest.mark.parametrize("name", ["Ada Quill.py", "quill_ada/hangman.py", "aq17.py", "40117.py"])
@pytest.mark.parametrize("removed", [ADA, "the email"])
def test_an_emailed_resubmission_is_the_same_student(grade, name, removed):
    results = grade(CANVAS | {name: earning(60)}, gradebook=grade.table(EXPORT))
    assert (len(results), grade.uploaded()) == (2, ["", "80", ""])
    (grade.source / (ADA if removed == ADA else name)).unlink()
    assert (len(grade()), grade.uploaded()[0]) == (2, "60" if removed == ADA else "70")


def test_it_needs_no_gradebook_to_see_that(grade):
    results = grade(CANVAS | {"Ada Quill.py": earning(90)})
    assert [each.status for each in results.values()] == ["graded", "needs-review"]


@pytest.mark.parametrize("name", ["ada.py", "Quill v2.py", "Ada Quil.py", "aq17_final.py"])
def test_part_of_a_name_is_a_question_that_renaming_answers(grade, name):
    grade(CANVAS | {name: earning(70) + "\n"}, gradebook=grade.table(EXPORT))
    assert grade.uploaded() == ["", "80", ""]
    assert "may be this student's work too" in grade.outcome.classroom.notes[0]
    (grade.source / name).rename(grade.source / "aq17.py")
    assert (len(grade()), grade.uploaded()) == (2, ["70", "80", ""])


def test_a_stranger_holds_nobody_back(grade):
    grade(CANVAS | {"Dov Pumpernickel.py": earning(9)}, gradebook=grade.table(EXPORT))
    assert grade.uploaded() == ["70", "80", ""]


def test_a_renamed_folder_keeps_its_marks_but_a_new_one_does_not_get_them(grade):
    grade({"ada.py": earning(70), "benno.py": earning(70), "dov.py": earning(70)})
    enter(grade.out, "ada", override="95")
    enter(grade.out, "dov", override="5")
    (grade.source / "ada.py").rename(grade.source / "Ada Quill.py")
    (grade.source / "dov.py").rename(grade.source / "cm19.py")
    assert list(grade(gradebook=grade.table(EXPORT))) == ["Ada Quill", "benno", "cm19", "dov"]
    assert grade.uploaded() == ["95", "", "70"]


def test_a_canvas_group_that_hands_in_twice_under_two_ids(grade):
    files = {"red_40117_880231_hangman.py": earning(70), "red_40118_880400_hangman.py": earning(90)}
    grade(files, gradebook=grade.table(EXPORT))
    assert grade.uploaded() == ["", "", ""]
    grade(roster=grade.table("username,group\naq17,Red\nbo18,Red\n", "roster.csv"))
    assert grade.uploaded() == ["90", "90", ""]
    grade(roster=grade.table("username,group\naq17,Red\ncm19,Red\n", "roster.csv"))
    assert grade.uploaded() == ["", "", ""]


@pytest.mark.parametrize(
    ("worksheet", "folders"),
    [
        ("", []),
        (
            "ID,Nimi,Posti,Tila,Ryhmä,Arvosana,Maksimi\n"
            'Osallistuja 76,Ada Quill,a@b.fi,x,1,,"20,00"\n'
            'Osallistuja 77,Cleo Marzipan,c@b.fi,x,2,,"20,00"\n',
            ["Ada Quill_76"],
        ),
        (
            "ID,Status,Gruppe,Bewertung,Bestwertung\n"
            "Teilnehmer/in76,x,1,,20\nTeilnehmer/in77,x,2,,20\n",
            ["Participant_76"],
        ),
    ],
)
def test_a_moodle_groups_feedback_goes_to_no_outsider(grade, worksheet, folders):
    export = grade.table(worksheet) if worksheet else None
    grade({"1_77_assignsubmission_file/hangman.py": earning(70)}, gradebook=export)
    with zipfile.ZipFile(grade.out / "moodle-feedback.zip") as archive:
        assert [name.partition("_assign")[0] for name in archive.namelist()] == folders


@pytest.mark.parametrize(
    ("name", "saved", "misread", "is_matched"),
    [
        ("Łucja Żółwik", "cp1250", "cp1252", True),
        ("Zoë Ångström", "cp1252", "cp1251", True),
        ("Пётр Ёжиков", "cp1251", "cp1252", False),
    ],
)
def test_a_misread_name_makes_no_new_student(grade, monkeypatch, name, saved, misread, is_matched):
    monkeypatch.setattr(spreadsheet, "decode", lambda data: (data.decode(misread), misread))
    roster = grade.table(f"name;username\n{name};u1\nAda Quill;u2\n", "roster.csv", saved)
    results = grade({f"{name}/hangman.py": earning(70)}, roster=roster)
    assert list(results) == ["Ada Quill (u2)", name]
    [person] = grade.student(name).people
    assert (person.name, person.username) == (name, "u1" if is_matched else "")
    assert is_matched or "CSV UTF-8" in grade.outcome.classroom.notes[0]


def class_with_number_guess(count):
    names = ["aq17", "bo18", "cm19"]
    files = {f"{name}/hangman.py": earning(80) for name in names}
    return files | {f"{name}/number_guess.py": "earns = 20" for name in names[:count]}


def test_one_stray_is_no_assignment(grade):
    grade(class_with_number_guess(1), gradebook=grade.table(EXPORT))
    assert grade.uploaded() == ["80", "80", "80"]
    assert "aq17" in grade.outcome.classroom.notes[0]


def test_split_evidence_stops_an_upload_until_the_title_or_the_instructor_settles_it(grade):
    with pytest.raises(UserError, match="hangman by 3, number-guess by 2"):
        grade(class_with_number_guess(2), gradebook=grade.table(EXPORT))
    grade(gradebook=grade.table(EXPORT.replace("Week 3", "Hangman")))
    assert grade.uploaded() == ["80", "80", "80"]
    grade(gradebook=grade.table(EXPORT), assignment="hangman number-guess")
    grade(source=None)
    assert grade.uploaded() == ["50", "50", "40"]


def test_another_games_column_is_filled_only_on_request(grade):
    export = grade.table(EXPORT.replace("Week 3", "Number guess"))
    with pytest.raises(UserError, match="is for number-guess"):
        grade(class_with_number_guess(1), gradebook=export)
    grade(gradebook=export, column="7")
    assert grade.uploaded() == ["80", "80", "80"]
