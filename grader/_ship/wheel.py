"""The running grader as a wheel, written without a network or a build tool."""

import base64
import csv
import hashlib
import io
import re
from importlib import metadata
from pathlib import Path

from grader._data.errors import UserError
from grader._data.settings import Settings
from grader._data.version import __version__
from grader._grade.catalog import available
from grader._grade.versions import versions
from grader._ship.zips import files_in, zipped

WHEEL_NAME = f"guesslab-{__version__}-py3-none-any.whl"

_PACKAGE = Path(__file__).parent.parent
_STARTERS = "grader/_games/starter/"
_INFO = f"guesslab-{__version__}.dist-info/"
_TAGS = "Wheel-Version: 1.0\nGenerator: guesslab\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def wheel() -> bytes:
    files = package_files() | _information()
    return zipped(files | {f"{_INFO}RECORD": _record(files)})


def same_cases() -> str:
    """A requirement for this Hypothesis, which draws the cases, or the nearest that installs."""
    return f"hypothesis<={versions()['hypothesis']}"


def package_files() -> dict[str, bytes]:
    found = {f"grader/{name}": data for name, data in files_in(_PACKAGE).items()}
    files = {name: data for name, data in found.items() if not name.startswith(_STARTERS)}
    # By name, since an instructor may keep a solved copy beside a starter.
    for assignment in available(Settings()).values():
        for path in (assignment.starter, assignment.handout):
            files[_STARTERS + path.name] = path.read_bytes()
    return files


def _information() -> dict[str, bytes]:
    try:
        installed = metadata.distribution("guesslab")
    except metadata.PackageNotFoundError:
        raise UserError(
            "guesslab is running without being installed, so its wheel cannot be written."
            " In its checkout, run `python -m pip install .` first."
        ) from None
    # Without the long description, which is the instructors' README.
    header = (installed.read_text("METADATA") or "").partition("\n\n")[0].rstrip("\n")
    texts = {
        # An editable install keeps the version that it was installed at.
        "METADATA": re.sub(r"(?m)^Version: .*", f"Version: {__version__}", header) + "\n",
        "WHEEL": _TAGS,
    }
    licences = [f"licenses/{name}" for name in installed.metadata.get_all("License-File") or []]
    texts |= {name: installed.read_text(name) or "" for name in ("entry_points.txt", *licences)}
    return {_INFO + name: text.encode("utf-8") for name, text in texts.items()}


def _record(files: dict[str, bytes]) -> bytes:
    text = io.StringIO()
    rows = csv.writer(text, lineterminator="\n")
    for name, data in sorted(files.items()):
        digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=")
        rows.writerow([name, f"sha256={digest.decode('ascii')}", len(data)])
    rows.writerow([f"{_INFO}RECORD", "", ""])
    return text.getvalue().encode("utf-8")
