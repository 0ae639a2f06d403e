"""Grades one program."""

import ast
import os
from functools import cache
from pathlib import Path
from typing import Literal

from msgspec.structs import replace

from grader._data.code import Code
from grader._data.results import Result
from grader._data.settings import Settings
from grader._data.text import decode
from grader._grade.assignment import Assignment, Check
from grader._grade.crashing_prints import forgive, without_slip
from grader._grade.scoring import Verdicts, active_checks, blank_results, score, totals
from grader._grade.versions import versions
from grader._play.program import Program, Sitting
from grader._play.transcripts import Transcript, parse_transcript
from grader._play.verdicts import Undecided, Verdict, expect_no_accident
from grader._run.protocol import RunnerError
from grader._run.reuse import running
from grader._run.syntax_errors import explain_syntax

OWN_FAULT = "The grader itself"


class _CannotRun(Exception):
    def __init__(self, verdict: Verdict) -> None:
        self.verdict = verdict


def without_running(
    assignment: Assignment,
    settings: Settings,
    status: Literal["missing", "error", "needs-review"],
    message: str,
) -> Result:
    checks = blank_results(active_checks(assignment, settings), status)
    return totals(
        Result(
            assignment=assignment.name,
            status=status,
            message=message,
            checks=checks,
            versions=versions(),
        )
    )


def grade_one(
    assignment: Assignment, code: Code, settings: Settings, declared: str | None = None
) -> Result:
    try:
        result = _grade(assignment, code, settings, declared)
    except SyntaxError as error:
        accident = explain_syntax(error, code)
        message = _in_full(accident.message, accident.code, accident.hint)
        result = without_running(assignment, settings, "error", message)
    except _CannotRun as stop:
        verdict = stop.verdict
        message = _in_full(verdict.message, verdict.code, verdict.hint)
        undecided = isinstance(verdict, Undecided)
        result = without_running(
            assignment, settings, "needs-review" if undecided else "error", message
        )
    except Exception as error:
        if os.environ.get("GUESSLAB_DEBUG"):
            raise
        result = without_running(assignment, settings, "needs-review", own_fault(error))
    return replace(result, file=code.name)


def own_fault(error: BaseException) -> str:
    return f"{OWN_FAULT} failed, so a person must mark this ({type(error).__name__}: {error})."


def _in_full(message: str, code: str, hint: str) -> str:
    return "\n".join(part for part in (message, code and f"    {code}", hint) if part)


def _grade(assignment: Assignment, code: Code, settings: Settings, declared: str | None) -> Result:
    checks = active_checks(assignment, settings)
    verdicts, sitting, protection = _examine(assignment, checks, code, settings, declared)
    if mended := without_slip(code, checks, verdicts):
        without, again, _ = _examine(assignment, checks, mended, settings, declared)
        forgiven = forgive(checks, verdicts, without)
        if forgiven != verdicts:
            verdicts, sitting = forgiven, again
            sitting.remarks.append(
                "So that the crash costs less, its line was left out of some games."
            )
    result = score(assignment.name, checks, verdicts, code)
    own = settings.of(assignment.name)
    if own.has_hidden:
        sitting.remarks.append("Your instructor also plays hidden cases, which this check cannot.")
    faults = [v.message for v in verdicts.values() if v and v.message.startswith(OWN_FAULT)]
    return replace(
        result,
        message=faults[0] if faults else result.message,
        remarks=sitting.remarks,
        dialogue=sitting.dialogue,
        protection=protection,
        versions=versions(),
    )


def _examine(
    assignment: Assignment,
    checks: list[Check],
    code: Code,
    settings: Settings,
    declared: str | None,
) -> tuple[Verdicts, Sitting, list[str]]:
    sitting = Sitting()
    sitting.declared, sitting.private_seed = declared, settings.private_seed
    sitting.transcripts = transcripts_of(assignment, settings)
    judges = {check.id: check.judge for check in (*checks, *assignment.checks)}
    verdicts: Verdicts = {}
    # An error's text may quote the case that was being played.
    has_secrets = settings.private_seed is not None or any(t.hidden for t in sitting.transcripts)

    def passes(id: str) -> bool:
        judge = judges[id]
        if id not in verdicts and judge:
            try:
                judge(program)
                verdicts[id] = None
            except Verdict as verdict:
                verdicts[id] = verdict.with_traceback(None)
            except Exception as error:
                if os.environ.get("GUESSLAB_DEBUG") or isinstance(error, RunnerError | OSError):
                    raise
                verdicts[id] = Undecided(own_fault(error)).revised(hidden=has_secrets)
        return verdicts.get(id) is None

    sitting.passes = passes
    with running(code, settings.limits) as runner:
        program = Program(runner, code, assignment.functions, sitting)
        _expect_to_start(program)
        for check in checks:
            passes(check.id)
        # Cycles, which would keep every game in memory until the collector has traced them.
        del sitting.passes
        program._memo.clear()
        return verdicts, sitting, runner.protection


def _expect_to_start(program: Program) -> None:
    """A file that dies before it has defined or asked anything offers nothing to check."""
    game = program.play([])
    if game._accident and (game._line or 0) < _first_definition(program.tree):
        try:
            expect_no_accident(game)
        except Verdict as verdict:
            raise _CannotRun(verdict) from None


def _first_definition(tree: ast.Module) -> float:
    definitions = (n.lineno for n in ast.walk(tree) if isinstance(n, ast.FunctionDef))
    return min(definitions, default=float("inf"))


def transcripts_of(assignment: Assignment, settings: Settings) -> list[Transcript]:
    own = settings.of(assignment.name)
    hidden = [parse_transcript(*item) for item in own.hidden_transcripts.items()]
    return [
        *_shipped(assignment.folder),
        *(parse_transcript(*item) for item in own.transcripts.items()),
        *(replace(transcript, hidden=True) for transcript in hidden),
    ]


@cache
def _shipped(folder: Path) -> list[Transcript]:
    paths = sorted((folder / "transcripts").glob("*.txt"))
    return [parse_transcript(path.name, decode(path.read_bytes())[0]) for path in paths]
