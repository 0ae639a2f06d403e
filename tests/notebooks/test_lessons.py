"""The lessons run, their stored outputs are fresh, and they keep the solutions to themselves."""

import re
from copy import deepcopy

import nbformat
import pytest
from hypothesis.strategies import integers

from grader._data.errors import UserError
from grader._grade.one_file import check_file
from notebooks.teaching import games, guesses_for, hunting, live
from notebooks.upkeep.folding import PREDICT, folded
from notebooks.upkeep.lessons import FOLDER, lessons, read
from notebooks.upkeep.refreshing import run, stale_cells

each_lesson = pytest.mark.parametrize("path", lessons(), ids=lambda path: path.stem)


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


def test_there_are_five_and_the_model_answer():
    assert [path.name.partition("-")[0] for path in lessons()] == ["1", "2", "2b", "3", "4", "5"]


@each_lesson
def test_it_runs_without_input_and_its_outputs_are_fresh(path):
    stored = read(path)
    fresh = folded(run(stored, FOLDER))  # here, a call of input() is an error
    stale = [stored.cells[number].source for number in stale_cells(stored, fresh)]
    assert stale == [], "run: python dev.py lessons refresh"
    assert folded(stored) == stored


@each_lesson
def test_it_is_stored_so_that_any_viewer_shows_it(path):
    notebook = read(path)
    nbformat.validate(notebook)
    assert "widgets" not in notebook.metadata
    assert path.stat().st_size < 700_000
    for output in outputs(notebook):
        data = output.get("data", {})
        assert output.get("name") != "stderr"
        assert live.WIDGET not in data
        assert "image/svg+xml" not in data or "image/png" in data
        html = data.get("text/html", "")
        assert "<script" not in html or 'src="data:image/png' in html.split("<script")[0]


@each_lesson
def test_it_has_the_parts_of_a_lesson_and_none_of_the_solutions_python(path):
    text = path.read_text(encoding="utf-8")
    parts = ["**Goals.**", "**Timing:**", PREDICT]
    parts += ["## Exercises", "play_live("] * (path in lessons(late=False))
    assert [part for part in parts if part not in text] == []
    for solution in games.SOLUTION.glob("*.py"):
        lines = [line.strip() for line in games.program(solution.stem).source.splitlines()]
        code = [line for line in lines if len(line) > 12 and re.search(r"[=(]", line)]
        assert [line for line in code if line in text.replace('\\"', '"')] == []


@each_lesson
def test_each_prediction_has_its_answer_and_its_result_folded(path):
    cells = read(path).cells
    for number, cell in enumerate(cells):
        if PREDICT in cell.source:
            assert "<details><summary>Answer" in cell.source
            [output] = next(each for each in cells[number:] if each.cell_type == "code").outputs
            assert re.fullmatch(r"(?s)<details>.*</details>", output.data["text/html"])


def test_the_hunts_end_where_the_answers_say():
    found = [
        each.get("metadata", {}).get("digest") for p in lessons()[4:] for each in outputs(read(p))
    ]
    endings = [text.rpartition(": ")[2] for text in found if "smallest" in str(text)]
    assert endings == ["1024", "128", "1 undo undo"]


def test_the_mends_of_lesson_5_mend_the_machine(tmp_path):
    folder = FOLDER / "snack-machine"
    lines = (folder / "machine.py").read_text(encoding="utf-8").splitlines()
    lines.insert(13, "    " + lines.pop(15))
    lines.insert(10, "        last = 0")
    (tmp_path / "machine.py").write_text("\n".join(lines), encoding="utf-8")
    scores = [check_file(each / "machine.py", str(folder)).score for each in (folder, tmp_path)]
    assert scores == [40, 100]


def changed(notebook, kind, old, new):
    copy = deepcopy(notebook)
    output = next(each for each in outputs(copy) if old in each.get("data", {}).get(kind, ""))
    output.data[kind] = output.data[kind].replace(old, new)
    return len(stale_cells(notebook, copy))


def test_staleness_is_in_what_is_said_and_not_in_pixels():
    lesson = read(lessons()[3])
    assert changed(lesson, "image/svg+xml", "Ask again", "Ask once") == 1
    assert changed(lesson, "text/html", "ArrowLeft", "ArrowUp") == 1
    assert changed(lesson, "image/svg+xml", 'points="', 'points="1') == 0
    assert changed(lesson, "image/png", "A", "B") == 0
    assert changed(lesson, "text/html", "base64,i", "base64,j") == 0
    assert changed(read(lessons()[5]), "text/plain", "not-a-coin", "other wording") == 0
    lesson = read(lessons()[1])
    replotted = deepcopy(lesson)
    next(o for o in outputs(replotted) if "digest" in o.get("metadata", {})).metadata.digest = "0"
    assert len(stale_cells(lesson, replotted)) == 1


def test_the_numbers_that_the_answers_give():
    def needed(size, *strategy):
        return [len(guesses_for(secret, size, *strategy)) for secret in range(1, size + 1)]

    assert [n for n, count in enumerate(needed(1024), 1) if count > 10] == [1024]
    rounding_up = needed(1024, lambda low, high: (low + high + 1) // 2)
    assert [n for n, count in enumerate(rounding_up, 1) if count > 10] == [1]
    assert needed(100).count(7) == 37
    assert guesses_for(100, 100) == [50, 75, 88, 94, 97, 99, 100]
    safe_openings = [
        first
        for first in range(1, 101)
        if max(needed(100, lambda a, b, g=first: g if b - a == 99 else (a + b) // 2)) <= 7
    ]
    assert safe_openings == list(range(37, 65))


def test_a_strategy_that_leaves_the_range_is_told_so():
    with pytest.raises(UserError, match="guessed 0 with 1 to 9 left"):
        guesses_for(5, 9, lambda low, high: 0)


def test_a_hunt_for_a_true_claim_finds_nothing(monkeypatch):
    said = []
    monkeypatch.setattr(hunting, "show_text", lambda _, text, __: said.extend(text.splitlines()))
    assert hunting.hunt(lambda n: n < 50, integers(1, 20)) is None
    assert said == [
        "Hypothesis tried 20 different cases.",
        "No case that it tried breaks the claim.",
    ]


def test_live_hangman_hides_the_secret_ends_and_starts_again():
    game = live.LiveGame("hangman", None, hide_first=True)
    for line in ("", "OXO", "O"):
        assert game.masked == (line != "O")
        game.enter(line)
    assert "O_O" in game.screen
    assert "OXO" not in game.screen
    game.enter("X")
    game.enter("too late")
    assert "correctly: OXO" in game.screen
    assert (game.typed[-1], game.over) == ("X", True)
    game.restart()
    assert (game.typed, game.over, game.masked) == ([], False, True)
