"""What an output folder remembers of the commands that filled it, so that the next is short."""

import os
from contextlib import suppress
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from grader._classroom.output_folder import STATE, load_state, save_state
from grader._classroom.sheets.exports import read_export
from grader._data.atomic import write_atomically
from grader._data.errors import UserError

_FILE = "memory.json"


class Place(Struct, frozen=True):
    """Where a file is. It is found if the output folder moves alone, or both move together."""

    absolute: str
    from_out: str = ""

    @classmethod
    def of(cls, path: Path, out: Path) -> "Place":
        with suppress(ValueError):  # on another drive
            return cls(str(path.resolve()), os.path.relpath(path.resolve(), out.resolve()))
        return cls(str(path.resolve()))

    def find(self, out: Path) -> Path | None:
        paths = [out.resolve() / each for each in (self.from_out, self.absolute) if each]
        return next((path.resolve() for path in paths if path.exists()), None)


class Memory(Struct, kw_only=True):
    format: int = 1
    files: dict[str, Place] = {}  # by option: settings, roster, gradebook
    column: str | None = None
    assignments: list[str] = []  # only those that the instructor named
    graded: list[str] = []  # the assignments of the last run, which the gradebook is for

    def updated(self, given: "Memory", out: Path) -> "Memory":
        memory = replace(
            self,
            files=self.files | given.files,
            column=given.column or self.column,
            assignments=given.assignments or self.assignments,
        )
        if memory.column != given.column and (gradebook := given.file("gradebook", out)):
            try:  # a newer export has the remembered column too, but one from elsewhere need not
                read_export(gradebook, memory.column)
            except UserError:
                memory.column = None
        return memory

    def forget_gradebook(self) -> None:
        self.files.pop("gradebook", None)
        self.column = None

    def as_options(self) -> list[str]:
        return [
            *(f"--assignment {name}" for name in self.assignments),
            *(f"--{option} {Path(place.absolute).name}" for option, place in self.files.items()),
            *([f"--column {self.column}"] if self.column else []),
        ]

    def file(self, option: str, out: Path) -> Path | None:
        """The file itself, so that edits to it count, or else the copy from the last run."""
        if not (place := self.files.get(option)):
            return None
        if path := place.find(out):
            return path
        if (copy := _copy_of(option, place, out)).is_file():
            return copy
        raise UserError(
            f"{out} was graded with --{option} {place.absolute}, which is gone. "
            f"Give --{option} again."
        )


def load_memory(out: Path) -> Memory:
    return load_state(out, _FILE, Memory) or Memory()


def save_memory(memory: Memory, out: Path) -> None:
    # Settings name further files, so a copy of them would not do.
    for option in memory.files.keys() - {"settings"}:
        place = memory.files[option]
        if path := place.find(out):
            write_atomically(_copy_of(option, place, out), path.read_bytes())
    save_state(out, _FILE, memory)


def _copy_of(option: str, place: Place, out: Path) -> Path:
    return out / STATE / f"{option}{Path(place.absolute).suffix}"
