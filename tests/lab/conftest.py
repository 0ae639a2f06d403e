import gzip
import json
import re
from base64 import b64decode
from io import BytesIO

import pytest

from tests.browser import chromium
from tests.lab.student import build_lab
from tests.packaging.conftest import course  # noqa: F401


@pytest.fixture(scope="session")
def lab(course, tmp_path_factory):  # noqa: F811
    """The three games and an instructor's own, under settings of every kind."""
    settings = course.with_name("lab.toml")
    # With the usual time limit, which one test has to wait for.
    text = re.sub(r"cpu_seconds = .*", "", course.read_text(encoding="utf-8"))
    settings.write_text(text, encoding="utf-8")
    return build_lab(tmp_path_factory.mktemp("lab") / "lab.html", "--settings", settings)


@pytest.fixture(scope="session")
def carried(lab):
    """The files that the page unpacks."""
    scripts = dict(re.findall(r'<script id="(\w+)"[^>]*>([^<]*)', lab.read_text(encoding="utf-8")))
    archive = BytesIO(gzip.decompress(b64decode(scripts["archive"])))
    return {name: archive.read(size) for name, size in json.loads(scripts["sizes"])}


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser
