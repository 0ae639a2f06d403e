"""The lessons in JupyterLab."""

# Jupyter's own functions have no types.
# mypy: allow-untyped-calls

from jupyterlab.labapp import LabApp
from nbformat.sign import NotebookNotary

from .lessons import FOLDER, lessons, read


def open_lessons(options: list[str]) -> None:
    """Trust the lessons first, so that their stored step-throughs work before any cell is run."""
    notary = NotebookNotary()
    for path in lessons():
        notary.sign(read(path))
    first = f"/lab/tree/{lessons()[0].name}"
    LabApp.launch_instance(
        [f"--ServerApp.root_dir={FOLDER}", f"--LabApp.default_url={first}", *options]
    )
