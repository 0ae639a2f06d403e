"""Invented classes for the tests of marks, gradebooks and pages, with no program run."""

import csv
import io
import json

from grader._classroom.records import Classroom, Graded, HandedIn, Person, Student
from grader._data.results import CheckResult, Evidence, Result, Turn

SOURCE = '"""A game."""\n\n\ndef play(secret):\n    # Ask once.\n    return input("Guess? ") == 7\n'


def game(shown="Guess is too LOW!\nGuess? "):
    turns = [Turn("Guess? ", "9"), Turn(shown, "3"), Turn("You WIN!\n")]
    return Evidence(turns=turns, wrong_turn=1, secret=3)


def failed(check="hints", **fields):
    fields = {"message": "9 is above 3.", "game": game(), "max_score": 0, **fields}
    return CheckResult(id=check, title=f"The {check} check", status="failed", **fields)


def result(score=100, status="graded", *, manual=None, checks=(), assignment="riddle", **fields):
    by_hand = [
        CheckResult(id=name, title=f"Its {name}", status="manual", manual_max_score=points)
        for name, points in (manual or {}).items()
    ]
    passed = CheckResult(id="win", title="It can be won", status="passed", score=9, max_score=9)
    return Result(
        assignment=assignment,
        status=status,
        score=score,
        max_score=100,
        checks=[passed, *checks, *by_hand] if status != "missing" else [],
        **fields,
    )


def classroom(results, *, lms="folder", people=None, fingerprints=None):
    """`results` gives each student's key a result, or a list of them."""
    students, graded = [], []
    for place, (key, own) in enumerate(results.items()):
        person = (people or {}).get(key, Person(name=key))
        slug = key if key.isalnum() else f"student{place}"
        students.append(Student(key=key, slug=slug, people=[person], account=person))
        for each in own if isinstance(own, list) else [own]:
            fingerprint = (fingerprints or {}).get(key, "0123e4")
            graded.append(Graded(student=key, result=each, fingerprint=fingerprint))
    assignments = list(dict.fromkeys(each.result.assignment for each in graded))
    return Classroom(lms=lms, assignments=assignments, students=students, graded=graded)


def hand_in(out, student, name, content=SOURCE, use="graded", *, stored_as=None):
    stored = f"submissions/{student.slug}/{stored_as or name}"
    (out / stored).parent.mkdir(parents=True, exist_ok=True)
    (out / stored).write_bytes(content.encode() if isinstance(content, str) else content)
    student.files.append(HandedIn(path=name, stored=stored, use=use))


def rows_of(path):
    text = path.read_bytes().decode("utf-8-sig")
    separator = ";" if text.startswith("student;") else ","
    return list(csv.DictReader(io.StringIO(text, newline=""), delimiter=separator))


def by_student(path):
    return {row["student"]: row for row in rows_of(path)}


def totals(out):
    results = json.loads((out / "results.json").read_bytes())["results"]
    return {each["student"]: each["total"] for each in results}


def save_rows(path, rows, separator=",", encoding="utf-8"):
    columns = list({name: None for row in rows for name in row})
    with path.open("w", encoding=encoding, newline="") as stream:
        writer = csv.DictWriter(stream, columns, delimiter=separator)
        writer.writeheader()
        writer.writerows(rows)


def enter(out, key, **cells):
    """Type into a student's row of marks.csv."""
    rows = rows_of(out / "marks.csv")
    next(row for row in rows if row["student"] == key).update(cells)
    save_rows(out / "marks.csv", rows)
