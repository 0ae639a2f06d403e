from random import Random

import pytest

from grader._classroom.copies.pairs import similar_pairs
from grader._classroom.copies.passages import passages
from tests.copies.disguises import disguised
from tests.copies.measure import originals, pairs_in, trial
from tests.grade import GAMES, edited
from tests.intake.downloads import write_folder
from tests.packaging.installs import grader
from tests.sheets.classes import rows_of, totals

SOLUTION = edited("hangman")
HONEST = dict(sorted(originals("hangman").items())[:30])


@pytest.mark.parametrize("game", GAMES)
def test_disguised_copies_are_found_and_honest_programs_are_not(game):
    made, found, false = trial(game, originals(game), Random(0))
    del made["padded"], found["padded"]
    assert (found, false) == (made, set())


def test_names_comments_layout_and_order_change_no_passage():
    copy = disguised(SOLUTION, "reordered", Random(0))
    assert "get_secret" not in copy
    assert passages(copy).keys() == passages(SOLUTION).keys()


def test_the_starter_does_not_count():
    sources = {"ada": SOLUTION + "print(1)", "ben": SOLUTION + "x = 2"}
    assert len(similar_pairs("game", sources, "")) == 1
    assert similar_pairs("game", sources, SOLUTION) == []


@pytest.mark.parametrize(("holders", "pairs"), [(5, 10), (15, 0)])
def test_what_much_of_the_class_has_does_not_count(holders, pairs):
    ring = {str(number): SOLUTION for number in range(holders)}
    assert sum(pair.students[0] in ring for pair in pairs_in("hangman", HONEST | ring)) == pairs


@pytest.mark.parametrize("source", ["", "#", "'''", "x = (((", ")))\n", "\\", "def", "'" * 99])
def test_any_text_can_be_compared(source):
    assert pairs_in("hangman", {"ada": source, "ben": source}) == []


def test_a_run_lists_the_pairs_and_changes_no_score(tmp_path):
    copy = "# Mine\n" + SOLUTION.replace("result", "built")
    other = HONEST["hangman/right/cowboy_alphabet.py"]
    write_folder(tmp_path / "class", {"=ada.py": SOLUTION, "ben.py": copy, "cy.py": other})
    out = tmp_path / "out"
    assert "1 pair" in grader("grade", tmp_path / "class", "--out", out, "--jobs", 1)
    row = {"assignment": "hangman", "student_a": "'=ada", "student_b": "ben", "similarity": "1.00"}
    assert rows_of(out / "similar.csv") == [row]
    assert set(totals(out).values()) == {100}
