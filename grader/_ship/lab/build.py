"""Writes the lab: one HTML file that holds all that it runs.

The editor comes first, so that it is usable at once. Python, the grader and the course follow as
one gzip, which only the page's threads unpack.
"""

import gzip
import re
import sys
from base64 import b64encode
from collections.abc import Callable, Sequence
from pathlib import Path

import msgspec
from jinja2 import Template
from markdown_it import MarkdownIt
from markupsafe import Markup

from grader._classroom.pages.markup import asset
from grader._data.errors import UserError
from grader._data.settings import Settings
from grader._data.text import decode
from grader._grade.assignment import Assignment
from grader._grade.catalog import ENTRY
from grader._grade.source.inspection import imported_modules
from grader._grade.source.limits import FILE_BYTES
from grader._grade.submission import without_running
from grader._ship.lab.bundle import bundle
from grader._ship.lab.bytecode import compile_for_page
from grader._ship.lab.feedback_pane import feedback_of
from grader._ship.lab.judge import COURSE_FOLDER
from grader._ship.lab.parts import Part, read_parts
from grader._ship.starter_files import student_files
from grader._ship.student_course import student_course
from grader._ship.wheel import package_files
from grader._ship.zips import Files, as_bytes, unzipped, zipped

MAX_BYTES = 16_000_000
# Under any other name, Hypothesis takes the libraries for the user's code, and parses them all.
LIBRARY_FOLDER = "/site-packages"
STANDARD_FOLDER = "/lib/python3.14"

_HERE = Path(__file__).parent
_PIECE = 2**15  # characters of the archive to an element, so that typing gets in between
_UNUSED = "hypothesis/extra/"  # for libraries that the page lacks
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
# Pyodide's event loop is not used, and importing asyncio for it is a third of the start. This takes
# its place, with the one import that Pyodide's snapshots count on.
_NO_EVENT_LOOP = b"""from pyodide_js._api import scheduleCallback
def _initialize_event_loop(): pass
"""
# Emscripten finds out that a function is JavaScript's by failing to store it, 280 times a start.
# Wording those errors takes Firefox 1.5 s. Such functions can be told by their `sig`.
_STORING = b"try{setWasmTableEntry(ret,func)}"
_STORING_AT_ONCE = b"try{setWasmTableEntry(ret,func.sig?convertJsFunctionToWasm(func,sig):func)}"
_UNFINISHED = (
    "The check could not be finished in this browser, so this says nothing about your score."
    " Look for a line that takes very long, such as a sum over a huge range."
)


def lab_page(
    assignments: Sequence[Assignment],
    settings: Settings,
    parts_folder: Path,
    say: Callable[[str], None],
) -> bytes:
    parts = read_parts(parts_folder)
    public, course = student_course(assignments, settings)
    files = _python_files(parts, course, say)
    archive = b64encode(gzip.compress(b"".join(files.values()), 6, mtime=0)).decode()
    own = {path.name: path.read_text(encoding="utf-8") for path in (_HERE / "page").glob("*.*")}
    modules = {pin.name: held[pin.module].decode() for pin, held in parts if pin.module}
    modules |= {f"./{name}": text for name, text in own.items()}
    texts = student_files(assignments, public)
    page: str = Template(own["lab.html"], autoescape=True).render(
        assignments=assignments,
        css=asset("page.css") + Markup(own["lab.css"]),
        script=Markup(bundle(modules, "./main.js")),
        thread=Markup(own["thread.js"]),
        course={
            "assignments": [_described(each, public, texts) for each in assignments],
            "limits": msgspec.to_builtins(public.limits),
            "largestFile": FILE_BYTES,
        },
        licences=_licences(parts),
        sizes=[(name, len(data)) for name, data in files.items()],
        archive=[archive[at : at + _PIECE] for at in range(0, len(archive), _PIECE)],
    )
    data = page.encode()
    if len(data) > MAX_BYTES:
        raise UserError(
            f"The lab would be {len(data) / 1e6:.1f} MB, and may be {MAX_BYTES / 1e6:.0f} at most."
            " Make the assignments' data smaller, or choose fewer with --assignment."
        )
    return data


