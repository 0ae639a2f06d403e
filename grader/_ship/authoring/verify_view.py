"""What `verify` shows."""

from collections.abc import Mapping, Sequence

from rich.console import Console
from rich.padding import Padding

from grader._data.results import CheckResult
from grader._grade.one_file import all_passed
from grader._ship.authoring.mutants import Mutant
from grader._ship.authoring.verifying import Survey, Trial
from grader._show.terminal.result_view import explain, prose, render


def _say(text: str, style: str = "") -> None:
    Console().print(prose(text, style), soft_wrap=True)


def _verdict(good: bool, text: str) -> None:
    _say(f"{'ok' if good else 'WRONG':<7}{text}", "green" if good else "bold red")


def show_trial(trial: Trial) -> None:
    solution, starter = trial.solution, trial.starter
    if not all_passed(solution) and not trial.faults:
        Console().print(render(solution, everything=True), "")
    _verdict(all_passed(solution), f"The solution earns {solution.score}/{solution.max_score}.")
    _verdict(not trial.starter_is_full, f"The starter earns {starter.score}/{starter.max_score}.")
    for note in trial.notes:
        _say(f"note   {note}", "yellow")
    _show_faults(trial.faults)


def show_harmless(losses: Mapping[str, Sequence[CheckResult]]) -> None:
    unfair = {change: lost for change, lost in losses.items() if lost}
    kept = len(losses) - len(unfair)
    _say(f"\n{kept} of {len(losses)} harmless variants of the solution keep their marks.", "bold")
    for change, lost in unfair.items():
        checks = ", ".join(f"`{check.id}`" for check in lost)
        points = sum(check.max_score for check in lost)
        _say(f"UNFAIR With {change}, it loses {points:g} points: {checks}.", "bold red")
        Console().print(Padding(explain(min(lost, key=lambda c: c.game is None)), (0, 0, 1, 7)))
    if unfair:
        _say("Loosen those checks, unless the handout forbids the change.")


def show_survey(survey: Survey) -> None:
    caught = survey.total - len(survey.missed) - len(survey.undecided)
    _say(f"\nThe checks catch {caught} of {survey.total} mutants of the solution.", "bold")
    _list("Missed. Each needs a check, unless it changes nothing that you grade:", survey.missed)
    _list("Left to a person, as needs-review:", survey.undecided)
    _show_faults(survey.faults)


def _list(heading: str, mutants: Sequence[Mutant]) -> None:
    if mutants:
        _say(heading)
    for mutant in mutants:
        _say(f"  line {mutant.line}: {mutant.change}")


def _show_faults(faults: Sequence[str]) -> None:
    for fault in faults:
        _verdict(False, fault)
    if faults:
        _say("A student's program on which a check raises is not graded, but left to a person.")
