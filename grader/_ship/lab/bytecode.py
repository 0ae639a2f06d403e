"""Compiles the modules that the page imports, which would otherwise be most of its start.

Bytecode belongs to one version of Python, so the page's own Python makes it: `compile_for_page`
has Node.js run bytecode.mjs, which starts Pyodide and calls `imported_bytecode` in it.
"""

import marshal
import shutil
import subprocess
import sys
from collections.abc import Mapping
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from grader._ship.lab.judge import prepare

_UNCHECKED = (1).to_bytes(12, "little")  # never compared with its source: see PEP 552


def compile_for_page(runtime: Mapping[str, bytes], files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The .pyc of each, by the path of its source. Raises OSError if Node.js cannot make them."""
    node = shutil.which("node")
    if node is None:
        raise OSError("Node.js is not installed")
    with TemporaryDirectory() as folder:
        for name, data in runtime.items():
            Path(folder, name).write_bytes(data)
        script = shutil.copy(Path(__file__).with_name("bytecode.mjs"), folder)
        given = msgspec.json.encode(files)
        done = subprocess.run([node, script], cwd=folder, input=given, capture_output=True)
        if done.returncode:
            said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise OSError(f"Node.js failed: {said}")
        made = Path(folder, "bytecode.json").read_bytes()
    return msgspec.json.decode(made, type=dict[str, bytes])


def imported_bytecode() -> str:
    prepare()
    import_module("grader._run._worker.in_browser")
    made = {}
    for module in [*sys.modules.values()]:
        if isinstance(loader := getattr(module, "__loader__", None), SourceFileLoader):
            code = loader.get_code(loader.name)
            made[loader.path] = MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code)
    return msgspec.json.encode(made).decode()
