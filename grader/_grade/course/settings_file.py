"""From a settings file to Settings, checking every key against the assignments."""

import re
import sys
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from grader._data.errors import UserError
from grader._data.settings import AssignmentSettings, Limits, Settings
from grader._data.text import decode
from grader._grade.assignment import Assignment
from grader._grade.catalog import available, for_course
from grader._grade.course.course_marks import course_marks
from grader._grade.course.own_rules import rules_in, words_in
from grader._grade.course.toml_section import Section, suggest
from grader._grade.sample_check import breach_in
from grader._play.transcripts import parse_transcript

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

FORMAT = 1
_KEYS = ("format", "private_seed", "folders", "limits", "assignments")
# Below these, right programs would fail.
_LIMIT_RANGES = {
    "steps": (10_000, 10**9),
    "cpu_seconds": (0.1, 600),
    "output_chars": (10_000, 10**8),
    "memory_mb": (16, 65_536),
    "disk_mb": (1, 65_536),
    "deadline_seconds": (1, 86_400),
}


def read_settings(path: Path, trusted: bool) -> Settings:
    top = Section(path, read_toml(path))
    if top.values.get("format", FORMAT) != FORMAT:
        raise top.wrong("format", f"{FORMAT}, without quotes. A later one needs a later guesslab")
    if top.values.get("folders") and not trusted:
        raise top.mistake(
            "folders",
            "names code that runs unconfined. If you trust it, give this file with --settings.",
        )
    settings = Settings(folders=tuple(str(folder.resolve()) for folder in top.paths("folders")))
    try:
        known = available(settings)
    except UserError as error:
        raise top.mistake("folders", f"cannot be used. {error}") from None
    for name in known.keys() & top.values.keys():
        raise top.mistake(name, f"is an assignment: write [assignments.{name}].")
    top.allow(_KEYS, "a setting")
    sections = top.table("assignments")
    _refuse_strays(sections)
    sections.allow(known, "an assignment")
    return replace(
        settings,
        limits=_limits(top.table("limits")),
        private_seed=_seed(top),
        assignments={
            name: _assignment(sections.table(name), known[name]) for name in sections.values
        },
    )


def _text(path: Path) -> str:
    try:
        return re.sub(r"\r+\n?", "\n", decode(path.read_bytes())[0]).rstrip("\x1a")
    except OSError as error:
        raise UserError(f"{path} cannot be read: {error.strerror}.") from None


def read_toml(path: Path) -> dict[str, Any]:
    text = _text(path)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        where = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(where[1]) - 1] if where else text.rstrip().split("\n")[-1]
        if re.search("[\u2018\u2019\u201c\u201d]", line):
            fix = 'Use straight quotes (") in place of curly ones.'
        elif not line.replace("\t", " ").isprintable():
            fix = "It holds an invisible character, as text from a web page can: type it again."
        elif "\\" in line:
            fix = "Write paths with forward slashes."
        else:
            fix = "Write each key once, as key = value, with texts in quotes and a decimal point."
        raise UserError(f"{path} is not valid TOML: {error}, in {line[:80]!r}. {fix}") from None


def _refuse_strays(table: Section) -> None:
    """In TOML, a key added at the end of the file lands in the last table."""
    for key in table.values.keys() & _KEYS:
        raise table.mistake(key, f"is misplaced. Move `{key}` above the first [table] line.")


def _seed(top: Section) -> int | None:
    if "private_seed" not in top.values:
        return None
    return int(top.number("private_seed", 0, 2**63 - 1, whole=True))


def _limits(table: Section) -> Limits:
    _refuse_strays(table)
    table.allow(_LIMIT_RANGES, "a limit")
    values: dict[str, Any] = {
        key: table.number(key, *_LIMIT_RANGES[key], whole=not key.endswith("seconds"))
        for key in table.values
    }
    return Limits(**values)


def _assignment(table: Section, assignment: Assignment) -> AssignmentSettings:
    _refuse_strays(table)
    table.allow(AssignmentSettings.__struct_fields__, "a setting of an assignment")
    game, assignment = _own_game(table, assignment)
    ids = [check.id for check in assignment.checks]
    points = table.table("points")
    _refuse_strays(points)
    points.allow(ids, f"a check of {assignment.name}")
    off = table.strings("off")
    for check_id in off:
        if check_id not in ids:
            raise table.mistake(
                "off", f"names {check_id!r}, which is not a check. {suggest(check_id, ids)}"
            )
    worth = {key: points.number(key, 0, 10_000) for key in points.values}
    automatic = [check for check in assignment.checks if not check.manual and check.id not in off]
    if not any(worth.get(check.id, check.points) for check in automatic):
        key = "points" if automatic else "off"
        raise table.mistake(key, "leaves no automatic points. Keep one check that earns some.")
    return replace(
        game,
        points=worth,
        off=tuple(off),
        marks=course_marks(table.table("marks"), ids),
        transcripts=_transcripts(table, "transcripts", assignment),
        hidden_transcripts=_transcripts(table, "hidden_transcripts", assignment),
        has_hidden=table.flag("has_hidden"),
        dialogues=_dialogues(table.table("dialogues")),
    )


def _own_game(table: Section, usual: Assignment) -> tuple[AssignmentSettings, Assignment]:
    rules, words = table.table("rules"), table.table("words")
    _refuse_strays(rules)
    _refuse_strays(words)
    own = AssignmentSettings(rules=rules_in(rules, usual), words=words_in(words, usual))
    try:
        return own, for_course(usual, own)
    except (ValueError, UserError) as error:
        raise table.mistake("rules", f"cannot be used. {error}") from None


def _transcripts(table: Section, key: str, assignment: Assignment) -> dict[str, str]:
    texts: dict[str, str] = {}
    for path in table.paths(key):
        files = sorted(path.glob("[!.]*.txt")) if path.is_dir() else [path]
        if not files:
            raise table.mistake(key, f"names the folder {path}, which holds no .txt file.")
        for file in files:
            if file.name in texts:
                raise table.mistake(key, f"names two files called {file.name}. Rename one.")
            try:
                texts[file.name] = _text(file)
                if breach := breach_in(assignment, parse_transcript(file.name, texts[file.name])):
                    raise UserError(f"{file.name} goes against the rules. {breach}")
            except UserError as error:
                raise table.mistake(key, f"names a transcript with a mistake. {error}") from None
    return texts


def _dialogues(table: Section) -> dict[str, str]:
    _refuse_strays(table)
    for student, dialogue in table.values.items():
        if not isinstance(dialogue, str) or not dialogue.strip():
            raise table.wrong(student, 'one line, as in "student name" = "right=y high=h low=l"')
    return dict(table.values)
