"""A course's own numbers and words, and checks that are off."""

import json
import re
import zipfile

import pytest
from msgspec.structs import replace

from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.settings import AssignmentSettings, Settings
from grader._grade.catalog import choose
from grader._grade.submission import grade_one, transcripts_of
from grader._grade.versions import fingerprint
from grader._play.glossary import Glossary
from grader._play.transcripts import format_transcript
from grader._ship.authoring.folder import lay_out, solution_of
from grader._ship.off_checks import passages, pattern_of
from grader._ship.starter_files import handout_text, program_text, student_files
from tests.grade import GAMES, ROOT, edited, not_passed
from tests.packaging.installs import grader
from tests.settings.test_settings import load

SPANISH = {"Word so far:": "Palabra:", "Misses:": "Fallos:"}
COURSE = """
[assignments.hangman.rules]
max_misses = 8
[assignments.hangman.words]
"Word so far:" = "Palabra:"
"Misses:" = "Fallos:"
"""
VARIANTS = [
    ("computer-guess", {"largest": 40, "max_guesses": 6}, {}),
    ("hangman", {"max_misses": 2}, {"You guessed the secret correctly:": "C'est gagné :"}),
    ("hangman", {"max_misses": 8}, SPANISH),
    ("number-guess", {"max_guesses": 4}, {"HIGH!": "LOW!", "LOW!": "HIGH!"}),
    ("number-guess", {"max_guesses": 11}, {"WIN!": "YOU WIN!", "LOSE!": "你输了"}),
]


def course(name, **own):
    settings = Settings(assignments={name: AssignmentSettings(**own)})
    return choose(name, settings), settings


def losses(assignment, settings, source):
    return not_passed(grade_one(assignment, Code(assignment.filename, source), settings))


@pytest.mark.parametrize(("name", "rules", "words"), VARIANTS)
def test_the_solution_the_handout_and_the_samples_follow(name, rules, words):
    assignment, settings = course(name, rules=rules, words=words)
    [sample] = re.findall(r"```transcript\n(.*?)```", handout_text(assignment, settings), re.S)
    samples = [replace(each, exact=True) for each in transcripts_of(assignment, settings)]
    exact = {str(n): format_transcript(each) for n, each in enumerate(samples)}
    exact["handout"] = "match: exact\n" + "---\n" * ("---" not in sample) + sample
    solution = solution_of(assignment, None).source
    assert not losses(assignment, settings, solution)
    others = tuple(check.id for check in assignment.checks if check.id != "sample-games")
    strict = course(name, rules=rules, words=words, transcripts=exact, off=others)
    assert not losses(*strict, solution.replace("SCROLL_LINES = 60", "SCROLL_LINES = 0"))
    assert fingerprint(assignment, settings) != fingerprint(GAMES[name], Settings())
    last_terms = assignment._glossary.say(edited(name))
    assert {"lose", "constants", "range"} & losses(assignment, settings, last_terms).keys()


@pytest.mark.parametrize(
    ("name", "rules", "stale"),
    [
        ("computer-guess", {"largest": 500, "max_guesses": 9}, r"\b(100(?! auto)|50|7|seventh)\b"),
        ("hangman", {"max_misses": 8}, r"six|= 6\b"),
        ("number-guess", {"max_guesses": 9}, r"\b(10|102[45]|tenth|542)\b"),
    ],
)
def test_no_usual_number_is_left(name, rules, stale):
    assignment, settings = course(name, rules=rules)
    files = student_files([assignment], settings)
    texts = [files[assignment.filename], re.sub(r"\| \d+ \|", "", files[assignment.handout.name])]
    texts += [check.title + check.hint for check in assignment.checks if not check.manual]
    assert not re.findall(stale, "\n".join(texts))


def test_with_no_settings_the_files_are_the_checkouts():
    files = student_files(list(GAMES.values()), Settings())
    for path in (ROOT / "starter").glob("*.*"):
        assert files[path.name] == path.read_text(encoding="utf-8")


def test_feedback_and_stand_ins_use_the_courses_words():
    off = ("one-character", "no-duplicate-counting", "functions", "sample-games", "win", "lose")
    assignment, settings = course("hangman", words=SPANISH, rules={"max_misses": 2}, off=off)
    source = solution_of(assignment, None).source
    assert not losses(assignment, settings, source.replace('"Fallos:"', '"FALLOS :"'))
    asking = source.replace("What letter would you like to guess?", "Una letra de la palabra:")
    assert not losses(*course("hangman", words=SPANISH, rules={"max_misses": 2}), asking)
    lost = losses(assignment, settings, source.replace("Fallos:", "Misses:"))
    assert lost["do-turn"].message == "`do_turn` should show `Fallos: 0`."
    assert "Misses: 0" in lost["do-turn"].game.turns[0].shown
    assert "misses" not in lost


def test_a_word_is_not_found_inside_a_longer_one():
    assert Glossary({"HIGH!": "ALTO!"}).read("SALTO! ALTO! alto!") == "SALTO! HIGH! high!"


def test_capitals_count_where_the_handout_asks_for_them():
    assert Glossary({"HIGH!": "¡Alto!"}).read("¡Alto! ¡ALTO!") == "HIGH! HIGH!"


