import pytest

from grader._ship.authoring.folder import lay_out
from tests.intake.downloads import ROOT
from tests.packaging.installs import grader


@pytest.fixture
def quiz(tmp_path):
    lay_out(tmp_path / "quiz")
    return tmp_path / "quiz"


def edit(path, old, new):
    """Returns the number of the line that was changed."""
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def test_a_built_in_game():
    said = grader("verify", "hangman", "--solution", ROOT / "solution/hangman.py", "--no-mutants")
    assert said.splitlines() == [
        "ok     The solution earns 100/100.",
        "ok     The starter earns 0/100.",
        "",
        "11 of 11 harmless variants of the solution keep their marks.",
    ]


def test_it_reports_the_harmless_variants_that_lose_points(quiz):
    early = "lambda p: expect('WRONG' not in p.play([]).screen(0), 'Too soon.', p.play([]))"
    edit(quiz / "assignment.py", "    checks=[", f"    checks=[check('early', points=5)({early}),")
    edit(quiz / "assignment.py", "import rule_check", "import check, expect, rule_check")
    said = grader("verify", quiz, "--no-mutants")
    assert "9 of 11 harmless variants" in said and "Look out for RIGHT! and WRONG" in said
    assert "an introduction that mentions the graded words, it loses 5 points: `early`" in said


def test_it_lists_the_mutants_that_the_checks_miss(quiz):
    edit(quiz / "solution/quiz.py", 'print("RIGHT!")', 'print("RIGHT!")\n    print("Bye")')
    said = grader("verify", quiz)
    assert "line 9: dropped `print('Bye')`" in said
    assert "RIGHT" not in said.partition("line 9")[0] and "catch 11 of 17" in said


def test_a_check_of_layout_does_not_pass_for_catching_mutants(quiz):
    layout = "check('layout', points=1)(lambda p: expect(p.tree.body[-1].lineno != 5, 'Layout.')),"
    edit(quiz / "assignment.py", "    checks=[", f"    checks=[{layout}")
    edit(quiz / "assignment.py", "import rule_check", "import check, expect, rule_check")
    assert "line 5: `100` -> `101`" in grader("verify", quiz)


def test_a_solution_that_loses_marks_is_shown_why(quiz):
    edit(quiz / "solution/quiz.py", "answer == 2", "answer >= 2")
    said = grader("verify", quiz, status=1)
    assert "WRONG  The solution earns 50/100" in said and "`WRONG` should appear" in said


def test_a_starter_with_full_marks_is_wrong(quiz):
    (quiz / "starter/quiz.py").write_bytes((quiz / "solution/quiz.py").read_bytes())
    assert "WRONG  The starter earns 100/100" in grader("verify", quiz, status=1)


def test_a_generous_starter_and_a_stale_rubric_are_noted(quiz):
    starter = "import random\ninput(random.randint(1, 100))\n"
    (quiz / "starter/quiz.py").write_text(starter, encoding="utf-8")
    edit(quiz / "starter/quiz.md", "| `verdict`", "| `answer`")
    said = grader("verify", quiz, "--no-mutants")
    assert "over 15% of the points, from `question`" in said
    assert "no row for `verdict`" in said and "lists `answer`" in said


def test_an_exception_in_a_check_is_shown_where_it_was(quiz):
    line = edit(quiz / "assignment.py", "is_right = quiz.answer", "is_right = quiz[5]")
    said = grader("verify", quiz, status=1)
    assert "On the solution: The check `verdict` raised IndexError" in said
    assert f"assignment.py, line {line}, in shows\n    is_right = quiz[5]" in said


def test_so_is_one_that_only_a_mutant_meets(quiz):
    old = 'yield says("verdict", "RIGHT" if is_right else "WRONG")'
    new = 'yield Demand("verdict", lambda s: not s.over or s.text.index("G"), "")'
    line = edit(quiz / "assignment.py", old, new)
    said = grader("verify", quiz, status=1)
    assert "On the mutant of line" in said and f"assignment.py, line {line}, in <lambda>" in said
    assert "raised ValueError" in said


def test_a_mistake_in_a_transcript_is_named(quiz):
    edit(quiz / "transcripts/right.txt", "[[16]]", "[[16")
    assert "right.txt, line 4" in grader("verify", quiz, status=2)
