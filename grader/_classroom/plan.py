"""From a download to a plan: for each student, what to run and where each file goes."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from grader._classroom.choosing import Evidence, infer, names_of_each, work_of_each
from grader._classroom.enrolment import enrol
from grader._classroom.file_roles import Uses, find_uses, fingerprint_of
from grader._classroom.files import File, read_files
from grader._classroom.intake.hand_in import Download, Submission
from grader._classroom.paths import free_name, slugs_of
from grader._classroom.programs import Program, find_programs
from grader._classroom.records import Classroom, HandedIn, Person, Student
from grader._classroom.sheets.exports import Export
from grader._classroom.work import Course, Work, find_work
from grader._grade.assignment import Assignment

_NOBODYS = "It belongs to no student."


@dataclass(frozen=True)
class StudentPlan:
    student: Student
    submission: Submission
    files: list[File]
    works: list[Work]
    fingerprints: dict[str, str]  # by assignment
    copies: dict[File, str]  # where each file goes, from the output folder
    scripts: dict[str, str]  # the same for programs that had to be made plain Python, with it


def plan_class(
    download: Download,
    known: list[Assignment],
    stated: list[Assignment],
    roster: Sequence[Person] = (),
    export: Export | None = None,
) -> tuple[Classroom, list[StudentPlan]]:
    """The class, as yet without results, and a plan for each of its students."""
    submissions, notes = enrol(download, roster, export.persons if export else [])
    files = [read_files(submission) for submission, _ in submissions]
    programs = [find_programs(each, known) for each in files]
    evidence = Evidence(work_of_each(programs) or names_of_each(files, known))
    course = _course(evidence, known, stated, export)
    slugs = slugs_of([student.key for _, student in submissions])
    plans = [
        _plan(replace(student, slug=slugs[student.key]), submission, own_files, own, course)
        for (submission, student), own_files, own in zip(submissions, files, programs, strict=True)
    ]
    for name in sorted(evidence.counts.keys() - course.were_set) if not stated else ():
        whose = [
            s.key
            for (_, s), own in zip(submissions, programs, strict=True)
            if any(each.assignment == name and each.is_attempt for each in own)
        ]
        notes.append(
            f"{name} was not graded. If it was set, use --assignment {name}. "
            f"Only these handed it in: {', '.join(whose)}."
        )
    if evidence.is_split and not stated and not export:
        notes.append(evidence.question())
    if strays := [each.path for each in download.rest if not each.harmless]:
        more = f" and {len(strays) - 5} more" if len(strays) > 5 else ""
        notes.append(f"Not graded, as they belong to no student: {', '.join(strays[:5])}{more}.")
    classroom = Classroom(
        lms=download.lms,
        assignments=[assignment.name for assignment in course.graded],
        students=[plan.student for plan in plans],
        graded=[],
        unclaimed=[
            HandedIn(path=each.path, stored=None, use="skipped", reason=each.problem or _NOBODYS)
            for each in download.rest
        ],
        notes=download.notes + notes,
    )
    return classroom, plans


def _course(
    evidence: Evidence, known: list[Assignment], stated: list[Assignment], export: Export | None
) -> Course:
    if not stated:
        names = infer(evidence, known, export)
        return Course(known, names, [each for each in known if each.name in names])
    names = {each.name for each in stated}
    # If nobody did it, the option is likelier to be wrong than the whole class missing.
    return Course(
        known, names | evidence.likely if names & evidence.counts.keys() else names, stated
    )


def _plan(
    student: Student,
    submission: Submission,
    files: list[File],
    programs: list[Program],
    course: Course,
) -> StudentPlan:
    works = [find_work(assignment, files, programs, course) for assignment in course.graded]
    uses = find_uses(files, programs, works, course)
    places = _Places(f"submissions/{student.slug}")
    # Programs and their helpers first, under the names that they need in order to run.
    for work in works:
        if work.program:
            places.add_program(work.program.file, work.assignment.filename)
            for module, helper in work.program.helpers.items():
                places.add_program(helper, f"{module}.py")
    student.files = places.add_the_rest(uses)
    student.notes += [
        f"{file.path} was left out. {file.entry.problem}"
        for file in files
        if file.entry.problem and not file.entry.harmless
    ][:5]
    student.notes += [file.guess for file in files if file.guess][:5]
    fingerprints = {each.name: fingerprint_of(each.name, uses) for each in course.graded}
    return StudentPlan(
        student, submission, files, works, fingerprints, places.copies, places.scripts
    )


class _Places:
    """One flat folder for a student, which is what the tools that compare programs take."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.taken: set[str] = set()
        self.programs: dict[File, str] = {}
        self.copies: dict[File, str] = {}
        self.scripts: dict[str, str] = {}

    def _free(self, name: str) -> str:
        return f"{self.folder}/{free_name(name, self.taken)}"

    def add_program(self, file: File, name: str) -> None:
        if file not in self.programs:
            place = self.programs[file] = self._free(name)
            if file.is_converted:
                self.scripts[place] = file.source or ""
            else:
                self.copies[file] = place

    def add_the_rest(self, uses: Uses) -> list[HandedIn]:
        listed = []
        for file, each in uses.items():
            is_placed = file in self.programs and file.entry.suffix != ".ipynb"
            if not is_placed and each[0].use != "skipped":
                self.copies[file] = self._free(file.entry.name)
            place = self.programs.get(file) or self.copies.get(file)
            listed += [replace(use, stored=place) for use in each]
        return listed
