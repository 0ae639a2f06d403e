"""Zips whose bytes depend on nothing but their files."""

import io
import stat
import zipfile
from collections.abc import Mapping
from pathlib import Path

Files = Mapping[str, str | bytes]  # by path, with forward slashes

_EARLIEST = (1980, 1, 1, 0, 0, 0)
_UNIX = 3


def as_bytes(content: str | bytes) -> bytes:
    return content.encode("utf-8") if isinstance(content, str) else content


def template(name: str) -> str:
    """With plain line ends, which Bash needs, however git checked the file out."""
    return (Path(__file__).parent / "templates" / name).read_text(encoding="utf-8")


def files_in(folder: Path) -> dict[str, bytes]:
    """Every file beneath `folder`, but for what Python, editors and systems leave behind."""
    found = {path.relative_to(folder): path for path in folder.rglob("*") if path.is_file()}
    return {
        name.as_posix(): path.read_bytes()
        for name, path in found.items()
        if not any(part.startswith((".", "#", "__pycache__")) for part in name.parts)
        and not name.name.endswith(("~", ".pyc", ".bak", ".orig", ".rej", "Thumbs.db"))
    }


def zipped(files: Files) -> bytes:
    """A file that starts with `#!` is executable."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(files):
            data = as_bytes(files[name])
            info = zipfile.ZipInfo(name, _EARLIEST)
            info.create_system = _UNIX
            info.external_attr = (stat.S_IFREG | (0o755 if data[:2] == b"#!" else 0o644)) << 16
            archive.writestr(info, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def unzipped(data: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
