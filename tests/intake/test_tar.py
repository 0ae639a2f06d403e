import gzip
import tarfile

import pytest

from grader._classroom.intake.entry import Entry
from grader._classroom.intake.unpack import unpack
from grader._grade.source import limits
from tests.intake.downloads import tarred


def opened(name, data):
    found = unpack([Entry(name, len(data), lambda: data)])
    return {entry.path.removeprefix(f"{name}/"): entry.problem or own for entry, own in found}


@pytest.mark.parametrize("compression", ["", "gz", "bz2", "xz"])
def test_a_tar_is_opened_with_the_care_that_a_zip_is(compression):
    files = {".": tarfile.DIRTYPE, "./zoë.py": "x", "../b.py": "y", "c.py": tarfile.SYMTYPE}
    found = opened("work", tarred(files, compression))
    assert found.pop("zoë.py") == b"x"
    assert "leads out" in found.pop("../b.py") and "link" in found.pop("c.py") and not found


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.7z", b"7z\xbc\xaf\x27\x1c", "a 7z archive"),
        ("a.zip", b"Rar!\x1a\x07\0", "a RAR archive"),
        ("a.tgz", tarred({"a.py": "x"})[:40], "damaged"),
        ("a.py.gz", gzip.compress(b"print(1)"), "no tar"),
        ("a.tgz", tarred({"a.py": "x" * 100_000}), "for one student"),
    ],
    ids=range(5),
)
def test_an_archive_that_is_not_opened_is_named(monkeypatch, name, data, cause):
    monkeypatch.setattr(limits, "STUDENT_BYTES", 50_000)
    assert cause in opened(name, data)[name]
