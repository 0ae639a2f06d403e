import io

import pytest

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.settings import Limits, Settings
from grader._grade.catalog import load_folder
from grader._play.transcripts import parse_transcript
from grader._ship.authoring import recording
from tests.packaging.installs import SOLUTION, STICKS, grader


def record(source, lines, secret=None):
    code = Code("game.py", source)
    game = recording.play(code, Limits(), secret, iter(lines))
    text = recording.transcript_text(game, "A game", exact=False)
    return text, " ".join(recording.doubts(game, text, load_folder(STICKS), code, Settings()))


def test_a_piped_game_becomes_a_transcript_and_replaces_none(tmp_path):
    out = tmp_path / "win.txt"
    command = ("record", STICKS, "--out", out, "--secret", 10, "--title", "A win")
    assert "Note" not in grader(*command, input="\ufeff2\r\n3\r\n3\r\n")
    assert out.read_bytes() == (STICKS / "transcripts/win.txt").read_bytes()

    assert "--force" in grader(*command, input="1\n3\n2\n", status=2)
    assert "You WIN" in out.read_text(encoding="utf-8")
    grader(*command, "--force", input="1\n3\n2\n")
    assert "I WIN" in out.read_text(encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_piped_lines_are_read_however_they_were_saved(monkeypatch, encoding):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("CAFÉ\r\n\r\nÉ".encode(encoding))))
    assert list(recording.entries([])) == ["CAFÉ", "", "É"]


def test_a_built_in_games_solution_is_found_in_the_checkout(tmp_path):
    command = ("record", "hangman", "--out", tmp_path / "a.txt", "--exact")
    typed = ("--type", "OO", "--type", "O", "--type", "X")
    said = grader(*command, *typed)
    assert "before these were typed: 'X'" in said and "does not pass" not in said
    transcript = parse_transcript("a.txt", (tmp_path / "a.txt").read_text(encoding="utf-8"))
    assert (transcript.inputs, transcript.exact, transcript.secret) == (["OO", "O"], True, None)


def test_the_number_that_was_drawn_is_written_down():
    text, doubts = record(SOLUTION, ["1"])
    assert f"Sticks left: {parse_transcript('a', text).secret}\n" in text.partition("[[")[0]
    assert doubts == "The game was not over: the transcript stops where the input did."


def test_so_is_one_drawn_after_the_first_question():
    text, doubts = record("import random\ninput()\nprint(random.randint(1, 500))", ["x"])
    assert text.endswith(f"[[x]]\n{parse_transcript('a', text).secret}\n")
    assert "chance" not in doubts


def test_chance_that_a_transcript_cannot_pin_is_pointed_out():
    source = SOLUTION.replace("return 1", "return random.choice([1, 2])")
    assert "chance beyond one secret" in record(source, ["2", "3", "3"], 10)[1]


@pytest.mark.parametrize(
    ("source", "lines", "secret", "words"),
    [
        ("print(1 / int(input()))", ["0"], None, "went wrong"),
        (SOLUTION, [], 10, "Nothing was typed"),
        (SOLUTION, ["1"], 99, "draws a number from 10 to 30"),
        ("input()", ["1"], 5, "draws no number"),
        ("input()\nprint([[1, 2], [3, 4]])", ["1"], None, "cannot be written"),
    ],
    ids=["crash", "nothing", "out-of-range", "no-draw", "brackets"],
)
def test_a_game_that_would_make_a_false_transcript_is_refused(source, lines, secret, words):
    with pytest.raises(UserError, match=words):
        record(source, lines, secret)
