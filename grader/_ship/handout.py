"""The zip that students get."""

from collections.abc import Sequence

from grader._data.errors import UserError
from grader._data.settings import Settings
from grader._grade.assignment import Assignment
from grader._grade.catalog import available
from grader._ship.course_files import course_files, public_settings
from grader._ship.starter_files import student_files
from grader._ship.trial_run import rehearse
from grader._ship.wheel import WHEEL_NAME, same_cases, wheel
from grader._ship.zips import template, zipped

_HEADING = "Your course's settings, which `grader check` reads. Editing them changes no grade."


def handout_zip(assignments: Sequence[Assignment], settings: Settings) -> bytes:
    public = public_settings(assignments, settings)
    course = course_files(assignments, public, _HEADING)
    # The wheel carries the built-in starters, whether they are set or not.
    rehearse(course, list((available(Settings()) | {a.name: a for a in assignments}).values()))
    tools: dict[str, str | bytes] = {
        "README.txt": _read_me(assignments, public),
        "install.py": template("install.py"),
        "course/requirements.txt": f"{same_cases()}\n",
        f"course/{WHEEL_NAME}": wheel(),
    }
    _refuse_clashes([*(each.filename for each in assignments), *tools])
    return zipped({**student_files(assignments, public), **course, **tools})


def _refuse_clashes(names: list[str]) -> None:
    folded = [name.casefold() for name in names]
    for name in names:
        if folded.count(name.casefold()) > 1:
            raise UserError(
                f"Two files of the handout would be called {name}. Change an assignment's"
                " `filename`, or choose among them with --assignment."
            )


def _read_me(assignments: Sequence[Assignment], public: Settings) -> str:
    tasks = [
        f"   {each.title}: read {each.handout.name}, and fill in {each.filename}."
        + (" (It also has hidden cases.)" if public.of(each.name).has_hidden else "")
        for each in assignments
    ]
    return template("README.txt").format(tasks="\n".join(tasks), file=assignments[0].filename)
