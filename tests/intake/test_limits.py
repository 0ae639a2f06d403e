import os
import stat
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader._classroom.intake.contents import open_source
from grader._classroom.intake.entry import LINK, Entry
from grader._classroom.intake.unpack import unpack
from grader._data.errors import UserError
from grader._grade.source import limits
from tests.intake.downloads import DOCX, write_folder, write_zip, zipped


def fates(source):
    with open_source(source, lambda path: False) as entries:
        return {entry.path: entry.problem or data for entry, data in unpack(entries)}


def fates_in(data):
    zip_file = Entry("a.zip", len(data), lambda: data)
    return {entry.path: entry.problem or data for entry, data in unpack([zip_file])}


def test_zips_are_opened_three_deep():
    data = zipped({"4.py": "4"})
    for depth in (3, 2, 1):
        data = zipped({f"{depth}.py": str(depth), "b.zip": data})
    found = fates_in(data)
    assert found["a.zip/b.zip/b.zip/3.py"] == b"3"
    assert found["a.zip/b.zip/b.zip/b.zip"] == "Archives are opened only 3 deep."


def test_a_document_is_not_opened_as_a_zip():
    assert fates_in(zipped({"a.docx": DOCX, "b.py": DOCX})) == {
        "a.zip/a.docx": DOCX,
        "a.zip/b.py": DOCX,
    }


@pytest.mark.parametrize("path", ["../a.py", "/a.py", "C:\\a.py", "x/../../a.py", "..\\a.py"])
def test_a_path_that_leaves_the_zip_is_refused(path):
    found = fates_in(zipped({path: "bad", "./ok//b.py": "good"}))
    assert found.pop("a.zip/ok/b.py") == b"good"
    assert list(found.values()) == ["Its path leads out of the archive."]


def test_a_link_in_a_zip_is_not_followed():
    link = zipfile.ZipInfo("a.py")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert fates_in(zipped({link: "../b.py"})) == {"a.zip/a.py": LINK}


@pytest.mark.skipif(os.name == "nt", reason="needs links and pipes")
def test_links_and_pipes_in_a_folder_are_not_followed(tmp_path):
    write_folder(tmp_path, {"private/key.py": "", "class/ada/": ""})
    (tmp_path / "class/ada/a.py").symlink_to(tmp_path / "private/key.py")
    (tmp_path / "class/ada/b").symlink_to(tmp_path / "private")
    os.mkfifo(tmp_path / "class/ada/c.py")
    assert fates(tmp_path / "class") == dict.fromkeys(["ada/a.py", "ada/b", "ada/c.py"], LINK)


def test_clutter_is_listed_by_the_folder_and_a_program_beside_it_is_kept():
    names = ["venv/Lib/a.py", "venv/Lib/b.py", "venv/game.py", ".git/x/y", "._game.py"]
    found = fates_in(zipped(dict.fromkeys(names, "x")))
    assert found.pop("a.zip/venv/game.py") == b"x"
    assert sorted(found) == ["a.zip/._game.py", "a.zip/.git/", "a.zip/venv/Lib/"]


def test_names_from_macos_and_old_windows():
    data = zipped({"Zoexx.py": "mac", "ZoY.txt": "dos"})
    data = data.replace(b"Zoexx", "Zoe\u0308".encode()).replace(b"ZoY", "Zoë".encode("cp437"))
    assert fates_in(data) == {"a.zip/Zoë.py": b"mac", "a.zip/Zoë.txt": b"dos"}


def test_sizes_are_refused_without_reading():
    def never():
        raise AssertionError

    entries = [Entry(f"{number}.png", limits.FILE_BYTES, bytes) for number in range(5)]
    entries += [Entry("6.png", 1, never), Entry("huge.py", limits.FILE_BYTES + 1, never)]
    assert {entry.path: entry.problem for entry, _ in unpack(entries) if entry.problem} == {
        "huge.py": "It is larger than 50 MB.",
        "6.png": "It is past 250 MB for one student.",
    }


def test_too_many_files_cost_the_least_likely_ones():
    entries = [Entry(f"{number}.txt") for number in range(1500)] + [Entry("z/z/game.py")]
    found = [entry for entry, _ in unpack(entries)]
    assert found[0].path == "z/z/game.py"
    assert len(found) == 1001
    assert found[-1].problem == "It and 500 more are past 1,000 files."


def test_folders_are_followed_only_so_deep(tmp_path):
    files = {"a/" * 31 + "b.py": ""}
    assert list(fates(write_folder(tmp_path, files)).values()) == [limits.TOO_DEEP]
    assert list(fates_in(zipped(files)).values()) == [limits.TOO_DEEP]


def test_a_zip_that_understates_a_size_is_damaged():
    data = zipped({"a.py": "x" * 100_000})
    data = data.replace((100_000).to_bytes(4, "little"), (10).to_bytes(4, "little"))
    assert fates_in(data) == {"a.zip/a.py": "It is damaged inside the zip."}


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.tuples(st.integers(0, 400), st.integers(0, 255)), min_size=1, max_size=4))
def test_a_damaged_zip_gives_reasons_and_never_wrong_content(changes):
    data = bytearray(zipped({"é/a.py": "print(1)\n" * 9, "b.py": "print(1)\n" * 9}))
    for place, byte in changes:
        data[place % len(data)] = byte
    found = fates_in(bytes(data))
    assert found
    for path, fate in found.items():
        assert isinstance(fate, str) or fate == b"print(1)\n" * 9 or path == "a.zip"


def test_a_source_that_cannot_be_used_is_named(tmp_path, monkeypatch):
    write_folder(tmp_path, {"cut.zip": zipped({"a.py": ""})[:40], "a.py": ""})
    write_zip(tmp_path / "big.zip", {"a.py": "", "b.py": ""})
    monkeypatch.setattr(limits, "CLASS_FILES", 1)
    causes = {"cut.zip": "damaged", "a.py": "grader check", "x": "no folder", "big.zip": "in parts"}
    for name, cause in causes.items():
        with pytest.raises(UserError, match=cause):
            fates(tmp_path / name)
