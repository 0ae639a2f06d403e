"""The model-written programs: right ones get 100, and faulty ones lose just what they should."""

import json
import statistics

import pytest

from tests.grade import GAMES, PROGRAMS, grade_sample, not_passed, samples

LOSSES = json.loads((PROGRAMS / "losses.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", samples("right"))
def test_a_right_program_gets_100(name):
    result = grade_sample(name)
    assert {id: check.message for id, check in not_passed(result).items()} == {}
    assert (result.status, result.score) == ("graded", 100)


@pytest.mark.parametrize("name", samples("faulty"))
def test_a_faulty_program_fails_the_check_that_names_its_fault(name):
    named = (PROGRAMS / name).read_text(encoding="utf-8").split(":")[1].strip()
    result = grade_sample(name)
    assert result.status == "graded"
    assert not_passed(result)[named].status == "failed"
    assert list(not_passed(result)) == LOSSES[name].split()


@pytest.mark.parametrize("game", GAMES)
def test_the_median_fault_keeps_70_points(game):
    points = {check.id: check.points for check in GAMES[game].checks}
    kept = [100 - sum(map(points.get, LOSSES[name].split())) for name in samples("faulty", game)]
    assert len(samples("right", game)) >= 20
    assert len(kept) >= 15
    assert statistics.median(kept) >= 70
