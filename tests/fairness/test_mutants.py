"""A quick, seeded sample of what `python dev.py mutate` does in full."""

import random

import pytest

from grader._data.settings import Settings
from grader._grade.submission import grade_one
from grader._ship.authoring.mutants import mutants
from tests.fairness.mutation import jobs_of, listed_survivors

SURVIVORS = listed_survivors()


@pytest.mark.parametrize("path", SURVIVORS)
@pytest.mark.slow
def test_only_the_listed_mutants_survive(path):
    jobs = jobs_of(path)
    names = [name for name, _ in jobs]
    assert set(SURVIVORS[path]) <= set(names)
    unique = [(name, job) for name, job in jobs if names.count(name) == 1]
    for name, job in random.Random(path).sample(unique, 6):
        result = grade_one(job.assignment, job.code, Settings())
        assert (result.score == 100) == (name in SURVIVORS[path]), name


def test_the_kinds_of_change():
    changes = [mutant.change for mutant in mutants("if a < 1:\n    f(a + b)\nelse:\n    pass\n")]
    assert changes == [
        "`1` -> `0`",
        "`1` -> `2`",
        "`a < 1` -> `a <= 1`",
        "`a < 1` -> `a > 1`",
        "swapped the branches of `a < 1`",
        "`a + b` -> `a - b`",
        "dropped `f(a + b)`",
    ]
