"""The programs in tests/programs/cases, each against its row of expected.tsv."""

import csv
import re
import shutil

import msgspec
import pytest

from grader._grade.one_file import open_work
from tests.grade import PROGRAMS, ROOT, not_passed

CASES = PROGRAMS / "cases"
with open(CASES / "expected.tsv", encoding="utf-8", newline="") as table:
    ROWS = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["path"])
def test_it_gives_what_it_should(row):
    name = str(ROOT / "examples/sticks") if row["assignment"] == "sticks" else row["assignment"]
    result = open_work(CASES / row["path"], name).grade()
    lost, wanted = set(not_passed(result)), set(row["fails"].split("|"))
    assert result.status == "graded"
    if row["fails"] == "-":
        assert lost == set()
    else:
        assert lost if row["fails"] == "*" else lost & wanted
        assert "*" in (row["fails"], row["may_fail"]) or lost <= wanted | {
            *row["may_fail"].split("|")
        }
    assert row["min_score"] == "-" or result.score >= int(row["min_score"])
    assert row["max_score"] == "-" or result.score <= int(row["max_score"])
    text = msgspec.json.encode(result).decode()
    assert row["says"] == "-" or re.search(row["says"], text, re.I)
    assert row["never_says"] == "-" or not re.search(row["never_says"], text, re.I)


@pytest.fixture(scope="module")
def released_sticks(tmp_path_factory):
    return shutil.copytree(ROOT / "tests/release/sticks", tmp_path_factory.mktemp("old") / "sticks")


@pytest.mark.parametrize(
    "name", [row["path"] for row in ROWS if (row["assignment"], row["fails"]) == ("sticks", "-")]
)
def test_an_assignment_without_rules_has_its_side_questions_answered_too(name, released_sticks):
    assert open_work(CASES / name, str(released_sticks)).grade().score == 100
