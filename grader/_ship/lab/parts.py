"""Pyodide, the editor and the judge's libraries: pinned in pins.json, and checked by hash.

They are fetched through the user's own `npm` and `pip`, which know that user's mirrors and proxies.
Both only download here: nothing is installed, and no package's script is run.
"""

import hashlib
import io
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Callable
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import msgspec
from platformdirs import user_cache_path

from grader._data.errors import UserError
from grader._ship.zips import unzipped

# MarkupSafe has no wheel for Pyodide. Any other serves, since it does without its C part.
_WHEEL_TAGS = "--python-version 3.14 --platform pyemscripten_2026_0_wasm32 --platform win32"
_OR_A_FOLDER = "Or give --parts a copy of the folder that `grader lab` filled on another computer."


class Pin(msgspec.Struct, frozen=True):
    name: str
    version: str
    file: str
    sha256: str
    module: str = ""  # of the editor's packages: the file that is imported under their name

    @property
    def is_wheel(self) -> bool:
        return self.file.endswith(".whl")


class Part(NamedTuple):
    pin: Pin
    files: dict[str, bytes]


PINS = msgspec.json.decode(Path(__file__).with_name("pins.json").read_bytes(), type=list[Pin])


def cached_parts(say: Callable[[str], None]) -> Path:
    """The folder that holds them, after fetching those that it lacks."""
    cache = user_cache_path("guesslab", appauthor=False) / "lab"
    if wanted := [pin for pin in PINS if not _is_intact(cache, pin)]:
        say(f"Fetching Python and the editor for the page, once, into {cache}")
        cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cache) as temporary:
            _fetch(wanted, Path(temporary))
            _expect_intact(Path(temporary), wanted, "What was fetched", "Check your mirror.")
            for pin in wanted:
                Path(temporary, pin.file).replace(cache / pin.file)
    return cache


def read_parts(folder: Path) -> list[Part]:
    if not folder.is_dir():
        raise UserError(f"--parts must name a folder, and {folder} is none.")
    _expect_intact(folder, PINS, str(folder), "Without --parts, `grader lab` fetches them.")
    return [Part(pin, _unpacked(pin, (folder / pin.file).read_bytes())) for pin in PINS]


def _is_intact(folder: Path, pin: Pin) -> bool:
    path = folder / pin.file
    return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == pin.sha256


def _expect_intact(folder: Path, pins: list[Pin], place: str, advice: str) -> None:
    if missing := [pin.file for pin in pins if not (folder / pin.file).is_file()]:
        raise UserError(f"{place} lacks {', '.join(missing)}. {advice}")
    if changed := [pin.file for pin in pins if not _is_intact(folder, pin)]:
        raise UserError(f"{place} holds {', '.join(changed)} with the wrong hash. {advice}")


def _fetch(pins: list[Pin], folder: Path) -> None:
    if packages := [f"{pin.name}@{pin.version}" for pin in pins if not pin.is_wheel]:
        npm = shutil.which("npm")
        if npm is None:
            raise UserError(
                "The lab's parts are fetched with `npm`, which is not installed. Install Node.js,"
                f" which brings it, from https://nodejs.org. {_OR_A_FOLDER}"
            )
        _download("npm", [npm, "pack", "--ignore-scripts", "--loglevel=error", *packages], folder)
    if wheels := [f"{pin.name}=={pin.version}" for pin in pins if pin.is_wheel]:
        options = f"download --quiet --no-deps --only-binary :all: {_WHEEL_TAGS}".split()
        _download("pip", [*_pip(), *options, *wheels], folder)


def _pip() -> list[str]:
    """The environments of pipx and uv have none of their own."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if found := shutil.which("pip") or shutil.which("pip3"):
        return [found]
    raise UserError(
        "The lab's parts are fetched with `pip`, which is not installed. Install it with"
        f' `"{sys.executable}" -m ensurepip`. {_OR_A_FOLDER}'
    )


def _download(tool: str, command: list[str], folder: Path) -> None:
    done = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, errors="replace"
    )
    if done.returncode:
        said = "\n".join(done.stderr.strip().splitlines()[-8:])
        raise UserError(
            f"{tool} could not fetch the lab's parts:\n{said}\nCheck the network. {_OR_A_FOLDER}"
        )


def _unpacked(pin: Pin, data: bytes) -> dict[str, bytes]:
    if pin.is_wheel:
        return unzipped(data)
    with tarfile.open(fileobj=io.BytesIO(data)) as package:
        return {
            member.name.removeprefix("package/"): file.read()
            for member in package
            if (file := package.extractfile(member))
        }
