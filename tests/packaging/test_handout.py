import ast
import base64
import csv
import hashlib
import json
import shutil
import sys

import pytest

from grader._data.errors import UserError
from grader._data.settings import AssignmentSettings, Settings
from grader._grade.catalog import available, choose
from grader._grade.course.load import load_settings
from grader._ship.course_files import course_files, public_settings
from grader._ship.handout import handout_zip
from grader._ship.wheel import WHEEL_NAME, wheel
from tests.intake.downloads import ROOT, write_folder
from tests.packaging.installs import SOLUTION, STICKS, contents, environment, grader, run, unzip

posix = pytest.mark.skipif(sys.platform == "win32", reason="borrows libraries through links")


@pytest.fixture(scope="module")
def handout(course, tmp_path_factory):
    path = tmp_path_factory.mktemp("handout") / "handout.zip"
    grader("handout", "--out", path, "--settings", course)
    return path


@pytest.fixture(scope="module")
def everything(handout):
    files = contents(handout.read_bytes())
    return files | contents(files.pop(f"course/{WHEEL_NAME}"))


def telling_lines(text):
    return {line for line in map(str.strip, text.splitlines()) if len(line) > 25}


def functions(source):
    """The bodies of the longer functions, whatever their comments and layout."""
    found = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef)]
    bodies = [node.body[bool(ast.get_docstring(node)) :] for node in found]
    return {text for body in bodies if len(text := "\n".join(map(ast.unparse, body))) > 80}


