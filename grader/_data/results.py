"""What grading one file gives. Outside scripts read these fields: add, but never rename."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

FORMAT = 1

Points = int | float
Status = Literal["graded", "needs-review", "error", "missing"]
CheckStatus = Literal["passed", "failed", "blocked", "needs-review", "manual"]
# A value for `random` to give, its place among the options, and their number (0 if not known).
PlannedDraw = tuple[int | float | str, int, int]


class Turn(Struct):
    shown: str  # everything printed since the turn before, prompt included, without colour codes
    typed: str | None = None  # None on the last screen, where nothing more was typed


class Setup(Struct, kw_only=True, omit_defaults=True):
    """What the grader changed in order to play a game. `Options` explains each field."""

    warm_up: list[str] | None = None
    stand_ins: dict[str, bytes] = {}
    constants: dict[str, Any] = {}
    links: dict[str, str] = {}
    one_secret: bool = False
    draws: list[PlannedDraw] = []
    redraws: bool = False
    files: dict[str, str | None] = {}

    def facts(self) -> list[str]:
        """What a reader must know to follow the game. Long files are the assignment's own."""
        drawn = ", ".join(str(draw[0]) for draw in self.draws)
        return [f"`random` gives {drawn}"] * bool(drawn) + [
            f"there is no {name}" if text is None else f"{name} holds {text!r}"
            for name, text in self.files.items()
            if len(text or "") <= 200
        ]


class Evidence(Struct, kw_only=True):
    """One game as it looked on screen, with all that is needed to play it again."""

    turns: list[Turn]
    wrong_turn: int | None = None  # index of the turn whose `shown` text is at fault
    secret: int | None = None  # the number that `random` was made to draw
    seed: int = 0
    function: str | None = None  # set when one function was called, not the whole program
    arguments: list[Any] = []
    returned: str | None = None  # the repr of what that function returned
    expected: list[Turn] | None = None  # a transcript's side of a mismatch
    setup: Setup | None = None


class Suspect(Struct):
    """A line where a fault may lie."""

    line: int
    code: str
    values: dict[
        str, str
    ] = {}  # of the variables that it reads, as it last ran in the failing game


class CheckResult(Struct, kw_only=True):
    id: str
    title: str = ""
    status: CheckStatus
    score: Points = 0
    max_score: Points = 0  # 0 for a `manual` check, whose points are in `manual_max_score`
    manual_max_score: Points = 0
    message: str = ""
    hint: str = ""
    inputs: list[str] | None = None
    game: Evidence | None = None
    line: int | None = None  # the student's line, for a crash or a fault of structure
    code: str = ""  # that line's text
    lines: list[int] = []  # up to three lines where the fault may be, the likeliest first
    suspects: list[Suspect] = []  # `lines`, in full
    cause: str | None = None  # the id of the failed check that explains this one
    hidden: bool = False  # failed on a hidden case, which students must not see


class Result(Struct, kw_only=True):
    format: int = FORMAT
    assignment: str
    status: Status
    score: Points = 0
    max_score: Points = 0
    message: str = ""
    checks: list[CheckResult] = []
    first: str | None = None  # the id of the check to look at first
    remarks: list[str] = []  # worth knowing, and cost nothing
    dialogue: str | None = None  # how the grader talked to a program that has its own dialogue
    file: str = ""
    protection: list[str] = []  # the confinement that was really active
    versions: dict[str, str] = {}

    def for_student(self) -> "Result":
        """This result without anything that would give a hidden case away."""
        checks = [_conceal(check) if check.hidden else check for check in self.checks]
        repeated = any(check.hidden and check.message == self.message for check in self.checks)
        message = (
            "A person must look at this, so the score is provisional." if repeated else self.message
        )
        return replace(self, checks=checks, message=message)


def _conceal(check: CheckResult) -> CheckResult:
    outcome = "needs a person" if check.status == "needs-review" else "did not pass"
    return CheckResult(
        id=check.id,
        title=check.title,
        status=check.status,
        score=check.score,
        max_score=check.max_score,
        message=f"A hidden case {outcome}.",
        hidden=True,
    )
