import pytest

from grader._classroom.intake.contents import open_source
from grader._classroom.intake.download import read_download
from grader._classroom.intake.hand_in import Hints
from grader._classroom.records import Person
from grader._data.errors import UserError
from tests.intake.downloads import PDF, download, receipt, write_folder, write_zip, zipped


@pytest.fixture(params=["zip", "folder"])
def take(request, tmp_path):
    def take(files, people=()):
        write = write_zip if request.param == "zip" else write_folder
        with open_source(write(tmp_path / "class", files), lambda path: False) as entries:
            return read_download(entries, Hints({"hangman", "numberguess"}, people))

    return take


def files_of(found):
    return {
        each.key: sorted(entry.path for entry in each.entries if not entry.problem)
        for each in found.submissions
    }


@pytest.mark.parametrize("outer", ["", "Downloads/week 3/"])
@pytest.mark.parametrize("lms", ["canvas", "moodle", "blackboard", "brightspace", "gradescope"])
def test_each_lms_is_recognised_and_keeps_namesakes_apart(take, lms, outer):
    names = ["Ada Quill", "Ada Quill", "Zoë Ångström", "李 小羽"]
    files = download(lms, [(name, {"my_12_game.py": "", "notes.txt": ""}) for name in names])
    found = take({outer + path: text for path, text in files.items()} | {"__MACOSX/._x.py": ""})
    assert found.lms == lms
    assert list(files_of(found).values()) == [["my_12_game.py", "notes.txt"]] * 4
    assert all(entry.harmless for entry in found.rest)


def test_canvas(take):
    found = take(
        {
            "quillada_40117_880231_hangman.py": "",
            "quillada_40117_text.html": "",
            "orrbenno_LATE_40152_880377_hangman-1.py": "",
            "LATE_anon_k3Zp9_880402_hangman.py": "",
            "by email.py": "",
            "syllabus.pdf": PDF,
        }
    )
    assert files_of(found) == {
        "anon (k3Zp9)": ["hangman.py"],
        "by email": ["by email.py"],
        "orrbenno (40152)": ["hangman-1.py"],
        "quillada (40117)": ["hangman.py", "text.html"],
    }
    assert [each.late for each in found.submissions] == ["late", "", "late", ""]
    assert found.submissions[3].people == [Person(name="quillada", lms_id="40117")]
    assert [entry.path for entry in found.rest] == ["syllabus.pdf"]


def test_dated_file_names_are_not_canvas(take):
    found = take({"ada_2026_10_hangman.py": "", "benno_2026_10_hangman.py": ""})
    assert list(files_of(found)) == ["ada_2026_10_hangman", "benno_2026_10_hangman"]


def test_one_odd_file_name_does_not_change_the_layout(take):
    odd = "eve_3_30_x_assignsubmission_file_a.py"
    found = take(dict.fromkeys(["ada_1_10_a.py", "benno_2_20_a.py", odd], ""))
    assert list(files_of(found)) == ["ada (1)", "benno (2)", "eve (3)"]


def test_a_loose_pdf_among_folders_is_somebody_unless_it_is_the_handout(take):
    found = take({"ada/a.py": "", "benno.pdf": PDF, "Hangman.pdf": PDF, "todo.txt": ""})
    assert list(files_of(found)) == ["ada", "benno"]


def test_moodle_in_all_its_forms(take):
    found = take(
        {
            "Ada Quill_5120_assignsubmission_file/src/hangman.py": "",
            "Ada Quill_5120_assignsubmission_onlinetext/onlinetext.html": "",
            "Benno Orr_5121_assignsubmission_file_/hangman.py": "",
            "Cleo Marzipan_5122_assignsubmission_file_my_hangman.py": "",
            "Default group_assignsubmission_file/hangman.py": "",
        }
    )
    assert files_of(found) == {
        "Ada Quill (5120)": ["onlinetext.html", "src/hangman.py"],
        "Benno Orr (5121)": ["hangman.py"],
        "Cleo Marzipan (5122)": ["my_hangman.py"],
        "Default group": ["hangman.py"],
    }