def _python_files(parts: list[Part], course: Files, say: Callable[[str], None]) -> dict[str, bytes]:
    """Pyodide's by their names, and the others by their paths in the judge's file system."""
    [pyodide] = [part for part in parts if part.pin.name == "pyodide"]
    library = package_files()
    for part in parts:
        if part.pin.is_wheel:
            library |= {n: data for n, data in part.files.items() if not n.startswith(_UNUSED)}
    _expect_imports_in(library, course)
    standard = unzipped(pyodide.files["python_stdlib.zip"])
    standard["pyodide/webloop.py"] = _NO_EVENT_LOOP
    runtime = {name: pyodide.files[name] for name in _RUNTIME} | {"python_stdlib.zip": zipped({})}
    assert _STORING in runtime["pyodide.asm.mjs"]
    runtime["pyodide.asm.mjs"] = runtime["pyodide.asm.mjs"].replace(_STORING, _STORING_AT_ONCE)
    files = (
        {f"{STANDARD_FOLDER}/{name}": data for name, data in standard.items()}
        | {f"{LIBRARY_FOLDER}/{name}": library[name] for name in sorted(library)}
        | {f"{COURSE_FOLDER}/{name}": as_bytes(course[name]) for name in sorted(course)}
    )
    try:
        return runtime | _with_bytecode(files, compile_for_page(runtime, files))
    except OSError as error:
        say(f"The page will work, but take twice as long to start. {error}.")
        return runtime | files


def _with_bytecode(files: dict[str, bytes], compiled: dict[str, bytes]) -> dict[str, bytes]:
    """To save room, it replaces the libraries' source. Ours stays: the games are found by it."""
    kept = {}
    for path, data in files.items():
        if path not in compiled or path.startswith(COURSE_FOLDER):
            kept[path] = data
        elif path.startswith(f"{LIBRARY_FOLDER}/grader/"):
            folder, _, name = path.removesuffix(".py").rpartition("/")
            kept |= {path: data, f"{folder}/__pycache__/{name}.cpython-314.pyc": compiled[path]}
        else:
            kept[f"{path}c"] = compiled[path]
    return kept


def _expect_imports_in(library: Files, course: Files) -> None:
    carried = {name.split("/")[0] for name in library} | sys.stdlib_module_names
    for name in (name for name in course if name.endswith(f"/{ENTRY}")):
        if missing := imported_modules(decode(as_bytes(course[name]))[0]) - carried:
            raise UserError(
                f"The {ENTRY} of {name.split('/')[-2]} imports {', '.join(sorted(missing))}. In the"
                " lab it has only Python's standard library, grader and hypothesis."
            )


def _described(assignment: Assignment, public: Settings, texts: Files) -> dict[str, object]:
    unfinished = without_running(assignment, public, "needs-review", _UNFINISHED)
    return {
        "name": assignment.name,
        "title": assignment.title,
        "filename": assignment.filename,
        "starter": texts[assignment.filename],
        "handout": _handout_html(as_bytes(texts[assignment.handout.name]).decode()),
        "files": {name: texts[name] for name in assignment.files if name in texts},
        "hasHidden": public.of(assignment.name).has_hidden,
        "unfinished": msgspec.to_builtins(feedback_of(unfinished)),
    }


def _handout_html(markdown: str) -> str:
    html = MarkdownIt("js-default").render(markdown)  # with tables, and HTML as text
    return re.sub('<a href="(?!#)', '<a target="_blank" rel="noreferrer" href="', html)


def _licences(parts: list[Part]) -> dict[str, str]:
    texts = {}
    for pin, files in parts:
        found = [data for name, data in files.items() if re.search(r"(^|/)\w*LICENSE", name)]
        found = found or [(_HERE / f"{pin.name}-licence.txt").read_bytes()]
        texts[f"{pin.name} {pin.version}"] = b"\n\n".join(found).decode()
    return texts
