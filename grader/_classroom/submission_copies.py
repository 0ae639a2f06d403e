"""Keeping `submissions/` in the output folder up to date."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

from grader._classroom.intake.unpack import unpack
from grader._classroom.output_folder import MANIFEST
from grader._classroom.plan import StudentPlan
from grader._data.atomic import write_atomically

_PARTIAL = re.compile(r"\.\d+\.partial")  # left by a run that was killed while it wrote


def store_submissions(plans: list[StudentPlan], out: Path) -> None:
    """Each file is listed before it is written, and only listed files are ever removed."""
    wanted = {place for plan in plans for place in (*plan.copies.values(), *plan.scripts)}
    _remove(out, _listed(out) - wanted)
    write_atomically(out / MANIFEST, json.dumps({"format": 1, "files": sorted(wanted)}))
    (out / "submissions").mkdir(exist_ok=True)
    for plan in plans:
        for file, (_, data) in zip(plan.files, unpack(plan.submission.entries), strict=False):
            if file in plan.copies:
                _update(out / plan.copies[file], data)
        for place, script in plan.scripts.items():
            _update(out / place, script.encode("utf-8"))


def _listed(out: Path) -> set[str]:
    try:
        return set(json.loads((out / MANIFEST).read_bytes())["files"])
    except (OSError, ValueError, KeyError, TypeError):
        return set()


def _remove(out: Path, stale: set[str]) -> None:
    root = out / "submissions"
    for folder, _, names in os.walk(root):
        prefix = f"submissions/{os.path.basename(folder)}/"
        doomed = [name for name in names if prefix + name in stale or _PARTIAL.fullmatch(name)]
        for name in doomed:
            os.unlink(os.path.join(folder, name))
        if doomed:
            with suppress(OSError):  # it stays if anything is left in it
                os.rmdir(folder)


def _update(path: Path, data: bytes) -> None:
    with suppress(OSError):
        if path.read_bytes() == data:
            return
    write_atomically(path, data)
