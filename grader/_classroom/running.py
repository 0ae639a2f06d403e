"""Running the programs of a class, each at most once, and only those that no earlier run did."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from grader._classroom import cache
from grader._classroom.plan import StudentPlan
from grader._classroom.records import Classroom, Graded, Student
from grader._classroom.work_result import verdict
from grader._data.results import Result
from grader._data.settings import Settings
from grader._grade.pool import Job, grade_many
from grader._grade.versions import fingerprint

Progress = Callable[[int, int], None]  # (programs done, programs in all)


@dataclass(frozen=True)
class Run:
    graded: list[Graded]
    fresh: int  # programs run now
    reused: int


def run_plans(
    plans: list[StudentPlan],
    settings: Settings,
    *,
    journal: Path,
    reuse: Callable[[Result], bool],
    processes: int,
    progress: Progress,
) -> Run:
    conditions = {
        work.assignment.name: fingerprint(work.assignment, settings) for work in plans[0].works
    }
    jobs: dict[str, Job] = {}
    tasks = []
    for plan in plans:
        for work in plan.works:
            name = work.assignment.name
            declared = _declared(plan.student, settings.of(name).dialogues)
            keys = [cache.key_of(conditions[name], each.code, declared) for each in work.programs]
            for key, program in zip(keys, work.programs, strict=True):
                jobs[key] = Job(work.assignment, program.code, declared)
            tasks.append((plan, work, keys))

    # Other assignments' results stay, for a later run without --assignment.
    results = {
        key: result
        for key, result in cache.load(journal).items()
        if result.assignment not in conditions or (key in jobs and reuse(result))
    }
    waiting = [key for key in jobs if key not in results]
    reused = len(jobs) - len(waiting)
    progress(reused, len(jobs))
    with cache.journal(journal, results) as save:
        finished = (
            grade_many([jobs[key] for key in waiting], settings, processes) if waiting else ()
        )
        for done, (index, result) in enumerate(finished, reused + 1):
            results[waiting[index]] = result
            save(waiting[index], result)
            progress(done, len(jobs))

    graded = [
        Graded(
            student=plan.student.key,
            result=verdict(work, [results[key] for key in keys], settings),
            fingerprint=plan.fingerprints[work.assignment.name],
        )
        for plan, work, keys in tasks
    ]
    return Run(graded, len(waiting), reused)


def unused_dialogues(classroom: Classroom, settings: Settings) -> list[str]:
    """A note for each dialogue in the settings that fits nobody, or that its game turned down."""
    keys = {name: student.key for student in classroom.students for name in _names(student)}
    results = {(each.student, each.result.assignment): each.result for each in classroom.graded}
    notes = []
    for assignment in classroom.assignments:
        for name in settings.of(assignment).dialogues:
            setting = f"`assignments.{assignment}.dialogues.{name}`"
            if name not in keys:
                notes.append(f"{setting} is nobody in this class. Write it as grades.csv does.")
                continue
            remarks = results[keys[name], assignment].remarks
            notes += [f"{setting}: {each}" for each in remarks if "declared dialogue" in each]
    return notes


def _names(student: Student) -> list[str]:
    """Never a bare name, which a namesake shares."""
    ids = [(each.username, each.student_id, each.email) for each in student.people]
    former = [key for key in student.former_keys if key.endswith(")")]
    return [student.key, *former, *(name for each in ids for name in each if name)]


def _declared(student: Student, dialogues: dict[str, str]) -> str | None:
    return next((dialogues[name] for name in _names(student) if name in dialogues), None)
