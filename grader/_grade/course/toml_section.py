"""Taking values out of a TOML table, with errors that name the key and the fix."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from grader._data.errors import UserError


@dataclass(frozen=True)
class Section:
    file: Path
    values: dict[str, Any]
    prefix: str = ""  # the dotted name of this table

    def mistake(self, key: str, problem: str) -> UserError:
        return UserError(f"{self.file}: `{self.prefix}{key}` {problem}")

    def wrong(self, key: str, wanted: str) -> UserError:
        value = self.values[key]
        shown = str(value).lower() if isinstance(value, bool) else repr(value)
        return self.mistake(key, f"is {shown[:80]}, but must be {wanted}.")

    def allow(self, known: Collection[str], what: str) -> None:
        for key in self.values:
            if key not in known:
                raise self.mistake(key, f"is not {what}. {suggest(key, known)}")

    def table(self, key: str) -> "Section":
        values = self.values.get(key, {})
        if not isinstance(values, dict):
            raise self.wrong(key, f"a table, under a line [{self.prefix}{key}]")
        return Section(self.file, values, f"{self.prefix}{key}.")

    def strings(self, key: str) -> list[str]:
        value = self.values.get(key, [])
        values = [value] if isinstance(value, str) else value
        if not isinstance(values, list) or not all(isinstance(each, str) for each in values):
            raise self.wrong(key, 'a list of texts in quotes, as in ["one", "two"]')
        return values

    def paths(self, key: str) -> list[Path]:
        """Paths from the settings file's folder, with either kind of slash."""
        paths = [self.file.parent / text.replace("\\", "/") for text in self.strings(key)]
        for path in paths:
            try:
                path.stat()
            except (OSError, ValueError):
                raise self.mistake(
                    key,
                    f"names {str(path)!r}, which is not there. "
                    "Write paths from the settings file's folder, with forward slashes.",
                ) from None
        return paths

    def flag(self, key: str) -> bool:
        value = self.values.get(key, False)
        if not isinstance(value, bool):
            raise self.wrong(key, "true or false, without quotes")
        return value

    def number(self, key: str, least: float, most: float, *, whole: bool = False) -> int | float:
        value = self.values[key]
        if (
            isinstance(value, bool)
            or not isinstance(value, int | float)
            or not least <= value <= most
            or (whole and value != math.floor(value))
        ):
            kind = "a whole number" if whole else "a number"
            raise self.wrong(key, f"{kind} from {least:,} to {most:,}, without quotes")
        return int(value) if value == int(value) else value


def suggest(word: str, known: Collection[str]) -> str:
    lowered = {each.lower(): each for each in known}
    close = get_close_matches(word.lower(), lowered, n=1)
    guess = f"Did you mean `{lowered[close[0]]}`? " if close else ""
    return f"{guess}The choices are: {', '.join(known)}."
