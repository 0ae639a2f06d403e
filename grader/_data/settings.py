"""Course settings as plain data. The defaults are a course with no settings file."""

from typing import Any, TypedDict

from msgspec import Struct, field


class Limits(Struct, frozen=True, kw_only=True):
    """For each game played, and far above what a right program needs."""

    steps: int = 250_000  # loop rounds and function calls
    cpu_seconds: float = 1.0
    output_chars: int = 200_000
    memory_mb: int = 128  # on top of the interpreter's own
    disk_mb: int = 8
    deadline_seconds: float | None = None  # for all of one submission's grading

    @property
    def deadline(self) -> float:
        """By default twice what the runner allows all of a submission's games, and at least 60."""
        return self.deadline_seconds or 60 * max(self.cpu_seconds, 1)


class CourseMark(TypedDict):
    """A mark by hand that the course adds to an assignment's own."""

    points: int | float
    title: str


class AssignmentSettings(Struct, frozen=True, kw_only=True):
    points: dict[str, int | float] = {}  # by check id, for automatic and manual checks alike
    off: tuple[str, ...] = ()
    marks: dict[str, CourseMark] = {}
    rules: dict[str, Any] = {}  # the arguments of the assignment's `build`
    words: dict[str, str] = {}  # a graded word -> the course's own
    transcripts: dict[str, str] = {}  # extra public ones: file name -> text
    hidden_transcripts: dict[str, str] = {}
    has_hidden: bool = False  # in a student's copy, which only knows that hidden cases exist
    dialogues: dict[str, str] = {}  # student -> the dialogue that the instructor declared


class Settings(Struct, frozen=True, kw_only=True):
    limits: Limits = field(default_factory=Limits)
    private_seed: int | None = None  # draws further, hidden cases for every property
    folders: tuple[str, ...] = ()  # absolute paths of the course's own assignments
    assignments: dict[str, AssignmentSettings] = {}

    def of(self, assignment: str) -> AssignmentSettings:
        return self.assignments.get(assignment) or AssignmentSettings()