def test_an_assignment_of_ones_own_can_have_rules_and_words(tmp_path):
    lay_out(quiz := tmp_path / "quiz")
    text = (quiz / "assignment.py").read_text(encoding="utf-8")
    head, made = text.split("assignment = Assignment(")
    rules = "rules = Doubling(); rules.starts = rules.more_starts = (1, largest)"
    own = "rules=rules, words=['RIGHT', 'WRONG'], rewording={'100': str(largest)}"
    build = f"def build(largest=100):\n  {rules}\n  return Assignment("
    (quiz / "assignment.py").write_text(head + build + made.replace("rules=Doubling()", own))
    table = 'rules = { largest = 50 }\nwords = { RIGHT = "BIEN" }'
    settings = load(tmp_path, f'folders = ["quiz"]\n[assignments.quiz]\n{table}')
    assignment = choose(str(quiz), settings)
    source = solution_of(assignment, None).source
    assert "randint(1, 50)" in source and "BIEN" in handout_text(assignment, settings)
    assert not losses(assignment, settings, source)
    assert "verdict" in losses(assignment, settings, source.replace("BIEN", "RIGHT"))


def test_an_apostrophe_keeps_a_program_runnable():
    assignment, _ = course("hangman", words={"Misses:": "Nombre d'erreurs :"})
    assert eval(program_text("'Misses:'", assignment)) == "Nombre d'erreurs :"


def test_one_file_reaches_every_command(tmp_path):
    settings, games = tmp_path / "term.toml", tmp_path / "games"
    settings.write_text(COURSE, encoding="utf-8")
    given = ("--settings", settings, "--assignment", "hangman")
    grader("start", games, *given)
    grader("solution", tmp_path / "key", *given)
    assert "MAX_MISSES = 8" in (games / "hangman.py").read_text(encoding="utf-8")
    key = (tmp_path / "key/hangman.py").read_text(encoding="utf-8")
    for folder in (games, tmp_path):
        (folder / "hangman.py").write_text(key.replace("= 8", "= 7"), encoding="utf-8")
    result = json.loads(grader("check", games / "hangman.py", "--json", status=1))
    assert result["first"] == "lose"  # by the course.toml that `start` wrote
    said = grader("check", tmp_path / "hangman.py", *given, status=1)
    assert "until miss 8" in said and f"--settings {settings}" in said
    assert "Fallos: 6" in grader("replay", tmp_path / "hangman.py", *given)
    grader("step", tmp_path / "hangman.py", "--out", tmp_path / "steps.html", *given)
    assert "until miss 8" in (tmp_path / "steps.html").read_text(encoding="utf-8")
    grader("gradescope", "hangman", "--out", tmp_path / "g.zip", "--settings", settings)
    shipped = zipfile.ZipFile(tmp_path / "g.zip").read("course.toml").decode()
    assert load(tmp_path, shipped) == load(tmp_path, COURSE)


@pytest.mark.parametrize(
    ("table", "line", "reason"),
    [
        (
            "computer-guess.rules",
            "largest = 500",
            "1 to 500 in 7 guesses. Halving the range takes 9",
        ),
        ("computer-guess.rules", "largest = 128", "takes 8"),
        ("computer-guess.rules", "largest = 20", "from 40 to"),
        ("hangman.rules", "max_misses = 26", "from 2 to 20"),
        ("hangman.rules", "max_misses = 7.5", "a whole number"),
        ("hangman.rules", 'max_misses = "8"', "without quotes"),
        ("hangman.rules", "misses = 8", "Did you mean `max_misses`"),
        ("number-guess.rules", "max_guesses = 1000000", "from 4 to 30"),
        ("hangman.words", '"misses:" = "Fallos:"', "Did you mean `Misses:`"),
        ("hangman.words", '"Misses:" = " "', "with letters"),
        ("hangman.words", '"Misses:" = "word so far:"', "could not be told from"),
        ("hangman.words", '"Misses:" = "{misses}"', "without {"),
        ("computer-guess.words", '"I win" = "Gano"', "no graded words"),
    ],
)
def test_what_cannot_work_is_refused_with_the_reason(tmp_path, table, line, reason):
    with pytest.raises(UserError, match=re.escape(reason)):
        load(tmp_path, f"[assignments.{table}]\n{line}\n")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_passage_that_can_be_cut_is_there(game):
    text = game.handout.read_text(encoding="utf-8") + game.starter.read_text(encoding="utf-8")
    for checks, old, _ in passages(game):
        assert checks <= {check.id for check in game.checks}
        assert pattern_of(old).search(text), old


@pytest.mark.parametrize(
    ("name", "off", "demand", "edit"),
    [
        (
            "computer-guess",
            "validation",
            "unexpected|maybe",
            ("while answer != f", "while 0 and f"),
        ),
        ("hangman", "one-character", "one.character|step 7", ("len(letter) != 1", "False")),
        ("number-guess", "non-numbers", "Anything else|three ways", ("ValueError", "KeyError")),
        ("number-guess", "no-duplicate-counting", "already|not yet", ("r in guesses", "r < 0")),
        ("number-guess", "hints", "HIGH|LOW|hint after", ("[-1] > target", "[-1] < 0")),
    ],
)
def test_a_check_that_is_off_leaves_no_demand(name, off, demand, edit):
    assignment, settings = course(name, off=(off,))
    assert re.search(demand, "".join(student_files([assignment], Settings()).values()))
    assert not re.search(demand, "".join(student_files([assignment], settings).values()))
    assert not losses(assignment, settings, edited(name, edit))
