"""The output folder: making sure that it is ours, and keeping `submissions/` up to date."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

from grader._classroom.intake.unpack import unpack
from grader._classroom.plan import StudentPlan
from grader._data.atomic import write_atomically
from grader._data.errors import UserError

STATE = ".grader"
_MANIFEST = f"{STATE}/submissions.json"
_OUTPUTS = ("submissions", "feedback", "results.json", "grades.csv", "report.html")
_PARTIAL = re.compile(r"\.\d+\.partial")  # left by a run that was killed while it wrote


def is_output(folder: str | Path) -> bool:
    """Whether `grade` wrote it, although a copy may have lost the hidden folder."""
    return os.path.isfile(os.path.join(folder, _MANIFEST)) or all(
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
        raise UserError(f"{source} holds results. Give the download that they were made from.")
    if out.exists() and not out.is_dir():
        raise UserError(f"{out} is a file. {fix}")
    if not out.exists() or is_output(out):
        return
    names = {path.name for path in out.iterdir()}
    if foreign := sorted(names.intersection(_OUTPUTS)):
        raise UserError(f"{out} holds {foreign[0]}, which the grader did not write. {fix}")
    if real_out.is_relative_to(real_source) and names - {STATE, "marks.csv"}:
        raise UserError(f"{out} is among the submissions and holds files already. {fix}")


def store_submissions(plans: list[StudentPlan], out: Path) -> None:
    """Each file is listed before it is written, and only listed files are ever removed."""
    wanted = {place for plan in plans for place in (*plan.copies.values(), *plan.scripts)}
    _remove(out, _listed(out) - wanted)
    write_atomically(out / _MANIFEST, json.dumps({"format": 1, "files": sorted(wanted)}))
    (out / "submissions").mkdir(exist_ok=True)
    for plan in plans:
        for file, (_, data) in zip(plan.files, unpack(plan.submission.entries), strict=False):
            if file in plan.copies:
                _update(out / plan.copies[file], data)
        for place, script in plan.scripts.items():
            _update(out / place, script.encode("utf-8"))


def _listed(out: Path) -> set[str]:
    try:
        return set(json.loads((out / _MANIFEST).read_bytes())["files"])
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
