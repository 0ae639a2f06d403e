import pytest

from grader._data.errors import UserError
from grader._data.settings import AssignmentSettings, Settings
from grader._play.transcripts import format_transcript, parse_transcript
from tests.grade import edited, grade, not_passed

TEXT = """title: Lucky
secret: 77
---
Try to guess the secret number from 1 to 1024.
Guesses left: 10
Enter your guess: [[77]]
You WIN! The secret number was 77 and it took you 1 guesses.
"""
REWORDED = edited("number-guess", ("Enter your guess: ", "Number? "))


def course(**own):
    return Settings(assignments={"number-guess": AssignmentSettings(**own)})


def test_a_transcript_is_read_and_written_back():
    transcript = parse_transcript("a.txt", TEXT)
    assert (transcript.title, transcript.secret, transcript.inputs) == ("Lucky", 77, ["77"])
    assert format_transcript(transcript) == TEXT
    assert parse_transcript("a.txt", "\ufeff" + TEXT.replace("\n", "\r\n")) == transcript


def test_a_printed_rule_is_not_a_header():
    assert parse_transcript("a.txt", "Name? [[Ada]]\n---\nAge? [[]]\n").inputs == ["Ada", ""]
    assert (
        parse_transcript("a.txt", "WELCOME\n---\nAge? [[9]]\n").turns[0].shown.startswith("WELCOME")
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("secret: 77", "secret: many", "line 2: `secret` must be a whole number"),
        ("secret: 77", "secrte: 77", "line 2: above `---`"),
        ("secret: 77", "match: loosely", "`match` must be words or exact"),
        ("secret: 77", "format: 2", "upgrade the grader"),
        ("[[77]]", "[[77", "line 6: end the line with"),
        ("[[77]]", "77", "nothing is typed"),
    ],
)
def test_a_mistake_names_its_line_and_fix(old, new, message):
    with pytest.raises(UserError, match=message):
        parse_transcript("a.txt", TEXT.replace(old, new))


def test_wording_is_free_unless_the_match_is_exact():
    assert grade("number-guess", REWORDED, course(transcripts={"a.txt": TEXT})).score == 100
    exact = course(transcripts={"a.txt": "match: exact\n" + TEXT})
    game = not_passed(grade("number-guess", REWORDED, exact))["sample-games"].game
    assert game.wrong_turn == 0
    assert game.expected[0].shown.endswith("Enter your guess: ")
    assert game.turns[0].shown.endswith("Number? ")


def test_a_hidden_transcript_never_reaches_the_student():
    source = edited("number-guess", ("number == target", "number == target and guesses != [77]"))
    hidden = course(hidden_transcripts={"a.txt": TEXT}, off=("binary-search-bound",))
    result = grade("number-guess", source, hidden)
    assert not_passed(result)["sample-games"].inputs == ["77"]
    shown = repr(result.for_student().checks)
    assert "77" not in shown
    assert "Lucky" not in shown
