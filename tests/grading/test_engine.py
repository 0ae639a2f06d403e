from hypothesis import strategies as st

from grader import Assignment, check, expect, for_all
from grader._data.code import Code
from grader._data.settings import AssignmentSettings, Settings
from grader._grade.catalog import identify
from grader._grade.submission import grade_one
from tests.grade import GAMES, PROGRAMS, ROOT, edited, grade, samples

ECHO = Code("echo.py", "print(min(int(input()), 700))")


def assignment(tmp_path, *checks):
    return Assignment("echo", title="Echo", filename="echo.py", folder=tmp_path, checks=checks)


def echoes(program, number):
    game = program.play([str(number)])
    expect(game.screen(1) == f"{number}\n", "It should echo.", game)


def test_a_failure_is_shrunk(tmp_path):
    echo = check("echo", points=5)(for_all(st.integers(0, 10_000))(echoes))
    assert grade_one(assignment(tmp_path, echo), ECHO, Settings()).checks[0].inputs == ["701"]


def test_a_private_seed_draws_cases_that_students_never_see(tmp_path):
    echo = check("echo", points=5)(for_all(st.integers(0, 800), examples=3)(echoes))
    task = assignment(tmp_path, echo)
    limit = max(echo.judge.draw(0))
    seed = next(seed for seed in range(1, 500) if max(echo.judge.draw(seed)) > limit)
    code = Code("echo.py", f"print(min(int(input()), {limit}))")
    assert grade_one(task, code, Settings()).score == 5
    result = grade_one(task, code, Settings(private_seed=seed))
    assert (result.score, result.checks[0].inputs) == (0, [str(limit + 1)])
    assert result.for_student().checks[0].inputs is None


def test_the_graders_own_bug_is_never_a_score(tmp_path, monkeypatch):
    monkeypatch.delenv("GUESSLAB_DEBUG", raising=False)
    broken = check("broken", points=5)(lambda program: 1 / 0)
    fine = check("fine", points=3)(lambda program: echoes(program, 4))
    result = grade_one(assignment(tmp_path, broken, fine), ECHO, Settings())
    assert (result.status, result.score) == ("needs-review", 3)
    assert result.message.startswith("The grader itself")


def test_points_and_checks_follow_the_settings():
    own = AssignmentSettings(points={"win": 2.5, "flowchart": 4}, off=("lose",))
    result = grade(
        "computer-guess", edited("computer-guess"), Settings(assignments={"computer-guess": own})
    )
    assert (result.score, result.max_score) == (82.5, 82.5)
    assert sum(check.manual_max_score for check in result.checks) == 24


def test_a_renamed_file_is_told_by_its_content():
    paths = {PROGRAMS / name: name.split("/")[0] for name in samples("right") + samples("faulty")}
    for game in GAMES.values():
        paths |= {game.starter: game.name, ROOT / "solution" / game.filename: game.name}
    for path, game in paths.items():
        code = Code("homework3.py", path.read_text(encoding="utf-8"))
        assert identify(code, GAMES.values()) is GAMES[game], path
    assert identify(Code("hello.py", "print('Hello')"), GAMES.values()) is None
