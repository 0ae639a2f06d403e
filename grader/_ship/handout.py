"""The zip that students get."""

from collections.abc import Sequence

from grader._data.errors import UserError
from grader._data.settings import Settings
from grader._grade.assignment import Assignment
from grader._ship.starter_files import student_files
from grader._ship.student_course import student_course
from grader._ship.wheel import WHEEL_NAME, same_cases, wheel
from grader._ship.zips import template, zipped

_LAB_FIRST = """\
The quickest start needs only a browser: unzip this folder, and open lab.html. You can write, run
and check your program there. The rest of this page is for working in an editor of your own.

"""


def handout_zip(
    assignments: Sequence[Assignment], settings: Settings, lab: bytes | None = None
) -> bytes:
    public, course = student_course(assignments, settings)
    tools: dict[str, str | bytes] = {
        "README.txt": _read_me(assignments, public, with_lab=lab is not None),
        "install.py": template("install.py"),
        "course/requirements.txt": f"{same_cases()}\n",
        f"course/{WHEEL_NAME}": wheel(),
    }
    if lab is not None:
        tools["lab.html"] = lab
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


def _read_me(assignments: Sequence[Assignment], public: Settings, with_lab: bool) -> str:
    tasks = [
        f"   {each.title}: read {each.handout.name}, and fill in {each.filename}."
        + (" (It also has hidden cases.)" if public.of(each.name).has_hidden else "")
        for each in assignments
    ]
    return template("README.txt").format(
        lab=_LAB_FIRST * with_lab, tasks="\n".join(tasks), file=assignments[0].filename
    )
