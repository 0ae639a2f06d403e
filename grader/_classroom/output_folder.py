"""The output folder: making sure that it is ours, its lock, and its hidden files."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

from grader._data.atomic import write_atomically
from grader._data.errors import UserError

STATE = ".grader"
MANIFEST = f"{STATE}/submissions.json"
_OUTPUTS = ("submissions", "feedback", "results.json", "grades.csv", "report.html")
_LOCK_WAIT = 2  # seconds, for the workers of a run that was just killed to end

State = TypeVar("State", bound=msgspec.Struct)


def is_output(folder: str | Path) -> bool:
    """Whether `grade` wrote it, although a copy may have lost the hidden folder."""
    return os.path.isfile(os.path.join(folder, MANIFEST)) or all(
        os.path.exists(os.path.join(folder, name)) for name in ("marks.csv", *_OUTPUTS[1:])
    )


def check_output(source: Path, out: Path) -> None:
    """Refuse an `--out` where writing could cost somebody their own files."""
    real_source, real_out = source.resolve(), out.resolve()
    fix = "Give --out a new folder."
    if real_source == real_out or any(
        real_source.is_relative_to(real_out / name) for name in _OUTPUTS
    ):
        raise UserError(f"Writing into {out} would change the submissions in {source}. {fix}")
    if is_output(source):
        raise UserError(f"{source} holds results. To grade them again, give it as --out alone.")
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file. {fix}")
    if not out.exists() or is_output(out):
        return
    names = {path.name for path in out.iterdir()}
    if foreign := sorted(names.intersection(_OUTPUTS)):
        raise UserError(f"{out} holds {foreign[0]}, which the grader did not write. {fix}")
    if real_out.is_relative_to(real_source) and names - {STATE, "marks.csv"}:
        raise UserError(f"{out} is among the submissions and holds files already. {fix}")


@contextmanager
def locked(out: Path) -> Iterator[None]:
    """Against other processes and threads. One thread may nest it. It ends with its process."""
    from filelock import FileLock, Timeout

    is_new = not out.exists()
    lock = FileLock(out.resolve() / STATE / "lock", is_singleton=True)
    try:
        held = lock.acquire(timeout=_LOCK_WAIT)
    except Timeout:
        raise UserError(f"Another run is writing to {out}. Try again when it has ended.") from None
    try:
        with held:
            yield
    except UserError:
        if is_new and [path.name for path in out.rglob("*")] in ([STATE], [STATE, "lock"]):
            shutil.rmtree(out, ignore_errors=True)  # a wrong call leaves nothing behind
        raise


def load_state(out: Path, name: str, kind: type[State]) -> State | None:
    path = out / STATE / name
    try:
        return msgspec.json.decode(path.read_bytes(), type=kind) if path.is_file() else None
    except (msgspec.DecodeError, UnicodeError):
        raise UserError(
            f"{path} is damaged. Delete it, and grade the whole class again with all its options."
        ) from None


def save_state(out: Path, name: str, state: msgspec.Struct) -> None:
    write_atomically(out / STATE / name, msgspec.json.encode(state))
