"""Results by what they depend on, saved as they come, so that a killed run carries on."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec

from grader._data.atomic import write_atomically
from grader._data.code import Code
from grader._data.results import Result
from grader._grade.examining import OWN_FAULT

FORMAT = 1


class _Line(msgspec.Struct):
    format: int
    key: str
    result: Result


def key_of(conditions: str, code: Code, declared: str | None) -> str:
    parts = (conditions, code, declared)
    return hashlib.sha256(msgspec.json.encode(parts, order="sorted")).hexdigest()


def load(path: Path) -> dict[str, Result]:
    """A line that is cut short, damaged or of another format is only graded again."""
    results = {}
    decoder = msgspec.json.Decoder(_Line)
    with suppress(FileNotFoundError), path.open("rb") as file:
        for text in file:
            with suppress(msgspec.DecodeError, ValueError):
                if (line := decoder.decode(text)).format == FORMAT:
                    results[line.key] = line.result
    return results


@contextmanager
def journal(path: Path, kept: dict[str, Result]) -> Iterator[Callable[[str, Result], None]]:
    """Start the file anew with `kept`, and give a way to add to it."""
    write_atomically(path, b"".join(_line(key, result) for key, result in kept.items()))
    # Unbuffered, so a kill loses nothing. No fsync: what a power cut loses is graded again.
    with path.open("ab", buffering=0) as file:

        def save(key: str, result: Result) -> None:
            if not _is_graders_failure(result):
                file.write(_line(key, result))

        yield save


def _line(key: str, result: Result) -> bytes:
    return msgspec.json.encode(_Line(FORMAT, key, result)) + b"\n"


def _is_graders_failure(result: Result) -> bool:
    return result.status == "needs-review" and result.message.startswith(OWN_FAULT)
