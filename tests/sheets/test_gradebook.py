import codecs

import pytest

from grader._classroom.outputs import precheck, write_outputs
from grader._classroom.records import Person
from grader._data.errors import UserError
from tests.sheets.classes import classroom, enter, result

ADA = Person(name="Ada Quill", lms_id="40", username="aquill")
CANVAS = "Student,ID,Section,Riddle (7)\n    Points Possible,,,20.00\n"

# `@` stands where the grade goes.
EXPORTS = {
    "canvas": (CANVAS + '"Quill, Ada",40,A,@\n"Zoë",41,A,3.00\n', "utf-8-sig", "17.4"),
    "canvas, semicolons": (
        "Student;ID;Section;Riddle (7)\r\n;;;Manual Posting\r\n    Points possibles;;;20,00\r\n"
        "Quill, Ada;40;Café;@\r\n",
        "cp1252",
        "17,4",
    ),
    "moodle": (
        'Identifier,"Full name",Grade,"Maximum Grade","Feedback comments"\n'
        '"Participant 40","Ada Quill",@,10.00,"Keep\n""this"""\n',
        "utf-8-sig",
        "8.7",
    ),
    "moodle, German": (
        "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung,Zuletzt geändert\n"
        'Teilnehmer/in40,Ada Quill,a@example.edu,Abgegeben,"@","10,00",-\n',
        "utf-8",
        "8,7",
    ),
    "blackboard": (
        '"Last Name"\t"First Name"\t"Username"\t'
        '"Riddle [Total Pts: 50 Score] |55"\r\n"Quill"\t"Ada"\t"aquill"\t"@"\r\n',
        "utf-16",
        "43.5",
    ),
    "brightspace": (
        "OrgDefinedId,Username,Riddle Points Grade <Numeric MaxPoints:7 Weight:5>,"
        "End-of-Line Indicator\n#7,#aquill,@,#",
        "utf-8",
        "6.09",
    ),
}


def fill(folder, content, results=None, column=None, people=None):
    export = folder / "export.csv"
    export.write_bytes(content.encode() if isinstance(content, str) else content)
    before = export.read_bytes()
    room = classroom(results or {"ada": result(87)}, people=people or {"ada": ADA})
    precheck(folder / "out", export, column)
    lines = write_outputs(room, folder / "out", export, column)
    assert export.read_bytes() == before
    return (folder / "out/gradebook-filled.csv").read_bytes(), "\n".join(lines)


@pytest.mark.parametrize("lms", EXPORTS)
def test_only_the_grade_changes(tmp_path, lms):
    text, encoding, grade = EXPORTS[lms]
    text = text.replace("a@example", "a.example")
    filled, _ = fill(tmp_path, text.replace("@", "").encode(encoding))
    assert filled == text.replace("@", grade).encode(encoding)


@pytest.mark.parametrize(
    ("export", "upload"),
    [
        (
            "Student,ID,SIS Login ID,Section,Notes,Quiz (6),Riddle (7),Override Score\r\n"
            '    Points Possible,,,,,5,20,\r\nAda,40,aquill,A,"a,\r\nb",3,,50\r\n',
            "Student,ID,SIS Login ID,Section,Riddle (7)\r\n    Points Possible,,,,20\r\n"
            "Ada,40,aquill,A,17.4\r\n",
        ),
        (
            "Username\tTotal [Total Pts: up to 5] |1\tRiddle [Total Pts: 1,000 Score] |5\tNotes\n"
            "aquill\t3\tNeeds Grading\tx",
            "Username\tRiddle [Total Pts: 1,000 Score] |5\naquill\t870",
        ),
        (
            "Username,Last Name,Quiz Points Grade,Riddle Points Grade <MaxPoints:20>,"
            "End-of-Line Indicator\n#aquill,Quill,3,,#\n",
            "Username,Riddle Points Grade <MaxPoints:20>,End-of-Line Indicator\n#aquill,17.4,#\n",
        ),
    ],
)
def test_no_other_column_that_the_lms_would_import_is_written(tmp_path, export, upload):
    filled, lines = fill(tmp_path, export, column="Riddle")
    assert filled.decode() == upload
    assert "It changes no grade" in lines


ENGLISH = "Identifier,Full name,Status,Grade,Maximum Grade\nParticipant 40,Ada Quill,{},,{}\n"
GERMAN = "ID,Status,Bewertung,Bestwertung,Zuletzt geändert\nTeilnehmer*in40,{},,{},-\n"
POLISH = "Identyfikator,Imię,E-mail,Stan,Ocena,Maksimum\nUczestnik 40,Ada Quill,a@b.pl,{},,{}\n"


@pytest.mark.parametrize(
    ("worksheet", "maximum", "grade"),
    [
        *((ENGLISH, each, "17.4") for each in ("20", "20.0", "20.000", "20.00000")),
        *((GERMAN, f'"20,{each}"', '"17,4"') for each in ("0", "000", "00000")),
        (GERMAN, "20", "17.4"),
        (POLISH, "20", "17.4"),
        (ENGLISH, '"1,000.00"', "870"),
    ],
)
def test_a_worksheets_maximum_has_any_number_of_decimals(tmp_path, worksheet, maximum, grade):
    filled, lines = fill(tmp_path, worksheet.format("Sent", maximum))
    assert f",{grade},{maximum}" in filled.decode()
    assert "draft" not in lines


