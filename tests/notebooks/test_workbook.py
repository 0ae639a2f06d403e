"""The student's workbook, run in a folder that holds nothing of the checkout."""

import nbformat

from grader import notebook
from grader._data.settings import Settings
from grader._grade.catalog import available
from grader._ship.workbook import workbook
from notebooks.teaching import games
from notebooks.teaching.hangman_state import with_the_bug
from notebooks.upkeep.refreshing import run


def test_it_checks_draws_and_steps_through_a_faulty_file(tmp_path):
    assignments = sorted(available(Settings()).values(), key=lambda each: each.name != "hangman")
    book = nbformat.reads(workbook(assignments), as_version=4)
    nbformat.validate(book)
    assert all(each.filename in book.cells[1].source for each in assignments)
    (tmp_path / "hangman.py").write_text(with_the_bug().source, encoding="utf-8")

    _, checked, drawn, failing, own = (cell.outputs for cell in run(book, tmp_path).cells[1::2])
    assert len(drawn) == 5  # a picture for each function
    assert "no-duplicate-counting" in checked[0].data["text/plain"]
    assert "earns no marks" in drawn[0].data["image/svg+xml"]
    assert '"note":"no-duplicate-counting: ' in failing[0].data["text/html"]
    assert "def new_display" in failing[0].data["text/html"]
    assert "The program is waiting" in own[0].data["text/html"]


def test_a_wrong_call_gets_a_message_and_no_traceback(tmp_path, capsys):
    for function in (notebook.check, notebook.flowchart, notebook.step_through):
        function(tmp_path / "hangman.py")
        assert "There is no file" in capsys.readouterr().err


def test_a_right_program_has_no_failing_game(capsys):
    notebook.step_through(games.SOLUTION / "hangman.py")
    assert "no failing game" in capsys.readouterr().err
