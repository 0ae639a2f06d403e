"""The engine, on Sticks and on the built-in games."""

import dataclasses
import json
import shutil

import pytest

from grader import Assignment, check, expect
from grader._data.code import Code
from grader._data.errors import UserError
from grader._data.settings import Settings
from grader._games.number_guess import bisection
from grader._grade.catalog import load_folder
from grader._grade.course.load import load_settings
from grader._grade.submission import grade_one
from grader._grade.versions import fingerprint
from grader._play import blaming
from tests.grade import GAMES, ROOT, edited, grade, not_passed, run_grader

STICKS = load_folder(ROOT / "examples/sticks")
SOLUTION = (ROOT / "examples/sticks/solution/sticks.py").read_text(encoding="utf-8")


def test_two_faults_are_both_named():
    source = edited("number-guess", ("number < 1 or", "number < 0 or"), ("- len(guesses)}", "- 1}"))
    lost = not_passed(grade("number-guess", source))
    assert list(lost) == ["validation", "remaining", "sample-games"]
    assert lost["sample-games"].cause == "validation"


def test_a_broad_check_that_two_faults_spoil_follows_from_neither():
    source = edited(
        "number-guess", ("number < 1 or", "number < 0 or"), ("[-1] > target", "[-1] < target")
    )
    assert not_passed(grade("number-guess", source))["sample-games"].cause is None


def test_a_program_must_keep_to_its_reading():
    warns_once = 'print("Tried.")\n            misses += tried.count(letter) > 1; tried += letter'
    source = edited("hangman", ('print("You have already tried that one.")', warns_once))
    assert list(not_passed(grade("hangman", source))) == ["no-duplicate-counting"]


def test_a_loss_that_is_never_reached_is_blocked_by_the_misses():
    lost = not_passed(grade("hangman", edited("hangman", ("misses + 1", "misses"))))
    assert (lost["lose"].status, lost["lose"].cause) == ("blocked", "misses")


def test_a_number_in_a_condition_is_counted_up_to():
    source = edited(
        "hangman",
        ("    while len(letter) != 1:", "    bad = 0\n    while len(letter) != 1 and bad < 30:"),
        ('        print("Please type', '        bad += 1\n        print("Please type'),
    )
    assert len(not_passed(grade("hangman", source))["one-character"].inputs) == 1 + 31


def test_hypothesis_shrinks_a_fault_that_only_a_random_walk_meets(monkeypatch):
    asked, shrink = [], blaming.smallest_walk
    monkeypatch.setattr(blaming, "smallest_walk", lambda *a: asked.append(1) or shrink(*a))
    source = SOLUTION.replace(
        "    while True:\n        print(f",
        "    sticks -= 14 < sticks < 29\n    while True:\n        print(f",
    )
    result = grade_one(STICKS, Code("sticks.py", source), Settings())
    assert asked
    assert not_passed(result)["whole-game"].game.secret == 15


def test_an_author_can_switch_side_questions_off():
    code = Code("sticks.py", "input('Name? ')\n" + SOLUTION)
    strict = dataclasses.replace(STICKS, side_questions=False)
    assert grade_one(STICKS, code, Settings()).score == 100
    assert grade_one(strict, code, Settings()).score == 30


def test_a_question_that_nothing_gets_past_needs_a_person():
    gate = "while sum(map(ord, input('Password? '))) != 9001:\n    pass\n"
    result = grade("hangman", gate + edited("hangman"))
    assert result.status == "needs-review"
    assert "no answer that gets past" in result.message


def test_a_side_question_deep_in_a_game_is_found():
    deep = "misses = misses + 1\n                if misses == 4 and unguessed == 1:\n"
    source = edited("hangman", ("misses = misses + 1\n", f"{deep}{' ' * 20}input('Phew. ')\n"))
    assert grade("hangman", source).score == 100


@pytest.mark.parametrize(
    "edits",
    [
        [],
        [("return number == target", "return True if number == target else False")],
        [("return number == target", "return number - target == 0")],
        [('guesses.")\n', "guesses.\")\n            input('Again? ')\n")],
    ],
)
def test_every_secret_is_bisected_in_long_runs(edits, monkeypatch):
    left, find = [], bisection._doubtful
    monkeypatch.setattr(bisection, "_doubtful", lambda view: left.extend(find(view)) or left)
    assert grade("number-guess", edited("number-guess", *edits)).score == 100
    assert [plan.secret for plan in left] == [1024]


@pytest.mark.parametrize(
    "edit",
    [
        ("number == target", "number == target != 613"),
        ("number == target", "number == target or (number, target) == (640, 613)"),
        ("guesses[-1] > target", "guesses[-1] > target != 613"),
    ],
)
def test_a_fault_with_one_secret_is_found(edit):
    lost = not_passed(grade("number-guess", edited("number-guess", edit)))
    assert lost["binary-search-bound"].game.secret == 613
    assert lost["binary-search-bound"].cause in ("win", "hints")


@pytest.mark.parametrize(
    "returns",
    [
        "return number - (number == 618) == target",
        "if number == 618: return True\n            return number == target",
        "if number == 618: return False\n            return number == target",
    ],
)
def test_a_fault_with_one_guess_is_found(returns):
    source = edited("number-guess", ("return number == target", returns))
    assert "618" in not_passed(grade("number-guess", source))["binary-search-bound"].inputs


@pytest.mark.parametrize("secret", ["YES!", "M*A*S*H", "C++"])
def test_a_transcript_may_have_marks_in_its_secret(secret, tmp_path):
    typed = [part for entry in (secret, "Z", *dict.fromkeys(secret)) for part in ("--type", entry)]
    solution = ["--solution", ROOT / "solution/hangman.py"]
    assert not run_grader(
        "record", "hangman", *solution, "--out", tmp_path / "a.txt", *typed
    ).stderr
    (tmp_path / "course.toml").write_text("[assignments.hangman]\ntranscripts = ['a.txt']")
    settings = load_settings(tmp_path / "course.toml")
    assert grade("hangman", edited("hangman"), settings).score == 100
    blind = edited("hangman", ("word[position] == letter", "word[position] == letter > '/'"))
    assert "sample-games" in not_passed(grade("hangman", blind, settings))


def test_a_transcript_that_breaks_the_rules_is_refused(tmp_path):
    text = "secret: 300\n---\n? [[512]]\nGuess is too LOW!\n? [[300]]\nYou WIN! 300 in 2.\n"
    (tmp_path / "typo.txt").write_text(text)
    (tmp_path / "course.toml").write_text("[assignments.number-guess]\ntranscripts = ['typo.txt']")
    with pytest.raises(UserError, match=r"typo.txt goes against the rules.*\[\[512\]\].*HIGH!"):
        load_settings(tmp_path / "course.toml")
    (tmp_path / "typo.txt").write_text(text.replace("LOW", "HIGH"))
    assert load_settings(tmp_path / "course.toml").of("number-guess").transcripts


def test_comments_do_not_change_the_draws(tmp_path):
    shown = []
    look = check("look", points=1)(lambda program: shown.append(program.play([]).screens))
    task = Assignment("a", title="A", filename="a.py", folder=tmp_path, checks=[look])
    lines = ["import random", "print(random.random())", "print(random.randint(1, 10**9))"]
    for between in ("\n", "\n\n# A comment.\n", '\n"""A text."""\n'):
        grade_one(task, Code("a.py", between.join(lines)), Settings())
    assert shown[0] == shown[1] == shown[2]


@pytest.mark.parametrize(
    "value",
    ["10**30", "{'a': [1, {2: (3,)}]}", "list(range(5000))", "{1, 2}", "'x' * 9000", "-1e308"],
)
def test_a_returned_value_crosses_whole(value, tmp_path):
    def judge(program):
        expect(program.call("f").returned == eval(value), "It differs.")
        expect(type(program.tree.body[0].value).__name__ == "Lambda", "The lambda is lost.")

    task = Assignment(
        "a", title="A", filename="a.py", folder=tmp_path, checks=[check("a", points=1)(judge)]
    )
    assert grade_one(task, Code("a.py", f"f = lambda: {value}"), Settings()).score == 1


def test_the_cache_minds_an_assignments_data(tmp_path):
    folder = shutil.copytree(ROOT / "examples/sticks", tmp_path / "sticks")
    (folder / "data").mkdir()
    prints = set()
    for words in ("twig", "log"):
        (folder / "data/words.txt").write_text(words)
        prints.add(fingerprint(load_folder(folder), Settings()))
    assert len(prints) == 2


def test_replay_shows_the_graded_game(tmp_path):
    source = edited(
        "number-guess", ("MAX_GUESSES = 10", "MAX_GUESSES = 3"), ("[-1] > target", "[-1] < target")
    )
    (tmp_path / "number_guess.py").write_text(source)
    said = run_grader("replay", tmp_path / "number_guess.py", "--check", "hints").stdout
    assert "Guesses left: 10" in said


