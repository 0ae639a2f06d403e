"""The lessons in JupyterLab, set up for a projector."""

# Jupyter's own functions have no types.
# mypy: allow-untyped-calls

import json
import os
import shutil
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any

import nbformat
from jupyterlab.labapp import LabApp
from jupyterlab_server.workspaces_handler import WorkspacesManager
from nbformat.sign import NotebookNotary

from grader._data.atomic import write_atomically
from grader._data.errors import UserError

from .folding import folded
from .lessons import CLASSES, FOLDER, copy_programs, lessons, python_path, read

_SETTINGS = {
    "apputils-extension/themes": {
        "overrides": {
            "content-font-size1": "19px",
            "code-font-size": "16px",
            "ui-font-size1": "16px",
        }
    },
    "apputils-extension/notification": {"fetchNews": "false"},
}
_NO_SIDEBAR = {"layout-restorer:data": {"left": {"collapsed": True}}}


def open_lessons(number: str, options: list[str], *, late: bool, originals: bool) -> None:
    """`late` adds the lesson for after the deadline. Without `originals`, a new copy is opened."""
    paths = lessons(late=late)
    chosen = {path.name.partition("-")[0]: path for path in paths}
    if number not in chosen:
        raise UserError(
            f"Choose a lesson from {', '.join(chosen)}. Only --after-the-deadline opens 2b."
        )
    folder = FOLDER if originals else _fresh_copy(paths)
    notary = NotebookNotary()  # once trusted, the stored step-throughs work before any cell is run
    for path in paths:
        notary.sign(read(path))
    os.environ["PYTHONPATH"] = python_path()
    with TemporaryDirectory() as own:
        _set_up_for_a_projector(Path(own))
        LabApp.launch_instance(
            [
                f"--ServerApp.root_dir={folder}",
                f"--LabApp.default_url=/doc/tree/{chosen[number].name}",
                f"--LabApp.user_settings_dir={own}",
                f"--LabApp.workspaces_dir={own}",
                f"--ContentsManager.pre_save_hook={__name__}.fold_before_saving",
                *options,
            ]
        )


def _fresh_copy(paths: list[Path]) -> Path:
    CLASSES.mkdir(parents=True, exist_ok=True)
    folder = Path(mkdtemp(prefix=f"{datetime.now():%Y-%m-%d-%H%M}-", dir=CLASSES))
    for path in paths:
        shutil.copy(path, folder)
    copy_programs(folder)
    print(f"This class has its own copy of the lessons, in {folder}", flush=True)
    return folder


def _set_up_for_a_projector(folder: Path) -> None:
    for name, settings in _SETTINGS.items():
        write_atomically(folder / f"@jupyterlab/{name}.jupyterlab-settings", json.dumps(settings))
    workspace = {"data": _NO_SIDEBAR, "metadata": {"id": "default"}}
    WorkspacesManager(str(folder)).save("default", json.dumps(workspace))


def fold_before_saving(model: dict[str, Any], **_: object) -> None:
    """So that a lesson which was taught and saved opens again with its results out of sight."""
    if model["type"] == "notebook":
        model["content"] = folded(nbformat.from_dict(model["content"]))
