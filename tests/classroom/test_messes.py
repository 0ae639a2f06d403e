import pytest

from grader._data.errors import UserError
from grader._grade.source import program_file
from tests.classroom.programs import COMPUTER_GUESS, NUMBER_GUESS, RIGHT, STARTER, WRONG, verdicts
from tests.intake.downloads import DOCX, PDF, PNG, download, notebook, tarred, write_zip, zipped

WITH_HELPER = RIGHT.replace("MAX_MISSES = 6", "from rules import MAX_MISSES")
TOUCHED = STARTER + "print('Hello')\n"
RULES = "MAX_MISSES = 6\n"
TESTS = "import pytest\nfrom game import do_turn, get_secret, new_display\n"

MESSES = {
    "plain": ("right", {"hangman.py": RIGHT}),
    "faulty": ("wrong", {"hangman.py": WRONG}),
    "renamed": ("right", {"Project 3 FINAL.PY": RIGHT}),
    "notepad": ("right", {"hangman.py.txt": RIGHT.replace("\n", "\r\n").encode("utf-16")}),
    "text": ("right", {"answer.txt": RIGHT}),
    "zipped": ("right", {"w.zip": zipped({"a/b/hangman.py": RIGHT, "__MACOSX/._hangman.py": PNG})}),
    "renamed zip": ("right", {"hangman.py": zipped({"hangman.py": RIGHT})}),
    "helper": ("right", {"hangman.py": WITH_HELPER, "rules.py": RULES}),
    "notebook": ("right", {"Untitled.ipynb": notebook("%autosave 5", RIGHT)}),
    "starter beside": ("right", {"hangman.py": STARTER, "mine.py": RIGHT}),
    "touched starter beside": ("right", {"hangman.py": TOUCHED, "mine.py": RIGHT}),
    "touched starter and pdf": ("needs-review", {"hangman.py": TOUCHED, "mine.pdf": PDF}),
    "better beside": ("needs-review", {"hangman.py": WRONG, "final.py": RIGHT}),
    "tar": ("right", {"w.tar.gz": tarred({"./a/hangman.py": WITH_HELPER, "a/rules.py": RULES})}),
    "rar beside": ("needs-review", {"hangman.py": WRONG, "final.rar": b"Rar!\x1a\x07\0"}),
    "empty beside": ("right", {"hangman.py": "", "mine.py": RIGHT}),
    "tests beside": ("right", {"game.py": RIGHT, "test_hangman.py": TESTS}),
    "scratch beside": ("right", {"game.py": RIGHT, "main.py": "print('Hi')"}),
    "old beside": ("right", {"hangman.py": RIGHT, "hangman_old.py": WRONG}),
    "two copies": ("right", {"a.py": RIGHT, "b.py": RIGHT}),
    "two versions": ("needs-review", {"a.py": RIGHT, "b.py": WRONG}),
    "many versions": ("needs-review", {f"{name}.py": RIGHT for name in "abcdef"}),
    "starter": ("wrong", {"hangman.py": STARTER}),
    "starter and pdf": ("needs-review", {"hangman.py": STARTER, "mine.pdf": PDF}),
    "pdf": ("needs-review", {"hangman.pdf": PDF}),
    "word": ("needs-review", {"hangman.py": DOCX}),
    "screenshot": ("needs-review", {"Screenshot.png": PNG}),
    "damaged zip": ("needs-review", {"work.zip": zipped({"hangman.py": RIGHT})[:200]}),
    "escaping zip": ("needs-review", {"work.zip": zipped({"../../hangman.py": RIGHT})}),
    "other game": ("needs-review", {"number_guess.py": NUMBER_GUESS}),
    "package": ("needs-review", {"w.zip": zipped({"hangman.py": WITH_HELPER, "rules/a.py": ""})}),
    "not python": ("error", {"mine.py": "I could not do it, sorry"}),
    "clutter": ("missing", {"Thumbs.db": PNG}),
}


