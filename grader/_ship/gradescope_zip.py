"""The zip that Gradescope builds an autograder from."""

import json

from msgspec.structs import replace

from grader._data.settings import Settings
from grader._grade.assignment import Assignment
from grader._grade.submission import without_running
from grader._ship.course_files import OWN, course_files
from grader._ship.scoresheet import scoresheet
from grader._ship.trial_run import rehearse
from grader._ship.wheel import WHEEL_NAME, same_cases, wheel
from grader._ship.zips import template, zipped

_UNFINISHED = "The autograder did not finish, so this score says nothing about your program."


def gradescope_zip(assignment: Assignment, settings: Settings) -> bytes:
    # `has_hidden` says that cases exist elsewhere. Here they are played.
    own = replace(settings.of(assignment.name), has_hidden=False)
    settings = replace(settings, assignments={assignment.name: own})
    files = course_files([assignment], settings, "The course's settings. Keep them from students.")
    rehearse(files, [assignment])
    for script in ("setup.sh", "run_autograder"):
        files[script] = template(script).replace("@NAME@", assignment.name).replace("@OWN@", OWN)
    unfinished = without_running(assignment, settings, "needs-review", _UNFINISHED)
    files["unfinished.json"] = json.dumps(scoresheet(replace(unfinished, versions={})), indent=1)
    return zipped(files | {"requirements.txt": f"{same_cases()}\n", WHEEL_NAME: wheel()})
