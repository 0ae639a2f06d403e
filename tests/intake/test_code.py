import pytest

from grader._data.errors import UserError
from grader._grade.source.program_file import read_code
from tests.intake.downloads import DOCX, PDF, PNG, notebook, write_folder, zipped

SOURCE = "print('Zoë’s turn')\nprint(1)\n"  # noqa: RUF001


def read(tmp_path, content, name="game.py"):
    return read_code(write_folder(tmp_path, {name: content}) / name)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_any_editor_gives_the_same_source(tmp_path, encoding, newline):
    assert read(tmp_path, SOURCE.replace("\n", newline).encode(encoding)).source == SOURCE


@pytest.mark.parametrize(
    ("declared", "saved", "word"),
    [
        ("cp1251", "cp1251", "привет"),
        ("utf-8", "cp1252", "é"),
        ("utf-16", "utf-8", "é"),
        ("rot13", "utf-8", "é"),
        ("nonsense", "utf-8", "é"),
    ],
)
def test_a_coding_line_counts_when_it_can_be_true(tmp_path, declared, saved, word):
    source = f"#!/usr/bin/python\n# -*- coding: {declared} -*-\nprint('{word}')\n"
    assert read(tmp_path, source.encode(saved)).source == source


@pytest.mark.parametrize("name", ["game.ipynb", "game.py"])
def test_a_notebook_loses_its_magics_and_nothing_else(tmp_path, name):
    cells = notebook(
        "!pip install colorama\n%autosave 5\nx = (7\n     % 2)",
        "%%bash\nls",
        "%%writefile game.py\nif x:\n    !clear\nprint('''\n!!! hi\n''')",
        "len?",
    )
    assert read(tmp_path, cells, name).source.strip() == (
        "x = (7\n     % 2)\n\nif x:\n    pass\nprint('''\n!!! hi\n''')"
    )


def test_only_imported_neighbours_come_along(tmp_path):
    write_folder(
        tmp_path,
        {
            "art.py": "import game\ndef f():\n    from words import WORDS\n",
            "words.py": "WORDS = []\n",
            "mentioned.py": "",
            "random.py": "",
            "screenshot.py": PNG,
        },
    )
    code = read(tmp_path, "import random, art\n# import mentioned\n")
    assert sorted(code.helpers) == ["art", "words"]
    assert code.helpers["words"] == "WORDS = []\n"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("game.py", PDF, "is a PDF"),
        ("game.py", PNG, "is a picture"),
        ("game.py", DOCX, "is a Word"),
        ("game.py", b"{\\rtf1 print(1)}", "is a Word"),
        ("game.py", zipped({"game.py": ""}), "is a zip"),
        ("game.py", bytes(range(256)), "not a text file"),
        ("game.py", "#" * 1_000_001, "too long"),
        ("game.ipynb", '{"cells": [', "not a notebook"),
        ("game.ipynb", '{"cells": [3]}', "not a notebook"),
        ("game.ipynb", notebook("%ls"), "no Python"),
    ],
    ids=range(10),
)
def test_what_is_no_program_is_named(tmp_path, name, content, cause):
    with pytest.raises(UserError, match=cause):
        read(tmp_path, content, name)


def test_a_wrong_path_is_named(tmp_path):
    with pytest.raises(UserError, match="is a folder"):
        read_code(tmp_path)
    with pytest.raises(UserError, match="There is no file"):
        read_code(tmp_path / "game.py")
