"""Removing a scratch folder that something else still has open, as happens on Windows."""

import os

import pytest

from grader._run._worker import cleanup


@pytest.fixture
def home(tmp_path, monkeypatch):
    (tmp_path / "home" / "scratch").mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(cleanup, "PAUSE_SECONDS", 0)
    return tmp_path / "home"


def refuse(monkeypatch, name, times):
    real, refusals = os.rmdir, iter(range(times))

    def rmdir(path):
        if os.path.basename(path) == name and next(refusals, None) is not None:
            raise PermissionError("in use")
        real(path)

    monkeypatch.setattr(os, "rmdir", rmdir)


@pytest.mark.parametrize("name", ["scratch", "home"])
def test_a_passing_refusal_leaves_nothing(name, home, monkeypatch):
    refuse(monkeypatch, name, 3)
    cleanup.remove(str(home))
    assert not home.exists()


def test_a_lasting_refusal_is_raised(home, monkeypatch):
    refuse(monkeypatch, "scratch", cleanup.TRIES)
    with pytest.raises(PermissionError):
        cleanup.remove(str(home))
