"""A Jupyter notebook as the script that its code cells make up."""

import json
import re

from grader._data.errors import UserError
from grader._grade.source.inspection import parse

# The cell magics whose body is still Python.
_PYTHON_CELL = re.compile(r"%%(time|timeit|capture|prun|python3?|(write)?file\s.*\.py)\b")
_MAGIC = re.compile(r"""\s*([%!?]|[\w, ]+=\s*[%!]|[\w.]+\?+\s*$|pip3? install\s)""")
_MOST_MAGICS = 100  # in one cell: each costs another parse


def is_notebook(name: str, text: str) -> bool:
    return name.lower().endswith(".ipynb") or (
        text.lstrip().startswith("{") and '"nbformat"' in text and '"cells"' in text
    )


def script_of(name: str, text: str) -> str:
    # Plain JSON is enough here, and nbformat takes longer to import than a check takes to run.
    try:
        cells = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
        sources = ["".join(cell["source"]) for cell in cells]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise UserError(
            f"{name} is not a notebook that can be read. Open it in Jupyter and save it again."
        ) from None
    scripts = [script + "\n" for script in map(_without_magics, sources) if script.strip()]
    if not scripts:
        raise UserError(f"{name} has no Python in its code cells.")
    return "\n".join(scripts)


def _without_magics(cell: str) -> str:
    lines = re.split(r"\r\n?|\n", cell.strip("\r\n"))
    if lines[0].startswith("%%"):
        if not _PYTHON_CELL.match(lines[0]):
            return ""
        del lines[0]
    # Only a line that Python rejects is a magic: `% 2` may continue a sum, or lie in a string.
    for _ in range(_MOST_MAGICS):
        error = parse("\n".join(lines))
        if not isinstance(error, SyntaxError) or not 0 < (error.lineno or 0) <= len(lines):
            break
        index = (error.lineno or 0) - 1
        line = lines[index]
        if not _MAGIC.match(line):
            break
        indent = line[: len(line) - len(line.lstrip())]
        lines[index] = f"{indent}pass" if indent else ""
    return "\n".join(lines)