@pytest.mark.parametrize("lms", ["canvas", "moodle", "blackboard", "brightspace", "gradescope"])
def test_every_mess_from_every_lms(grade, tmp_path, lms):
    messes = {name: each for name, each in MESSES.items() if name != "clutter"}
    files = download(lms, [(name, own) for name, (_, own) in messes.items()])
    found = verdicts(grade(source=write_zip(tmp_path / "download.zip", files)))
    assert grade.outcome.classroom.assignments == ["hangman"]
    assert len(found) == len(messes)
    for number, (name, (expected, own)) in enumerate(messes.items(), 5120):
        [key] = [key for key in found if str(number) in key]
        assert found[key] == expected, name
        listed = grade.student(key).files
        assert {file.path.partition("/")[0] for file in listed} >= own.keys(), name
        for file in listed:
            assert file.reason if file.use == "skipped" else (grade.out / file.stored).is_file()


def test_somebody_with_nothing_but_clutter_is_missing(grade):
    results = grade({"ada/hangman.py": RIGHT, "benno/.DS_Store": "", "cleo/": ""})
    assert verdicts(results) == {"ada": "right", "benno": "missing", "cleo": "missing"}


def test_canvas_takes_the_later_upload_and_finds_a_renumbered_helper(grade):
    files = {"7_hangman.py": WRONG, "8_hangman-1.py": WITH_HELPER, "9_rules-1.py": RULES}
    results = grade({f"quillada_40117_{name}": text for name, text in files.items()})
    assert verdicts(results) == {"quillada (40117)": "right"}
    assert grade.uses("quillada (40117)") == {
        "hangman.py": "evidence",
        "hangman-1.py": "graded",
        "rules-1.py": "helper",
    }


def test_a_flood_of_blank_lines_stalls_nothing(grade):
    assert verdicts(grade({"ada.py": "\n" * 200_000 + RIGHT})) == {"ada": "right"}


def test_a_student_cannot_import_a_classmate(grade):
    results = grade({"ada.py": RIGHT, "benno.py": "from ada import *\nmain()\n"})
    assert results["benno"].score == 0


def test_each_assignment_that_the_class_did_is_graded(grade):
    grade(
        {
            "ada/hangman.py": RIGHT,
            "ada/first.py": NUMBER_GUESS,
            "benno/hangman.py": RIGHT,
            "cleo/hangman.pdf": PDF,
            "cleo/number_guess.py": NUMBER_GUESS,
            "dov/number_guess.py": NUMBER_GUESS,
            "dov/hangman.py": STARTER,
            "edda/work.pdf": PDF,
        }
    )
    graded = grade.outcome.classroom.graded
    assert verdicts({(each.student, each.result.assignment): each.result for each in graded}) == {
        ("ada", "number-guess"): "right",
        ("ada", "hangman"): "right",
        ("benno", "number-guess"): "missing",
        ("benno", "hangman"): "right",
        ("cleo", "number-guess"): "right",
        ("cleo", "hangman"): "needs-review",
        ("dov", "number-guess"): "right",
        ("dov", "hangman"): "wrong",
        ("edda", "number-guess"): "needs-review",
        ("edda", "hangman"): "needs-review",
    }
    assert verdicts(grade(assignment="number-guess"))["benno"] == "missing"


def test_a_stray_game_does_not_make_the_class_missing(grade):
    results = grade({f"student{n}.py": RIGHT for n in range(11)} | {"zed.py": NUMBER_GUESS})
    assert grade.outcome.classroom.assignments == ["hangman"]
    assert results["zed"].status == "needs-review"
    assert "number-guess" in results["zed"].message
    assert "--assignment number-guess" in grade.outcome.classroom.notes[0]


def test_a_wrong_assignment_option_gives_nobody_a_zero(grade):
    results = grade({"ada/hangman.py": RIGHT, "benno.py": RIGHT}, assignment="number-guess")
    assert verdicts(results) == {"ada": "needs-review", "benno": "needs-review"}


