"""The files that lie beside the program during a game."""

import gc
import os

from .cleanup import empty
from .shielding import shield

shield(globals())

MOST_CHARS = 200_000  # that are read back from one file


class DataFiles:
    """Writing them takes longer than a game, so they stay until a game changes the folder."""

    def __init__(self, folder: str) -> None:
        self.folder = folder
        self.laid: dict[str, str | None] = {}

    def lay(self, files: dict[str, str | None]) -> None:
        if files == self.laid:
            return
        gc.collect()  # closes forgotten files, which Windows would not let go
        empty(self.folder)
        for name, text in files.items():
            if text is not None:
                with open(os.path.join(self.folder, name), "wb") as file:
                    file.write(text.encode("utf-8", "replace"))
        self.laid = files

    def read(self) -> dict[str, str]:
        gc.collect()  # as Python's exit would, this saves what was written and never closed
        found = {}
        for entry in sorted(os.scandir(self.folder), key=lambda entry: entry.name):
            if entry.is_file(follow_symlinks=False):
                try:
                    with open(entry.path, encoding="utf-8-sig", errors="replace") as file:
                        found[entry.name] = file.read(MOST_CHARS)
                except OSError:
                    continue
        return found
