"""A course as students get it, in the zip or in the lab."""

from collections.abc import Sequence

from grader._data.settings import Settings
from grader._grade.assignment import Assignment
from grader._grade.catalog import available, is_built_in
from grader._ship.course_files import course_files, public_settings
from grader._ship.trial_run import rehearse

_HEADING = "Your course's settings, which `grader check` reads. Editing them changes no grade."


def student_course(
    assignments: Sequence[Assignment], settings: Settings
) -> tuple[Settings, dict[str, str | bytes]]:
    """The public settings, and their files, which are tried first and hold no solution."""
    public = public_settings(assignments, settings)
    course = course_files(assignments, public, _HEADING)
    # The package carries the built-in starters, whether they are set or not.
    rehearse(course, list((available(Settings()) | {a.name: a for a in assignments}).values()))
    return public, course


def settings_beside_starters(
    assignments: Sequence[Assignment], settings: Settings
) -> dict[str, str | bytes]:
    """For the built-in games only, since `check` runs no code that such a file names."""
    built_in = list(filter(is_built_in, assignments))
    if not any(each.name in settings.assignments for each in built_in):
        return {}
    return course_files(built_in, public_settings(built_in, settings), _HEADING)
