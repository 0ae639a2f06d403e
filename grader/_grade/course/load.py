"""Getting a course's settings, from its file if it has one."""

from pathlib import Path

from grader._data.settings import Settings


def load_settings(path: Path | None, *, trusted: bool = True) -> Settings:
    """The settings in a TOML file, or the defaults. A mistake in it raises UserError."""
    if path is None:
        return Settings()
    from grader._grade.course.settings_file import (
        read_settings,  # most runs have no file, and start faster
    )

    return read_settings(path, trusted)
