"""A Jupyter notebook as the script that its code cells make up.

In a notebook, a cell that fails does not stop the next one. So a scratch cell, which neither asks
anything nor makes anything that another cell uses, is kept from stopping the script.
"""

import ast
import json
import re
import textwrap

from grader._data.errors import UserError
from grader._grade.source.inspection import parse

# The cell magics whose body is still Python.
_PYTHON_CELL = re.compile(r"%%(time|timeit|capture|prun|python3?|(write)?file\s.*\.py)\b")
_MAGIC = re.compile(r"""\s*([%!?]|[\w, ]+=\s*[%!]|[\w.]+\?+\s*$|pip3? install\s)""")
_TIMED = re.compile(r"%(time|timeit|prun)\s+(-\w+\s*\d*\s+)*")  # these run the rest of their line
_MADE = re.compile(r"^([\w, ]+)=(?!=)", re.M)
_DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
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
    return "\n".join(_with_scratch_cells_apart(scripts))


def _with_scratch_cells_apart(cells: list[str]) -> list[str]:
    trees = [parse(cell) for cell in cells]
    whole = [tree for tree in trees if isinstance(tree, ast.Module)]
    definitions = [n for tree in whole for n in ast.walk(tree) if isinstance(n, _DEFINITIONS)]
    asking = {"input", "getpass", "stdin"}
    while more := {n.name for n in definitions if _read(n) & asking} - asking:
        asking |= more
    if not any(_read(tree) & asking for tree in whole):
        return cells
    scripts = []
    for cell, tree in zip(cells, trees, strict=True):
        used = set[str]().union(*(_read(other) for other in whole if other is not tree))
        words = set(re.findall(r"\w+", cell))
        made = {
            name for found in _MADE.findall(cell) for name in re.findall(r"\w+", "".join(found))
        }
        if words & (asking | {"def", "class", "import"}) or made & used:
            scripts.append(cell)
        elif isinstance(tree, ast.Module) and tree.body:
            body = textwrap.indent(cell, "    ")
            scripts.append(f"try:  # a cell of its own\n{body}except Exception:\n    pass\n")
        else:
            scripts.append(textwrap.indent(cell, "# "))
    return scripts


def _read(tree: ast.AST) -> set[str]:
    nodes = [n for n in ast.walk(tree) if isinstance(getattr(n, "ctx", None), ast.Load)]
    return {getattr(node, "id", None) or getattr(node, "attr", "") for node in nodes}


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
        timed = _TIMED.sub("", line, count=1)
        lines[index] = timed if timed != line else f"{indent}pass" if indent else ""
    return "\n".join(lines)
