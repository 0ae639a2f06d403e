import gzip
import json
import re
from base64 import b64decode
from io import BytesIO

import pytest

from grader._data.atomic import write_atomically
from tests.browser import chromium
from tests.lab.student import build_lab
from tests.packaging.conftest import course  # noqa: F401

# An assignment with a data file, and a rule that a course may set.
ECHO = {
    "starter/echo.py": "# Print the word.\n",
    "starter/echo.md": "# Echo\n\nPrint the word in `word.txt`.\n",
    "starter/word.txt": "twig",
    "assignment.py": """
from pathlib import Path
from grader import Assignment, check, expect

def build(times=1):
    @check("echo", points=5)
    def echo(program):
        game = program.play([])
        expect(game.screens[-1].count("twig") == times, f"Print it {times} times.", game)

    folder = Path(__file__).parent
    return Assignment(
        "echo", title="Echo", filename="echo.py", folder=folder, checks=[echo], files=["word.txt"]
    )
""",
}


@pytest.fixture(scope="session")
def lab(course, tmp_path_factory):  # noqa: F811
    """The three games and two of an instructor's own, under settings of every kind."""
    for name, text in ECHO.items():
        write_atomically(course.parent / "echo" / name, text)
    text = course.read_text(encoding="utf-8").replace('["sticks"]', '["sticks", "echo"]')
    text = re.sub(r"cpu_seconds = .*", "", text)  # one test has to wait for this limit
    settings = course.with_name("lab.toml")
    write_atomically(settings, f"{text}[assignments.echo.rules]\ntimes = 3\n")
    return build_lab(tmp_path_factory.mktemp("lab") / "lab.html", "--settings", settings)


@pytest.fixture(scope="session")
def carried(lab):
    """The files that the page unpacks."""
    page = lab.read_text(encoding="utf-8")
    archive = BytesIO(gzip.decompress(b64decode("".join(re.findall('<data value="([^"]*)', page)))))
    sizes = json.loads(re.search('<script id="sizes"[^>]*>([^<]*)', page)[1])
    return {name: archive.read(size) for name, size in sizes}


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser
