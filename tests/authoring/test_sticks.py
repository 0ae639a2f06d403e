"""The fourth game, which the grader knows nothing of."""

import json
import re

import pytest

import grader as public
from grader._data.code import Code
from grader._data.settings import Settings
from grader._grade.catalog import load_folder
from grader._grade.submission import grade_one
from tests.intake.downloads import ROOT, write_folder
from tests.packaging.installs import SOLUTION, STICKS, grader

GREEDY = SOLUTION.replace("return spare", "return min(MOST, sticks)")


def failures(source):
    result = grade_one(load_folder(STICKS), Code("sticks.py", source), Settings())
    assert result.status == "graded"
    return {check.id: check for check in result.checks if check.status == "failed"}


def test_the_manual_has_every_public_name():
    manual = (ROOT / "docs/writing-an-assignment.md").read_text(encoding="utf-8")
    members = [*vars(public.Program), *vars(public.Game)]
    for name in [*public.__all__, *(name for name in members if not name.startswith("_"))]:
        assert re.search(rf"`(@|program\.|game\.)?{name}\b", manual), name


@pytest.mark.slow
def test_verify_finds_only_mutants_that_change_nothing_graded():
    said = grader("verify", STICKS)
    assert "solution earns 100/100" in said and "starter earns 0/100" in said
    assert "note" not in said
    missed = re.findall(r"  line \d+: (.*)", said)
    assert missed == ["`10` -> `9`", "`30` -> `31`", r"dropped `print('\nGoodbye!')`"]


def test_a_right_program_may_have_its_own_words():
    chatty = SOLUTION.replace("How many do you take? ", "Your move (1-3): ")
    chatty = chatty.replace('I take {taken}."', 'Hmm. I take {taken} of {sticks}."')
    assert not failures('print("Take the last to WIN")\n' + chatty)


@pytest.mark.parametrize(
    ("old", "new", "narrow", "inputs"),
    [
        ("return 1", "return 2", "computer-move", []),
        ('print("You WIN!")', 'print("I WIN!")', "whole-game", ["2", "3", "3"]),
        (
            "sticks = sticks - taken",
            "sticks -= taken + (sticks == 22)",
            "whole-game",
            ["2", "2", "2"],
        ),
        ("1 <= int", "0 <= int", "invalid", ["0"]),
    ],
)
def test_each_check_fails_for_its_own_fault(old, new, narrow, inputs):
    failed = failures(SOLUTION.replace(old, new))
    assert failed.keys() - {"sample-games"} == {narrow}
    assert failed[narrow].inputs == inputs


def test_a_class_is_graded(tmp_path):
    write_folder(tmp_path / "class", {"ada/sticks.py": SOLUTION, "benno/week3.py": GREEDY})
    grader("grade", tmp_path / "class", "--out", tmp_path / "out", "--assignment", STICKS)
    results = json.loads((tmp_path / "out/results.json").read_bytes())["results"]
    assert {each["student"]: each["score"] for each in results} == {"ada": 100, "benno": 70}
