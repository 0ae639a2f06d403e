"""What a grade depends on besides the student's file."""

import hashlib
import platform
from functools import cache
from pathlib import Path

import msgspec

from grader._data.settings import Settings
from grader._data.version import __version__
from grader._grade.assignment import Assignment


@cache
def versions() -> dict[str, str]:
    import hypothesis

    return {
        "grader": __version__,
        "python": platform.python_version(),
        "hypothesis": hypothesis.__version__,
    }


def _digest(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted([*folder.rglob("*.py"), *folder.rglob("transcripts/*.txt")]):
        digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()


@cache
def _own_digest() -> str:
    return _digest(Path(__file__).parent.parent)


def fingerprint(assignment: Assignment, settings: Settings) -> str:
    """Changes with the grader's code, the assignment's files, and the settings that bear on it."""
    own = msgspec.structs.replace(settings.of(assignment.name), dialogues={})
    parts = [versions(), _own_digest(), _digest(assignment.folder), assignment.name]
    text = msgspec.json.encode(
        [*parts, own, settings.limits, settings.private_seed], order="sorted"
    )
    return hashlib.sha256(text).hexdigest()
