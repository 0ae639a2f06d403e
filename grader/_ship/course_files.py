"""A course's settings as files that can travel: course.toml, and all that it names."""

import json
import re
from collections.abc import Mapping, Sequence

from msgspec.structs import asdict, replace

from grader._data.errors import UserError
from grader._data.settings import AssignmentSettings, Limits, Settings
from grader._grade.assignment import Assignment
from grader._grade.catalog import ENTRY, is_built_in
from grader._grade.course.settings_file import FORMAT
from grader._grade.one_file import COURSE_FILE
from grader._grade.pool import draw_cases
from grader._grade.scoring import active_checks
from grader._grade.submission import transcripts_of
from grader._play.drawn_cases import HIDDEN_CASES, PUBLIC_CASES
from grader._play.properties import Property
from grader._ship.zips import files_in

OWN = "course/assignments"


def has_hidden(assignment: Assignment, settings: Settings) -> bool:
    own = settings.of(assignment.name)
    checks = active_checks(assignment, settings)
    drawn = settings.private_seed is not None and (
        assignment.rules is not None or any(isinstance(c.judge, Property) for c in checks)
    )
    played = own.hidden_transcripts and any(check.id == "sample-games" for check in checks)
    return bool(own.has_hidden or drawn or played)


def public_settings(assignments: Sequence[Assignment], settings: Settings) -> Settings:
    """Names what students may see, so that a setting added later is private until it is named."""
    public = {}
    for assignment in assignments:
        _refuse_public_secrets(assignment, settings)
        own = settings.of(assignment.name)
        public[assignment.name] = AssignmentSettings(
            points=own.points,
            off=own.off,
            marks=own.marks,
            rules=own.rules,
            words=own.words,
            transcripts=own.transcripts,
            has_hidden=has_hidden(assignment, settings),
        )
    return Settings(limits=settings.limits, assignments=public)


def _refuse_public_secrets(assignment: Assignment, settings: Settings) -> None:
    games = transcripts_of(assignment, settings)
    for hidden in (game for game in games if game.hidden):
        if any(not game.hidden and replace(game, hidden=True) == hidden for game in games):
            raise UserError(
                f'The hidden transcript "{hidden.title}" is also a public one of {assignment.name}.'
                " Keep it out of `transcripts`, both the setting and the assignment's folder."
            )


def course_files(
    assignments: Sequence[Assignment], settings: Settings, heading: str
) -> dict[str, str | bytes]:
    files: dict[str, str | bytes] = {}
    folders, tables = [], []
    for assignment in assignments:
        name = assignment.name
        if not re.fullmatch(r"\w[\w-]*", name):
            raise UserError(
                f"Rename {name!r} with only letters, digits and `-`: it names a folder."
            )
        if not is_built_in(assignment):
            folders.append(f"{OWN}/{name}")
            files |= {f"{OWN}/{name}/{path}": data for path, data in _public_parts(assignment)}
            files |= {f"{OWN}/{name}/{path}": data for path, data in _cases(assignment, settings)}
        values = asdict(settings.of(name))
        for key in ("transcripts", "hidden_transcripts"):
            texts = {f"course/{key}/{name}/{file}": text for file, text in values[key].items()}
            files |= texts
            values[key] = list(texts)
        tables.append(_table(f"[assignments.{_key(name)}]", values, AssignmentSettings()))
    top = {"format": FORMAT, "private_seed": settings.private_seed, "folders": tuple(folders)}
    sections = [
        _table(f"# {heading}", top, Settings()),
        _table("[limits]", asdict(settings.limits), Limits()),
        *tables,
    ]
    return files | {COURSE_FILE: "\n".join(filter(None, sections))}


def _public_parts(assignment: Assignment) -> list[tuple[str, bytes]]:
    """Only these leave the folder. A solution may lie anywhere else in it, under any name."""
    folder = assignment.folder.resolve()
    starters = assignment.starter.parent.resolve()
    paths = [folder / ENTRY, starters / assignment.filename, starters / assignment.handout.name]
    paths += [starters / name for name in assignment.files if (starters / name).is_file()]
    paths += (folder / "transcripts").glob("*.txt")
    if not (folder / ENTRY).is_file() or not starters.is_relative_to(folder):
        raise UserError(
            f"{assignment.name} cannot be handed out: its {ENTRY} and its starter must both"
            f" lie in its `folder`, which is {folder}."
        )
    parts = [(path.relative_to(folder).as_posix(), path.read_bytes()) for path in paths]
    return parts + [(f"data/{name}", data) for name, data in files_in(folder / "data").items()]


def _cases(assignment: Assignment, settings: Settings) -> list[tuple[str, bytes]]:
    """The properties' cases as drawn here, since another machine would draw others."""
    draw_cases(assignment, settings)
    names = [PUBLIC_CASES] + [HIDDEN_CASES] * (settings.private_seed is not None)
    paths = [assignment.folder / name for name in names]
    return [(path.name, path.read_bytes()) for path in paths if path.is_file()]


def _table(title: str, values: Mapping[str, object], defaults: object) -> str:
    lines = [
        f"{key} = {_value(value)}\n"
        for key, value in values.items()
        if value != [] and value != getattr(defaults, key, None)
    ]
    return f"{title}\n{''.join(lines)}" if lines else ""


def _key(key: str) -> str:
    return key if re.fullmatch(r"[\w-]+", key, re.ASCII) else _value(key)


def _value(value: object) -> str:
    """JSON's texts, numbers and lists are TOML's too."""
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{_key(k)} = {_value(v)}" for k, v in value.items()) + " }"
    return json.dumps(value, ensure_ascii=False)
