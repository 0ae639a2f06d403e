"""One result for a student's work, from the results of the programs that were run for it."""

from msgspec.structs import replace

from grader._classroom.work import Work
from grader._data.results import Result
from grader._data.settings import Settings
from grader._grade.submission import without_running


def verdict(work: Work, results: list[Result], settings: Settings) -> Result:
    """`results` are those of `work.programs`."""
    if work.program is None:
        if work.doubt:
            return without_running(work.assignment, settings, "needs-review", work.doubt)
        message = f"Nothing was handed in for {work.assignment.name}."
        return without_running(work.assignment, settings, "missing", message)
    result = results[0]
    doubts = (
        [work.doubt] if work.doubt and result.score < work.doubt_below * result.max_score else []
    )
    for program, other in zip(work.programs[1:], results[1:], strict=True):
        if other.score > result.score or (other.score < result.score and program in work.equals):
            doubts.append(
                f"It is not clear which file counts: {work.program.file.path} earns "
                f"{result.score:g}, and {program.file.path} earns {other.score:g}."
            )
            break
    if not doubts:
        return result
    return replace(
        result, status="needs-review", message=" ".join([*doubts, result.message]).strip()
    )
