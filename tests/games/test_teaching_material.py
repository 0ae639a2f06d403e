"""Solutions, starters, handouts and rubrics must not drift apart."""

import ast
import re
import signal
import subprocess
import sys

import pytest

from grader._data.settings import AssignmentSettings, Settings
from grader._grade.submission import transcripts_of
from grader._play.transcripts import format_transcript, parse_transcript
from tests.grade import GAMES, ROOT, edited, grade, not_passed

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def outline(source):
    """The constants and the signatures."""
    body = ast.parse(source).body
    constants = {ast.unparse(node) for node in body if isinstance(node, ast.Assign)}
    functions = [node for node in body if isinstance(node, ast.FunctionDef)]
    return constants, {node.name: [a.arg for a in node.args.args] for node in functions}


def run(path, typed="", *arguments):
    command = [sys.executable, path, *arguments]
    return subprocess.run(command, input=typed, capture_output=True, text=True, check=False)


@each_game
def test_the_solution_scores_100(game):
    result = grade(game.name, edited(game.name))
    assert (result.status, result.score, result.max_score) == ("graded", 100, 100)
    assert result.remarks == []


@each_game
def test_the_untouched_starter_runs_and_earns_nothing(game):
    assert run(game.starter).returncode == 0
    result = grade(game.name, game.starter.read_text(encoding="utf-8"))
    assert (result.status, result.score) == ("graded", 0)
    assert not_passed(result)[result.first].message.endswith("is not finished yet.")


@each_game
def test_the_starter_has_the_solutions_constants_and_signatures(game):
    constants, functions = outline(game.starter.read_text(encoding="utf-8"))
    solved_constants, solved_functions = outline(edited(game.name))
    assert constants == solved_constants
    assert functions.items() <= solved_functions.items()
    assert game.functions.items() <= functions.items()


@each_game
def test_the_handout_states_every_check_with_its_points(game):
    handout = game.handout.read_text(encoding="utf-8")
    rubric = re.findall(r"^\| `([a-z-]+)` \| (\d+) \|", handout, re.M)
    assert rubric == [(check.id, str(check.points)) for check in game.checks]
    for name, parameters in game.functions.items():
        assert f"`{name}({', '.join(parameters)})`" in handout


@each_game
def test_the_broad_checks_carry_at_most_20_points(game):
    assert 0 < sum(check.points for check in game.checks if check.follows) <= 20


@each_game
def test_the_sample_games_are_the_solutions_word_for_word(game):
    handout = game.handout.read_text(encoding="utf-8")
    texts = re.findall(r"```transcript\n(.*?)```", handout, re.S)
    texts += map(format_transcript, transcripts_of(game, Settings()))
    assert len(texts) >= 5
    exact = {
        f"{n}.txt": "match: exact\n" + ("" if "---" in text else "---\n") + text
        for n, text in enumerate(texts)
    }
    assert all(parse_transcript(*item).exact for item in exact.items())
    settings = Settings(assignments={game.name: AssignmentSettings(transcripts=exact)})
    unscrolled = edited(game.name).replace("SCROLL_LINES = 60", "SCROLL_LINES = 0")
    assert "sample-games" not in not_passed(grade(game.name, unscrolled, settings))


@each_game
def test_the_solution_ends_politely_at_the_end_of_input(game):
    done = run(ROOT / "solution" / game.filename)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.endswith("Goodbye!\n")


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
@each_game
def test_the_solution_ends_politely_on_ctrl_c(game):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(
        [sys.executable, "-u", ROOT / "solution" / game.filename],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as process:
        shown = b""
        while not shown.endswith((b"guess: ", b"(y/n) ", b"word: ")):
            shown += process.stdout.read1()
        process.send_signal(signal.SIGINT)
        out, errors = process.communicate()
    assert (process.returncode, errors, out.strip()) == (0, b"", b"Goodbye!")


def test_the_same_argument_replays_the_same_secret():
    guesses = "".join(f"{n}\n" for n in range(1, 11))
    path = ROOT / "solution" / "number_guess.py"
    first, again, other = (run(path, guesses, seed).stdout for seed in ("abc", "abc", "xyz"))
    assert first == again != other