def test_blackboard_takes_the_latest_attempt_whole(take):
    early, late = (f"Week_3_a_quill_attempt_2026-03-0{day}-21-15-09" for day in (4, 5))
    found = take(
        {
            f"{early}_hangman.py": "",
            f"{early}_art.py": "",
            f"{late}_sp23l.py": "",
            f"{late}_notes.txt": "",
            f"{late}.txt": receipt(
                "Ada (Addie) Quill", "a_quill", {"spíl.py": f"{late}_sp23l.py"}, "Files:\nsorry"
            ).replace("\n", "\r\n"),
            "Week_3_b_orr_attempt_2026-03-04-21-15-09_hangman.py": "",
        }
    )
    assert files_of(found) == {"a_quill": ["notes.txt", "spíl.py"], "b_orr": ["hangman.py"]}
    ada = found.submissions[0]
    assert ada.people == [Person(name="Ada (Addie) Quill", username="a_quill")]
    assert ada.submitted == "2026-03-05 21:15:09"
    assert ada.notes[0] == "The student's comment: Files:\nsorry"
    assert sum("earlier attempt" in entry.problem for entry in ada.entries) == 2


@pytest.mark.parametrize("joint", ["/", " - "])
@pytest.mark.parametrize(
    ("early", "late"),
    [
        ("Mar 4, 2026 915 AM", "Mar 4, 2026 1015 AM"),
        ("Mar 4, 2026 1205 PM", "Mar 4, 2026 105 PM"),
        ("Mar 4, 2026 1205 AM", "Mar 4, 2026 105 AM"),
        ("Mar 30, 2026 915 PM", "Apr 1, 2026 915 AM"),
        ("9 March 2026 2115", "10 March 2026 0800"),
    ],
)
def test_brightspace_orders_attempts_by_time(take, early, late, joint):
    ada = "61234-90877 - Ada Quill-Orr - 700123 - "
    found = take(
        {f"{ada}{early}{joint}a.py": "", f"{ada}{late}{joint}b - c.py": "", "index.html": ""}
    )
    assert files_of(found) == {"Ada Quill-Orr (61234)": ["b - c.py"]}
    assert found.submissions[0].people == [Person(name="Ada Quill-Orr", student_id="700123")]


def test_attempts_with_unreadable_dates_are_all_kept(take):
    found = take({f"1-2 - Ada - {day} maart 2026 2115/a.py": "" for day in (9, 10)})
    assert files_of(found) == {"Ada (1)": ["10 maart 2026 2115/a.py", "9 maart 2026 2115/a.py"]}


def test_gradescope_groups_strangers_and_absent_folders(take):
    metadata = """---
submission_1:
  :submitters:
  - {":name": Benno Orr, ":sid": 007, ":email": b@example.edu}
  - :name: Ada Quill
    :sid:
    :email: a@example.edu
  :created_at: 2026-03-04 21:15:09.123456000 -08:00
  :results: !ruby/hash:Results {}
submission_2:
  :submitters: []
submission_3:
  :submitters:
  - :name: Cleo Marzipan
"""
    files = {"submission_1/a.py": "", "submission_2/b.py": "", "submission_4/d.py": ""}
    found = take(files | {"submission_metadata.yml": metadata})
    assert files_of(found) == {
        "Ada Quill (a@example.edu) & Benno Orr (007)": ["a.py"],
        "Cleo Marzipan": [],
        "submission_2": ["b.py"],
        "submission_4": ["d.py"],
    }
    assert found.submissions[0].when.isoformat() == "2026-03-04T21:15:09-08:00"


def test_gradescope_with_damaged_metadata_is_still_graded(take):
    found = take({"submission_1/a.py": "", "submission_metadata.yml": "a: ["})
    assert files_of(found) == {"submission_1": ["a.py"]}
    assert "cannot be read" in found.notes[0]


def test_a_flat_folder_has_a_student_for_each_name(take):
    names = ["ada.py", "ada_flowchart.png", "ada_orr.pdf", "b.j.py.txt", "cleo.zip", "dov/a.py"]
    found = take(dict.fromkeys([*names, "edda/", "README.txt", "roster.csv", ".DS_Store"], ""))
    assert files_of(found) == {
        "ada": ["ada.py", "ada_flowchart.png"],
        "ada_orr": ["ada_orr.pdf"],
        "b.j": ["b.j.py.txt"],
        "cleo": ["cleo.zip"],
        "dov": ["a.py"],
        "edda": [],
    }
    assert {entry.path for entry in found.rest} == {"README.txt", "roster.csv", ".DS_Store"}