def test_it_holds_no_solution_model_answer_or_sample(everything):
    shipped = {name: telling_lines(data.decode("utf-8")) for name, data in everything.items()}
    given = set().union(*(lines for name, lines in shipped.items() if "starter/" in name))
    private = [
        *(ROOT / "solution").glob("*.*"),
        STICKS / "solution/sticks.py",
        *(ROOT / "tests/programs").rglob("*.py"),
        *(ROOT / "examples/class").rglob("*.py"),
    ]
    assert {".py", ".txt", ".svg"} <= {path.suffix for path in private}
    for path in private:
        own = telling_lines(path.read_text(encoding="utf-8", errors="replace")) - given
        for name, lines in shipped.items():
            assert len(own & lines) <= max(2, len(own) // 4), f"{name} has much of {path}"

    solutions = [*(ROOT / "solution").glob("*.py"), STICKS / "solution/sticks.py"]
    solved = set().union(*(functions(path.read_bytes()) for path in solutions))
    for name, data in everything.items():
        assert not name.endswith(".py") or not functions(data) & solved, name


def test_it_holds_nothing_hidden(everything):
    for name, data in everything.items():
        for secret in ("7340211", "xyzzy", "unseen pile", "Zoë Quill", "right=yep"):
            assert secret not in name and secret.encode() not in data, name
    own = "course/assignments/sticks/"
    assert {name.removeprefix(own) for name in everything if name.startswith(own)} == {
        "assignment.py",
        "data/words.txt",
        "starter/sticks.md",
        "starter/sticks.py",
        *(f"transcripts/{name}.txt" for name in ("bad_input", "loss", "win")),
    }


def test_the_handouts_have_the_courses_points(everything):
    assert b"| `invalid` | 12.5 |" in everything["sticks.md"]
    assert b"| `non-numbers` |" not in everything["number_guess.md"]
    assert b"| `non-numbers` |" in everything["grader/_games/starter/number_guess.md"]
    assert b"sticks.py" in everything["workbook.ipynb"]


def test_the_same_course_gives_the_same_bytes(handout, course):
    settings = load_settings(course)
    assert handout_zip(list(available(settings).values()), settings) == handout.read_bytes()


def test_the_wheels_record_is_true():
    files = contents(wheel())
    [record] = [name for name in files if name.endswith(".dist-info/RECORD")]
    rows = {name: rest for name, *rest in csv.reader(files[record].decode().splitlines())}
    assert rows.pop(record) == ["", ""]
    assert rows.keys() == files.keys() - {record}
    for name, (digest, size) in rows.items():
        stated = base64.urlsafe_b64decode(digest.removeprefix("sha256=") + "=")
        assert (stated, int(size)) == (hashlib.sha256(files[name]).digest(), len(files[name]))


def test_written_settings_read_back_the_same(course, tmp_path):
    settings = load_settings(course)
    write_folder(tmp_path, course_files(list(available(settings).values()), settings, "A course"))
    copy = load_settings(tmp_path / "course.toml")
    assert (copy.assignments, copy.limits) == (settings.assignments, settings.limits)
    assert copy.private_seed == 7340211


@pytest.mark.parametrize(
    ("seed", "own", "told"),
    [
        (None, {}, False),
        (0, {}, True),
        (None, {"hidden_transcripts": {"a.txt": "? [[1]]\n"}}, True),
        (None, {"hidden_transcripts": {"a.txt": "? [[1]]\n"}, "off": ("sample-games",)}, False),
    ],
)
def test_students_are_told_of_hidden_cases_that_are_played(seed, own, told):
    settings = Settings(private_seed=seed, assignments={"sticks": AssignmentSettings(**own)})
    public = public_settings([choose(str(STICKS), settings)], settings)
    assert public.of("sticks").has_hidden is told


def test_a_hidden_transcript_that_is_also_public_is_refused():
    text = (STICKS / "transcripts/win.txt").read_text(encoding="utf-8")
    own = AssignmentSettings(hidden_transcripts={"win.txt": text})
    settings = Settings(assignments={"sticks": own})
    with pytest.raises(UserError, match='"A win" is also a public one'):
        handout_zip([choose(str(STICKS), settings)], settings)


def test_a_solved_starter_is_refused(tmp_path):
    shutil.copytree(STICKS, tmp_path / "sticks")
    (tmp_path / "sticks/starter/sticks.py").write_text(SOLUTION, encoding="utf-8")
    with pytest.raises(UserError, match="passes every check"):
        handout_zip([choose(str(tmp_path / "sticks"), Settings())], Settings())


def test_an_assignment_that_needs_a_file_left_behind_is_refused(tmp_path):
    shutil.copytree(STICKS, tmp_path / "sticks")
    with (tmp_path / "sticks/assignment.py").open("a", encoding="utf-8") as file:
        file.write('(Path(__file__).parent / "solution/sticks.py").read_bytes()\n')
    with pytest.raises(UserError, match=r"(?s)would not work.*FileNotFoundError"):
        handout_zip([choose(str(tmp_path / "sticks"), Settings())], Settings())


def test_a_wrong_call_writes_nothing(tmp_path):
    assert "must name a .zip" in grader("handout", "--out", tmp_path / "mine.py", status=2)
    wrong = ("--out", tmp_path / "h.zip", "--assignment", "hangmen")
    assert "Did you mean hangman" in grader("handout", *wrong, status=2)
    assert not list(tmp_path.iterdir())


@posix
@pytest.mark.slow
def test_a_student_installs_it_and_checks_the_fourth_game(handout, tmp_path):
    folder = tmp_path / "my gämes"
    unzip(handout, folder)
    python = environment(folder / ".venv")
    assert "./grader check sticks.py" in run(sys.executable, folder / "install.py", cwd=tmp_path)
    where = run(python, "-c", "import grader; print(grader.__file__)", cwd=folder)
    assert where.startswith(str(folder / ".venv"))

    said = run("./grader", "check", "sticks.py", cwd=folder, status=1)
    assert "0/92.5" in said and "hidden cases" in said
    (folder / "sticks.py").write_text(SOLUTION, encoding="utf-8")
    assert "4 passed" in run(python, "-m", "pytest", "-q", "test_sticks.py", cwd=folder)

    (folder / "random.py").write_text("raise SystemExit(9)\n", encoding="utf-8")
    result = json.loads(run("./grader", "check", "sticks.py", "--json", cwd=folder))
    assert result["score"] == result["max_score"] == 92.5


def test_the_installer_says_when_it_was_run_from_inside_the_zip(everything, tmp_path):
    (tmp_path / "install.py").write_bytes(everything["install.py"])
    assert "Unzip everything" in run(sys.executable, tmp_path / "install.py", status=1)


def test_a_student_may_hand_in_the_whole_folder(handout, course, tmp_path):
    unzip(handout, tmp_path / "class/ada")
    write_folder(tmp_path / "class", {"ada/sticks.py": SOLUTION, "benno/sticks.py": SOLUTION})
    grader("grade", tmp_path / "class", "--out", tmp_path / "out", "--settings", course)
    results = json.loads((tmp_path / "out/results.json").read_bytes())["results"]
    assert [(r["student"], r["assignment"], r["status"], r["score"]) for r in results] == [
        ("ada", "sticks", "graded", 92.5),
        ("benno", "sticks", "graded", 92.5),
    ]
    copies = [path.name for path in (tmp_path / "out/submissions/ada").iterdir()]
    assert "sticks.py" in copies and "engine.py" not in copies
