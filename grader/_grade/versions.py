"""What a grade depends on besides the student's file."""

import hashlib
import importlib.util
import platform
from functools import cache
from importlib import import_module
from pathlib import Path

import msgspec

from grader._data.settings import Settings
from grader._data.version import __version__
from grader._grade.assignment import Assignment


def _installed(package: str) -> str:
    """The version in its metadata folder's name. Importing it or `importlib.metadata` is slow."""
    spec = importlib.util.find_spec(package)
    home = Path(spec.origin).parent.parent if spec and spec.origin else Path()
    found = next(home.glob(f"{package}-*.dist-info"), None)
    return found.stem.partition("-")[2] if found else import_module(package).__version__


@cache
def versions() -> dict[str, str]:
    return {
        "grader": __version__,
        "python": platform.python_version(),
        "hypothesis": _installed("hypothesis"),
    }


def _digest(folder: Path) -> str:
    digest = hashlib.sha256()
    paths = [*folder.rglob("*.py"), *folder.rglob("transcripts/*.txt"), *folder.glob("data/**/*")]
    for path in sorted(path for path in paths if path.is_file() and path.suffix != ".pyc"):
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
        [*parts, own, assignment.data_files, settings.limits, settings.private_seed], order="sorted"
    )
    return hashlib.sha256(text).hexdigest()
