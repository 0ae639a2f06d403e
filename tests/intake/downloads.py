"""Building downloads as each LMS lays them out, mess and all. Every student is invented."""

import io
import json
import tarfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).parents[2]
PDF = b"%PDF-1.4\n1 0 obj\n<<>>\nendobj\n%%EOF\n"
PNG = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"


def solution(name):
    return (ROOT / "solution" / name).read_text(encoding="utf-8")


def starter(name):
    return (ROOT / "starter" / name).read_text(encoding="utf-8")


def zipped(files):
    """The bytes of a zip. A key is a path or a ZipInfo."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return buffer.getvalue()


def tarred(files, compression="gz"):
    """A value is a text, or a TarInfo's type."""
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}") as archive:
        for path, content in files.items():
            info, data = tarfile.TarInfo(path), b""
            if isinstance(content, str):
                data = content.encode()
            else:
                info.type = content
            info.size = len(data)
            archive.addfile(info, io.BytesIO(data))
    return buffer.getvalue()


DOCX = zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": "<document/>"})


def write_zip(path, files):
    path.write_bytes(zipped(files))
    return path


def write_folder(folder, files):
    for name, content in files.items():
        path = folder / name
        if name.endswith("/"):
            path.mkdir(parents=True, exist_ok=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def notebook(*sources):
    cells = [{"cell_type": "code", "source": source.splitlines(True)} for source in sources]
    return json.dumps(
        {"cells": [{"cell_type": "markdown", "source": "# Hi"}, *cells], "nbformat": 4}
    )


def receipt(name, username, files, comment="There are no student comments for this assignment."):
    """`files` maps each true name to the name in the zip."""
    listing = "".join(f"\tOriginal filename: {a}\n\tFilename: {b}\n\n" for a, b in files.items())
    return (
        f"Name: {name} ({username})\nAssignment: Week_3\nDate Submitted: Wednesday\n"
        "Current Grade: Needs Grading\n\nSubmission Field:\nThere is no text.\n\n"
        f"Comments:\n{comment}\n\nFiles:\n{listing}"
    )


def download(lms, students):
    """The files of a download, from a list of (name, {file name: content})."""
    files = {}
    metadata = "---\n"
    for number, (name, own) in enumerate(students, 5120):
        squashed = "".join(reversed(name.lower().split()))
        attempt = f"Week_3_user{number}_attempt_2026-03-04-21-15-09"
        for upload, (file, content) in enumerate(own.items(), number * 100):
            path = {
                "canvas": f"{squashed}_{number}_{upload}_{file}",
                "moodle": f"{name}_{number}_assignsubmission_file/{file}",
                "blackboard": f"{attempt}_{file}",
                "brightspace": f"{number}-90877 - {name} - Mar 4, 2026 915 PM/{file}",
                "gradescope": f"export/submission_{number}/{file}",
            }[lms]
            files[path] = content
        if lms == "blackboard":
            stored = {file: f"{attempt}_{file}" for file in own}
            files[f"{attempt}.txt"] = receipt(name, f"user{number}", stored)
        metadata += f"submission_{number}:\n  :submitters:\n  - :name: {name}\n    :sid: {number}\n"
    if lms == "gradescope":
        files["export/submission_metadata.yml"] = metadata
    return files
