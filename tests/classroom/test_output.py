import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader._classroom.paths import slugs_of
from grader._classroom.progress import summary
from grader._data.errors import UserError
from grader._grade.source.program_file import read_code
from tests.classroom.programs import RIGHT
from tests.intake.downloads import PDF, notebook, write_folder, write_zip


def test_submissions_lie_ready_for_tools_that_compare_programs(grade):
    grade(
        {
            "ada/deep/er/game.py": RIGHT,
            "ada/a/notes.pdf": PDF,
            "ada/b/NOTES.pdf": PDF,
            "benno orr.ipynb": notebook(RIGHT),
            "cleo.py": RIGHT.encode("utf-16"),
        }
    )
    assert grade.stored() == {
        *("ada/hangman.py", "ada/notes.pdf", "ada/NOTES_2.pdf"),
        *("benno_orr/hangman.py", "benno_orr/benno orr.ipynb", "cleo/hangman.py"),
    }
    for path in grade.out.glob("submissions/*/hangman.py"):
        assert path.read_text(encoding="utf-8").strip() == RIGHT.strip()
        assert read_code(path).source.strip() == RIGHT.strip()


def test_stale_files_go_and_the_instructors_own_stay(grade):
    grade({"ada.py": RIGHT, "benno.py": RIGHT, "cleo.py": RIGHT})
    write_folder(grade.out, {"submissions/cleo/mine.txt": "", "submissions/ada/.12.partial": ""})
    for name in ("benno.py", "cleo.py"):
        (grade.source / name).unlink()
    grade(forget=True)
    assert grade.stored() == {"ada/hangman.py", "cleo/mine.txt"}
    assert not (grade.out / "submissions/benno").exists()


def test_outputs_may_lie_inside_the_source(grade):
    for out in ("build/out", "build/out", "another"):
        assert list(grade({"ada.py": RIGHT}, out=grade.source / out)) == ["ada"]


@pytest.mark.parametrize(
    ("source", "out", "cause"),
    [
        ("submissions", ".", "would change the submissions"),
        ("submissions", "submissions", "would change the submissions"),
        ("submissions", "submissions/ada", "among the submissions"),
        ("submissions", "letters", "did not write"),
        ("submissions", "letters/grades.csv", "is a file"),
        ("submissions", "letters/grades.csv/out", "grades.csv"),
    ],
)
def test_a_wrong_out_changes_nothing(grade, tmp_path, source, out, cause):
    write_folder(tmp_path, {"submissions/ada/hangman.py": RIGHT, "letters/grades.csv": "mine"})
    before = {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")}
    with pytest.raises(UserError, match=cause):
        grade(source=tmp_path / source, out=tmp_path / out)
    assert {path: path.is_file() and path.read_bytes() for path in tmp_path.rglob("*")} == before


@pytest.mark.parametrize("option", ["roster", "gradebook", "settings"])
def test_a_bad_file_is_reported_before_anything_is_written(grade, tmp_path, option):
    with pytest.raises(UserError, match="nowhere"):
        grade({"ada.py": RIGHT}, **{option: tmp_path / "nowhere"})
    assert not grade.out.exists()


def test_names_stay_text_in_the_terminal(grade, tmp_path):
    files = {"\x1b[2J[bold]eve\n/a.pdf": PDF, "ada/hangman.py": RIGHT}
    grade(source=write_zip(tmp_path / "class.zip", files))
    lines = summary(grade.outcome, grade.out)
    assert all(line.isprintable() for line in lines)
    assert any("[bold]eve" in line and "a.pdf is a PDF" in line for line in lines)


def test_slugs_fit_a_file_system_that_is_not_utf8(monkeypatch):
    monkeypatch.setattr(sys, "getfilesystemencoding", lambda: "ascii")
    assert slugs_of(["Zoë (7)"]) == {"Zoë (7)": "Zo__7"}


@settings(derandomize=True, database=None, deadline=None, max_examples=50)
@given(
    st.sets(st.text() | st.sampled_from(["Ada", "ada", "ada.", "..", "CON", "nul.py", "é" * 200]))
)
def test_slugs_are_safe_and_distinct_everywhere(keys):
    slugs = slugs_of(sorted(keys)).values()
    assert len({slug.casefold() for slug in slugs}) == len(keys)
    for slug in slugs:
        assert 0 < len(slug.encode()) < 140
        assert not set(slug) & set('/\\:*?"<>| \0')
        assert slug[0] not in ".-" and slug[-1] != "."
        assert slug.partition(".")[0].lower() not in ("con", "nul")