def test_cloned_repositories_give_usernames(take):
    repos = [f"week3-submissions/cs1-week3-{login}" for login in ("a-quill", "borr")]
    found = take({f"{repo}/{file}": "" for repo in repos for file in ("a.py", ".git/hooks/b.py")})
    assert files_of(found) == {"cs1-week3-a-quill": ["a.py"], "cs1-week3-borr": ["a.py"]}
    assert [each.people[0].username for each in found.submissions] == ["a-quill", "borr"]


@pytest.mark.parametrize(
    ("files", "students"),
    [
        ({"class/ada.py": "", "class/benno.py": ""}, ["ada", "benno"]),
        ({"a/b/ada/hangman.py": "", "a/b/benno/hangman.py": ""}, ["ada", "benno"]),
        ({"download.zip": zipped({"ada.py": "", "benno.py": ""})}, ["ada", "benno"]),
        ({"ada.zip": zipped({"hangman.py": "", "art.py": ""})}, ["ada"]),
        ({"ada/hangman.py": "", "ada/number_guess.py": ""}, ["ada"]),
        ({"ada/hangman/a.py": "", "ada/number guess/b.py": ""}, ["ada"]),
        ({"ada/game.py": "import art", "ada/art.py": ""}, ["ada"]),
        ({"ada/src/hangman.py": ""}, ["ada"]),
        ({"ada/a.py": "", "ada/b.py": "", "benno/a.pdf": PDF}, ["ada", "benno"]),
        ({"ada/a.py": "", "ada/b.py": "", "benno/": ""}, ["ada", "benno"]),
    ],
)
def test_an_outer_folder_is_told_from_a_lone_student(take, files, students):
    assert list(files_of(take(files))) == students


@pytest.mark.parametrize(
    ("name", "people", "key", "file"),
    [
        ("team_1_40117_880231_a.py", [], "team_1 (40117)", "a.py"),
        ("team_1_40117_text.html", [], "team_1 (40117)", "text.html"),
        ("team_1_LATE_40117_880231_a.py", [], "team_1 (40117)", "a.py"),
        ("team_2026_40117_880231_a.py", [Person(lms_id="40117")], "team_2026 (40117)", "a.py"),
        ("team_1_2_30_a.py", [Person(lms_id="1"), Person(group="Team_1")], "team_1 (2)", "a.py"),
        ("quillada_40117_880231_20260304_a.py", [], "quillada (40117)", "20260304_a.py"),
        ("quillada_7_880231_20260304_a.py", [Person(lms_id="7")], "quillada (7)", "20260304_a.py"),
    ],
)
def test_canvas_tells_a_groups_number_from_a_users(take, name, people, key, file):
    assert files_of(take({name: ""}, people)) == {key: [file]}


def test_blackboard_without_receipts_goes_by_the_gradebook(take):
    files = {"Week_3_s_orr_poging_2026-03-04-21-15-09_a.py": ""}
    assert list(files_of(take(files, [Person(username="S_Orr")]))) == ["s_orr"]
    with pytest.raises(UserError, match="may be the work of s_orr or orr"):
        take(files, [Person(username="s_orr"), Person(username="orr")])


@pytest.mark.parametrize(
    "start",
    [
        "61234-90877 - Ada Quill-Orr/",
        "61234-90877 - Ada Quill-Orr - ",
        "61234-90877 - aquill - Ada Quill-Orr - 700123/",
        "61234-90877 - Ada Quill-Orr- Mar 4, 2026 915 PM/",
        "61234-90877- Ada Quill-Orr- Mar 4, 2026 915 PM- ",
        "61234-90877 - Ada Quill-Orr - 2026-03-04 2115 - ",
        "61234-90877_-_Ada_Quill-Orr_-_Mar_4,_2026_915_PM/",
        "61234-90877_-_Ada_Quill-Orr_-_Mar_4,_2026_915_PM_-_",
    ],
)
def test_brightspace_in_all_its_forms(take, start):
    assert files_of(take({f"{start}my_game.py": ""})) == {"Ada Quill-Orr (61234)": ["my_game.py"]}


def test_dated_folders_are_not_brightspace(take):
    assert take({"2026-10 - Ada/a.py": "", "2026-10 - Benno/a.py": ""}).lms == "folder"
