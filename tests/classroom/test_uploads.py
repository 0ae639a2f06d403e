"""For generated classes, each uploaded cell is that student's own total, or is left with a reason.

No program is run here: each says what it earns, so that no two hand-ins earn the same.
"""

import csv
import io
import random
import re
import shutil
from dataclasses import dataclass

import pytest

from tests.classroom.programs import STARTER, earning
from tests.intake.downloads import write_folder
from tests.sheets.classes import enter, rows_of

FIRST = ["Ada", "Benno", "Zoë", "Kim", "Łucja"]
LAST = ["Quill", "Orr", "Lee", "Núñez-Ørn"]
EARLIER = "0.5"
pytestmark = pytest.mark.usefixtures("programs_say_what_they_earn")


@dataclass(eq=False)
class Pupil:
    first: str
    last: str
    number: int
    username: str
    group: str = ""
    total: int | None = None  # None while nothing is handed in
    is_unsure: bool = False  # their cell may be left
    must_wait: bool = False  # and must be

    @property
    def name(self):
        return f"{self.first} {self.last}"


def path_of(lms, pupil, group_id, day, form):
    """What stands before the student's own file name."""
    name = pupil.group or pupil.name
    if lms == "canvas":
        squashed = re.sub(r"\W", "", pupil.group or pupil.last + pupil.first).lower()
        return f"{squashed}{'_LATE' * (day > 1)}_{pupil.number}_{day}{pupil.number:05}_"
    if lms == "moodle":
        number = group_id if pupil.group else pupil.number
        return f"{name.replace('_', ' ')}_{number}_assignsubmission_file{['/', '_/', '_'][form]}"
    if lms == "blackboard":
        word = ["attempt", "poging", "Versuch"][form]
        return f"Week_3_{pupil.username}_{word}_2026-03-0{day}-21-15-09_"
    if lms == "brightspace":
        folder = f"{pupil.number}-90877 - {name} - Mar {day}, 2026 915 PM/"
        return [folder, folder.replace(" ", "_"), folder.replace(" - Mar", "- Mar")][form]
    return f"{pupil.username}/"


def export_of(lms, pupils):
    if lms == "moodle":
        header = ["Identifier", "Full name", "Email address", "Group", "Grade", "Maximum Grade"]
        rows = [
            [
                f"Participant {p.number}",
                p.name,
                f"{p.username}@example.edu",
                p.group,
                EARLIER,
                "100.00",
            ]
            for p in pupils
        ]
    elif lms == "blackboard":
        header = ["Last Name", "First Name", "Username", "Week 3 [Total Pts: 100 Score] |5"]
        rows = [[p.last, p.first, p.username, EARLIER] for p in pupils]
    elif lms == "brightspace":
        header = ["Username", "Last Name", "First Name", "Week 3 Points Grade <MaxPoints:100>"]
        rows = [[f"#{p.username}", p.last, p.first, EARLIER] for p in pupils]
    else:
        header = ["Student", "ID", "SIS Login ID", "Section", "Quiz (4)", "Week 3 (5)"]
        rows = [["Points Possible", "", "", "", "5", "100"]]
        rows += [[f"{p.last}, {p.first}", p.number, p.username, "A", "1", EARLIER] for p in pupils]
    return as_csv([header, *rows])


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("lms", ["canvas", "moodle", "blackboard", "brightspace", "folder"])
def test_each_cell_is_the_students_own_total_or_is_left_with_a_reason(grade, tmp_path, lms, seed):
    draw = random.Random(f"{lms} {seed}")
    scores, form = draw.sample(range(20, 100), 40), draw.randrange(3)
    numbers = draw.sample(range(1, 12), draw.randint(4, 9))
    pupils = [
        Pupil(draw.choice(FIRST), draw.choice(LAST), n, f"{draw.choice(['', 's_'])}user{n}")
        for n in numbers
    ]
    teams = [[pupil] for pupil in pupils]
    has_groups = lms in ("canvas", "moodle") and draw.random() < 0.5
    if has_groups:
        teams, prefix = [pupils[0::3], pupils[1::3], pupils[2::3]], draw.choice(["", "Team_"])
        for number, team in enumerate(teams, 1):
            for pupil in team:
                pupil.group = f"{prefix}{number}"

    def hand_in(team, day, extra=None):
        if day > 1 and team[0].total is not None and extra is None:
            team[0].must_wait = team[0].is_unsure  # marks given for the earlier work
        total = scores.pop()
        for pupil in team:
            pupil.total, pupil.must_wait = total, team[0].must_wait
        start = path_of(lms, draw.choice(team), numbers[teams.index(team)], day, form)
        own = extra or {"hangman.py": "earns = {}"}
        return {start + name: text.replace("{}", str(total)) for name, text in own.items()}

    # The first download, with a stray file of another game and a barely touched starter.
    files = hand_in(teams[0], 1, {"hangman.py": "earns = {}", "number_guess.py": "earns = 1"})
    files |= hand_in(
        teams[1], 1, {"hangman.py": STARTER + "earns = 2", "my_hangman.py": "earns = {}"}
    )
    for team in [teams[2], *(each for each in teams[3:] if draw.random() < 0.7)]:
        files |= hand_in(team, 1)
    options = {}
    if has_groups and lms == "canvas":
        roster = as_csv([["username", "group"], *([p.username, p.group] for p in pupils)])
        options["roster"] = write_folder(tmp_path, {"roster.csv": roster}) / "roster.csv"
    results = grade(files, **options)

    [marked] = [key for key, result in results.items() if result.score == teams[2][0].total]
    override = scores.pop()
    enter(grade.out, marked, override=str(override))
    for pupil in teams[2]:
        pupil.total, pupil.is_unsure = override, True

    # The second holds only what is new: late work, resubmissions, new names and an email.
    files = {}
    for team in [teams[-1], *(each for each in teams[2:-1] if draw.random() < 0.4)]:
        if draw.random() < 0.5:
            team[0].last = draw.choice([*LAST, "Thistledown"])
        files |= hand_in(team, 2)
    if draw.random() < 0.5:
        sender = draw.choice(teams[0] + teams[1])
        name = draw.choice([sender.name, sender.username, f"{sender.name} final", sender.last])
        sender.total = scores.pop()
        files[f"{name}.py"] = earning(sender.total)
        for team in teams:
            if any(each.last == sender.last or each.first == sender.first for each in team):
                for pupil in team:
                    pupil.is_unsure = True
    source = draw.choice([grade.source, tmp_path / "late"])
    shutil.rmtree(grade.source)
    export = write_folder(tmp_path, {"export.csv": export_of(lms, pupils)}) / "export.csv"
    grade(
        source=write_folder(source, files),
        gradebook=export,
        column=None if lms == "moodle" else "Week 3",
    )

    rows = rows_of(grade.out / "gradebook-filled.csv")[-len(pupils) :]
    reasons = "\n".join(line for line in grade.outcome.lines if "Not written, " in line)
    for pupil, row in zip(pupils, rows, strict=True):
        [cell] = [cell for heading, cell in row.items() if re.match("Week 3|Grade", heading)]
        if cell != EARLIER:
            assert (cell, pupil.must_wait) == (str(pupil.total), False), pupil
            continue
        assert f"({pupil.number if lms == 'moodle' else pupil.username})" in reasons, pupil
        is_namesake = lms == "brightspace" and [p.name for p in pupils].count(pupil.name) > 1
        assert pupil.total is None or pupil.is_unsure or is_namesake, (pupil, reasons)