@pytest.mark.parametrize(
    ("worksheet", "status"),
    [(ENGLISH, "Draft (not submitted) - Graded"), (GERMAN, "Entwurf (nicht abgegeben)")],
)
def test_a_draft_is_named(tmp_path, worksheet, status):
    assert "draft that was never submitted (1)" in fill(tmp_path, worksheet.format(status, 20))[1]


def test_byte_order_is_kept(tmp_path):
    text = EXPORTS["blackboard"][0]
    filled, _ = fill(tmp_path, codecs.BOM_UTF16_BE + text.encode("utf-16-be"))
    assert filled == codecs.BOM_UTF16_BE + text.replace("@", "43.5").encode("utf-16-be")


def test_only_final_grades_are_written_and_the_rest_are_listed(tmp_path):
    rows = "ada,1,A,5\nben,2,A,6\ncy,3,A,7\ndee,4,A,EX\neve,5,A,8\nkim,6,A,\nkim,7,A,\n"
    rows += "fay,8,A,\ngus,9,A,9\n"
    results = {
        "ada": result(50),
        "ben": result(90, "needs-review"),
        "cy": result(0, "missing"),
        **dict.fromkeys(["dee", "kim", "zed"], result()),
        "fay": result(0, "error"),
    }
    filled, lines = fill(tmp_path, CANVAS + rows, results, people={"": ADA})
    assert filled.decode() == CANVAS + rows.replace("A,5", "A,10").replace("8,A,", "8,A,0")
    for said in [
        "2 of 9 grades written",
        "earlier grade (1): ada (1) from 5 to 10",
        "needs review (1): ben",
        "nothing handed in (3): cy (3); eve (5); gus (9)",
        "excused in the gradebook (1): dee",
        "kim, perhaps kim (6) or kim (7)",
        "not found in the gradebook (1): zed",
        "does not run (1): fay",
    ]:
        assert said in lines


def test_marks_by_hand_are_awaited_then_counted(tmp_path):
    export, results = CANVAS + "Ada,40,A,\n", {"ada": result(80, manual={"design": 25})}
    filled, lines = fill(tmp_path, export, results)
    assert filled.decode() == export
    assert "awaits marks (1): Ada" in lines
    enter(tmp_path / "out", "ada", design="20")
    assert fill(tmp_path, export, results)[0].endswith(b"Ada,40,A,16\n")


def test_a_locked_grade_stays(tmp_path):
    export = "Identifier,Grade,Maximum Grade,Grade can be changed\nParticipant 40,3,10,No\n"
    filled, lines = fill(tmp_path, export)
    assert filled.decode() == export
    assert "locked" in lines


TWO = "Student,ID,Section,Riddle (7),Riddle and maze (8)\nPoints Possible,,,10,20\nAda,40,A,,\n"


@pytest.mark.parametrize(
    ("column", "row"),
    [("riddle", "8"), ("Riddle (7)", "8"), ("8", "10"), ("and maze", "10")],
)
def test_the_column_is_chosen_and_its_title_says_what_counts(tmp_path, column, row):
    results = {"ada": [result(80), result(20, assignment="maze")]}
    assert fill(tmp_path, TWO, results, column)[0].decode().endswith(f"Ada,40,A,{row}\n")


@pytest.mark.parametrize(
    ("export", "column", "cause"),
    [
        (TWO, None, r"--column:\n  'Riddle \(7\)'\n  'Riddle and maze \(8\)'"),
        (TWO, "Ridd", "several columns like 'Ridd'"),
        (TWO, "Section", "no column of points like 'Section'"),
        ("Student,ID,Section,Riddle (7)\nAda,40,A,\n", None, "Points Possible"),
        ("Username,Riddle Points Grade\naq,\n", None, "MaxPoints"),
        ("Identifier,Grade,Scale\nParticipant 4,,Pass\n", None, "a scale cannot be filled"),
        ("name,grade\nAda,\n", None, "not an export"),
    ],
)
def test_doubt_is_refused_before_grading(tmp_path, export, column, cause):
    (tmp_path / "export.csv").write_bytes(export.encode())
    with pytest.raises(UserError, match=cause):
        precheck(tmp_path, tmp_path / "export.csv", column)


def test_an_old_copy_is_pointed_out(tmp_path):
    fill(tmp_path, CANVAS + "Ada,40,A,\n")
    *_, line = write_outputs(classroom({"ada": result()}), tmp_path / "out", None, None)
    assert "gradebook-filled.csv is from an earlier run" in line


def test_another_assignments_column_gets_a_warning(tmp_path):
    results = {"ada": result(assignment="maze")}
    assert "'Riddle and maze (8)' looks like a better fit" in fill(tmp_path, TWO, results, "7")[1]
    assert "better fit" not in fill(tmp_path, TWO, results, "8")[1]


def test_a_class_that_awaits_marks_is_not_listed_in_full(tmp_path):
    people = {f"s{n}": Person(name=f"S {n}", lms_id=str(n)) for n in range(1, 10)}
    export = tmp_path / "export.csv"
    export.write_text(CANVAS + "".join(f"S {n},{n},A,\n" for n in range(1, 10)), encoding="utf-8")
    room = classroom({key: result(manual={"design": 5}) for key in people}, people=people)
    [line] = [each for each in write_outputs(room, tmp_path, export, None) if "Not written" in each]
    assert line.endswith("S 5 (5); and 4 more")