def test_a_class_that_shows_no_assignment_asks_for_it(grade):
    with pytest.raises(UserError, match="--assignment"):
        grade({"ada.pdf": PDF})
    assert verdicts(grade(assignment="hangman")) == {"ada": "needs-review"}
    assert grade({"benno/hangman.pdf": PDF})["ada"].assignment == "hangman"


def test_attachments_go_by_name_and_then_by_kind(grade):
    grade(
        {
            "ada/computer_guess.py": COMPUTER_GUESS,
            "ada/Psuedo Code.docx": DOCX,
            "ada/flow-chart.pdf": PDF,
            "ada/cat.png": PNG,
            "benno/computer_guess.py": COMPUTER_GUESS,
            "benno/IMG_1.png": PNG,
            "benno/plan.txt": "guess the middle",
            "benno/README.txt": "hello",
            "cleo/computer_guess.py": COMPUTER_GUESS,
            "cleo/pseudocode.py": "repeat seven times",
        }
    )
    assert grade.uses("ada") == {
        "computer_guess.py": "graded",
        "Psuedo Code.docx": "pseudocode",
        "flow-chart.pdf": "flowchart",
        "cat.png": "evidence",
    }
    assert grade.uses("benno") == {
        "computer_guess.py": "graded",
        "IMG_1.png": "flowchart",
        "plan.txt": "pseudocode",
        "README.txt": "evidence",
    }
    assert grade.uses("cleo")["pseudocode.py"] == "pseudocode"


def test_a_roster_names_students_and_adds_the_missing_but_changes_no_key(grade, tmp_path):
    roster = tmp_path / "roster.csv"
    roster.write_text(
        'Student,ID,Section\n"Quill, Ada",5120,A\n"Quill, Ada",77,A\n', encoding="utf-8"
    )
    files = download("canvas", [(name, {"a.py": RIGHT}) for name in ("Ada Quill", "Benno Orr")])
    without = verdicts(grade(files))
    assert verdicts(grade(roster=roster)) == without | {"Quill, Ada (77)": "missing"}
    assert grade.student("quillada (5120)").people[0].name == "Quill, Ada"
    assert grade.student("orrbenno (5121)").notes == ["Not on the roster."]


def test_a_group_keeps_the_lms_account_and_none_of_it_is_missing(grade, tmp_path):
    roster = tmp_path / "roster.csv"
    roster.write_text("name,group\nAda Quill,Team Red\nBenno Orr,Team Red\n", encoding="utf-8")
    results = grade({"Team Red_77_assignsubmission_file/a.py": RIGHT}, roster=roster)
    assert verdicts(results) == {"Team Red (77)": "right"}
    team = grade.student("Team Red (77)")
    assert [person.name for person in team.people] == ["Ada Quill", "Benno Orr"]
    assert team.account.lms_id == "77"


def test_a_gradebook_names_students_but_makes_nobody_missing(grade, tmp_path):
    export = tmp_path / "export.csv"
    export.write_text(
        'Student,ID,Section,Game (7)\nPoints Possible,,,20\n"Quill, Ada",5120,A,\nBo Orr,77,B,\n',
        encoding="utf-8",
    )
    results = grade(download("canvas", [("Ada Quill", {"a.py": RIGHT})]), gradebook=export)
    assert verdicts(results) == {"quillada (5120)": "right"}
    assert grade.student("quillada (5120)").people[0].name == "Quill, Ada"
    assert "1 of 2 grades written" in "".join(grade.outcome.lines)


def test_a_program_that_only_a_misread_encoding_breaks_is_no_zero(grade, monkeypatch):
    monkeypatch.setattr(program_file, "decode", lambda data: (data.decode("cp1252"), "cp1252"))
    result = grade({"ada.py": f"счёт = 0\n{RIGHT}".encode("cp1251")})["ada"]
    assert result.status == "needs-review" and "not in UTF-8" in result.message
