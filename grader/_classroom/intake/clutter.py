"""What systems and editors leave among a student's files."""

from grader._classroom.intake.entry import Entry

_FOLDERS = {"__MACOSX", "__pycache__", "node_modules", "site-packages"}
_FILES = {"thumbs.db", "desktop.ini", "pyvenv.cfg"}
# Only an environment's own parts are clutter: beginners often save their program beside them.
_ENVIRONMENTS = {"venv", ".venv", "env", ".env"}
_ENVIRONMENT_PARTS = {"bin", "etc", "include", "lib", "lib64", "scripts", "share"}


def as_clutter(path: str) -> Entry | None:
    """The one entry that stands for `path`, or for its whole folder, if that is clutter."""
    *folders, name = path.split("/")
    parent = ""
    for depth, folder in enumerate(folders, 1):
        if (
            folder in _FOLDERS
            or (folder.startswith(".") and folder not in _ENVIRONMENTS and folder != "..")
            or (parent in _ENVIRONMENTS and folder.lower() in _ENVIRONMENT_PARTS)
        ):
            return Entry("/".join(folders[:depth]) + "/").ignored("A folder that a tool made.")
        parent = folder
    if name.startswith((".", "~$")) or name.lower() in _FILES:
        return Entry(path).ignored("A file that a tool made.")
    return None
