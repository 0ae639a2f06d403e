import subprocess
import sys

import pytest

from grader._data.errors import UserError
from grader._data.settings import Limits, Settings
from grader._grade.course.load import load_settings
from grader._ship.course_files import course_files, public_settings
from grader._ship.starter_files import handout_text
from tests.grade import GAMES, edited, grade
from tests.intake.downloads import ROOT, write_folder

HANGMAN = "[assignments.hangman]\n"
TRANSCRIPT = (ROOT / "examples/transcripts/hidden/banana.txt").read_text(encoding="utf-8")


def load(tmp_path, text, files=None):
    write_folder(tmp_path, {"course.toml": text} | (files or {}))
    return load_settings(tmp_path / "course.toml")


def test_no_file_and_an_empty_file_give_the_defaults(tmp_path):
    assert load_settings(None) == load(tmp_path, "") == Settings()


def test_no_file_loads_no_parser_and_no_assignment():
    script = (
        "import sys; from grader._grade.course.load import load_settings; load_settings(None);"
        "assert not {'tomllib', 'tomli', 'grader._grade.catalog'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_every_key(tmp_path, encoding):
    text = """
format = 1
private_seed = 0
[limits]
steps = 1e6
cpu_seconds = 2.5
[assignments.hangman]
off = "one-character"
points = { win = 12.5, lose = 0 }
transcripts = ['cases\\a.txt']
hidden_transcripts = "cases"
has_hidden = true
[assignments.computer-guess]
points.flowchart = 5
dialogues."Zoë (12)" = "right=y high=h low=l"
"""
    files = {"cases/a.txt": TRANSCRIPT.encode("utf-16"), "cases/b.txt": TRANSCRIPT}
    found = load(tmp_path, text.replace("\n", "\r\n").encode(encoding), files)
    assert found.private_seed == 0
    assert found.limits == Limits(steps=1_000_000, cpu_seconds=2.5)
    hangman, guess = found.of("hangman"), found.of("computer-guess")
    assert hangman.off == ("one-character",)
    assert hangman.points == {"win": 12.5, "lose": 0}
    assert hangman.transcripts == {"a.txt": TRANSCRIPT}
    assert hangman.hidden_transcripts == {"a.txt": TRANSCRIPT, "b.txt": TRANSCRIPT}
    assert hangman.has_hidden
    assert guess.points == {"flowchart": 5}
    assert guess.dialogues == {"Zoë (12)": "right=y high=h low=l"}


@pytest.mark.parametrize(
    ("text", "key", "fix"),
    [
        ("private-seed = 1", "`private-seed`", "Did you mean `private_seed`?"),
        ("private_seed = '1'", "`private_seed`", "without quotes"),
        ("private_seed = true", "`private_seed` is true", "a whole number"),
        ("format = 2", "`format`", "a later guesslab"),
        ("folders = ['nowhere']", "`folders`", "from the settings file's folder"),
        ("folders = ['empty']", "`folders`", "empty"),
        ("limits = 3", "`limits`", "[limits]"),
        ("[limits]\ncpu = 2", "`limits.cpu`", "cpu_seconds"),
        ("[limits]\nsteps = 5", "`limits.steps`", "from 10,000"),
        ("[limits]\ncpu_seconds = nan", "`limits.cpu_seconds`", "a number from 0.1"),
        ("[limits]\nprivate_seed = 2", "`limits.private_seed`", "above the first"),
        ("[hangman]", "`hangman`", "[assignments.hangman]"),
        ("[assignments.number_guess]", "`assignments.number_guess`", "mean `number-guess`?"),
        (HANGMAN + "of = []", "`assignments.hangman.of`", "mean `off`?"),
        (HANGMAN + "off = ['wins']", "`assignments.hangman.off`", "mean `win`?"),
        (HANGMAN + "off = [1]", "`assignments.hangman.off`", "a list of texts"),
        (HANGMAN + "points.hints = 1", "`assignments.hangman.points.hints`", "new-display"),
        (HANGMAN + "points.win = -1", "`assignments.hangman.points.win`", "from 0"),
        (HANGMAN + "has_hidden = 'yes'", "`assignments.hangman.has_hidden`", "true or false"),
        (HANGMAN + "transcripts = 'empty'", "`assignments.hangman.transcripts`", "no .txt"),
        (HANGMAN + "transcripts = 'bad.txt'", "`assignments.hangman.transcripts`", "bad.txt"),
        (HANGMAN + "dialogues.a.b = 'x'", "`assignments.hangman.dialogues.a`", "one line"),
        (HANGMAN + "marks.win = 5", "`assignments.hangman.marks.win`", "another name"),
        (HANGMAN + "marks.Row-ID = 5", "`assignments.hangman.marks.Row-ID`", "another name"),
        (HANGMAN + "marks = {a-b = 5, AB = 1}", "`assignments.hangman.marks.AB`", "another name"),
        (HANGMAN + "marks.'a b' = 5", "`assignments.hangman.marks.a b`", "one word"),
        (HANGMAN + "marks.style = '5'", "`assignments.hangman.marks.style`", "without quotes"),
        (HANGMAN + "marks.style.title = 'x'", "`assignments.hangman.marks.style`", "`points`"),
        ("[limits]\ncpu_seconds = 1,5", "line 2", "a decimal point"),
        (HANGMAN + "off = [“win”]", "line 2", "straight quotes"),
        ("format =\xa01", "line 1", "invisible character"),
        ('folders = ["C:\\Users"]', "line 1", "forward slashes"),
    ],
)
def test_a_mistake_names_the_key_and_the_fix(tmp_path, text, key, fix):
    with pytest.raises(UserError) as error:
        load(tmp_path, text, {"empty/": "", "bad.txt": ""})
    assert key in str(error.value)
    assert fix in str(error.value)


def test_a_course_adds_marks_by_hand(tmp_path):
    text = HANGMAN + "marks = { style = 5, plan = { points = 2.5, title = 'A test plan' } }"
    settings, hangman = load(tmp_path, text), GAMES["hangman"]
    result = grade("hangman", edited("hangman"), settings)
    by_hand = [(c.id, c.title, c.manual_max_score) for c in result.checks if c.status == "manual"]
    assert by_hand == [("style", "style", 5), ("plan", "A test plan", 2.5)]
    assert (result.score, result.max_score) == (100, 100)
    assert "- A test plan: up to 2.5" in handout_text(hangman, settings)
    handed_out = course_files([hangman], public_settings([hangman], settings), "")["course.toml"]
    assert load(tmp_path, handed_out) == settings


def test_some_automatic_points_must_remain(tmp_path):
    off = (
        "functions get-secret do-turn new-display misses no-duplicate-counting one-character "
        "lose sample-games"
    )
    with pytest.raises(UserError, match="leaves no automatic points"):
        load(tmp_path, f"{HANGMAN}off = {off.split()}\npoints.win = 0")