def test_replay_has_the_stand_ins(tmp_path):
    source = edited(
        "hangman",
        ("misses + 1", "misses + 2"),
        ('    print("Misses', '    if ...:\n        ...\n    print("Misses'),
    )
    (tmp_path / "hangman.py").write_text(source)
    said = run_grader("replay", tmp_path / "hangman.py", "--check", "misses").stdout
    assert "stand-in for do_turn" in said and "Misses: 2" in said and "What letter" not in said


@pytest.mark.parametrize(
    ("game", "stand_ins"),
    [
        ("hangman", "get_secret = do_turn = _asks\nnew_display = _looks_up"),
        ("number-guess", "guess = _takes"),
    ],
)
def test_the_stand_ins_earn_nothing_if_handed_in(game, stand_ins):
    [rules] = GAMES[game].folder.glob("*_rules.py")
    parts = rules.read_text(encoding="utf-8").split("\n\n\n")
    copied = [part for part in parts if part.startswith(("def _asks", "def _looks", "def _takes"))]
    assert copied
    source = "\n".join(["from typing import Any", *copied, stand_ins])
    renamed = source.replace("def _looks_up", "def new_display").replace("def _takes", "def guess")
    assert grade(game, source).score == grade(game, renamed.rpartition("\n")[0]).score == 0


def test_everybody_is_graded_on_the_cases_that_were_drawn_first(tmp_path):
    folder = shutil.copytree(ROOT / "tests/release/sticks", tmp_path / "sticks")
    wrong = tmp_path / "sticks.py"
    wrong.write_text(SOLUTION.replace("sticks - taken", "sticks - taken - (sticks == 666)"))
    assert run_grader("check", wrong, "--assignment", folder, cwd=tmp_path).returncode == 0
    assert not (tmp_path / ".hypothesis").exists()
    kept = json.loads((folder / "cases.json").read_text())
    assert len(kept["cases"]["whole-game"]) == 25
    kept["cases"]["whole-game"] = ["(667, [1, 1])"]  # as another Hypothesis might have drawn
    (folder / "cases.json").write_text(json.dumps(kept))
    wrong.write_text(wrong.read_text().replace("= 30", "= 999"))
    assert run_grader("check", wrong, "--assignment", folder).returncode == 1


def test_a_private_seed_adds_walks_that_stay_hidden():
    source = SOLUTION.replace(
        'print(f"Sticks left: {sticks}")', 'print(f"Sticks left: {sticks + (start == CHOSEN)}")'
    )
    source = source.replace(
        "    while True:\n        print", "    start = sticks\n    while True:\n        print"
    )

    def result(pile, seed):
        return grade_one(
            STICKS,
            Code("sticks.py", source.replace("CHOSEN", f"{pile} + 0")),
            Settings(private_seed=seed),
        )

    pile = next(pile for pile in range(14, 30) if result(pile, None).score == 100)
    found = next(found for seed in range(1, 40) if (found := result(pile, seed)).score < 100)
    assert not_passed(found)["whole-game"].hidden
    assert not_passed(found.for_student())["whole-game"].game is None


class SilentAtFirst(type(STICKS.rules)):
    def shows(self, pile):
        return [] if pile in map(self.begin, self.starts) else super().shows(pile)


@pytest.mark.parametrize("source", ["print('Soon!')", "def later(): ...\nprint(soon)"])
def test_a_file_that_never_asks_fails_though_its_first_screen_is_free(source):
    free = dataclasses.replace(STICKS, rules=SilentAtFirst())
    result = grade_one(free, Code("sticks.py", source), Settings())
    assert (result.status, result.score) == ("graded", 0)


def test_a_sample_game_blames_no_move_that_the_fault_can_do_without():
    folder = ROOT / "examples/five-letters"
    source = (folder / "solution/five_letters.py").read_text(encoding="utf-8")
    code = Code("five_letters.py", source.replace("            return\n", ""))
    lost = not_passed(grade_one(load_folder(folder), code, Settings()))["sample-games"]
    assert lost.cause == "win" and "only after" not in lost.message


def test_a_sample_stands_beside_the_turns_that_it_is_for():
    source = "input('Name? ')\n" + edited("number-guess", ("too HIGH!", "too high"))
    game = not_passed(grade("number-guess", source))["sample-games"].game
    assert [turn.typed for turn in game.expected[:2]] == [None, game.turns[1].typed]
    assert "HIGH!" in game.expected[game.wrong_turn].shown
