"""Showing what a student handed in: programs, pseudocode and flowcharts."""

import base64
import html
import re
import zipfile
import zlib
from pathlib import Path
from urllib.parse import quote

from markupsafe import Markup
from msgspec import Struct

from grader._classroom.records import HandedIn
from grader._data.errors import UserError
from grader._data.text import decode
from grader._grade.source.kinds import DOCUMENT, PDF, kind_of
from grader._grade.source.program_file import source_of

MAX_TEXT = 50_000  # characters shown of one document
MAX_EMBEDDED = 2_000_000  # bytes of one picture
EMBEDDING_BUDGET = 24_000_000  # bytes of all pictures: a class's photos would fill the memory

_PICTURES = {
    b"\x89PNG": "image/png",
    b"\xff\xd8\xff": "image/jpeg",
    b"GIF8": "image/gif",
    b"RIFF": "image/webp",
}
# A link opens the file, so none leads to a kind that runs scripts, as HTML and SVG do.
_SAFE_TO_OPEN = {".pdf", ".docx", ".odt", ".pptx", ".png", ".jpg", ".jpeg", ".gif", ".heic"}
_DOCUMENT_BODIES = ("word/document.xml", "content.xml")


class Attachment(Struct, kw_only=True):
    file: HandedIn
    link: str = ""
    picture: str = ""  # an address for an <img>, where an SVG's scripts do not run
    text: str = ""
    is_pdf: bool = False


def program_text(out: Path, file: HandedIn) -> str | None:
    """The text that was graded, so that line numbers agree; None if there is none."""
    try:
        return source_of(file.stored, (out / file.stored).read_bytes()) if file.stored else None
    except (OSError, UserError):
        return None


class Gallery:
    """Puts pictures inside the page while the budget lasts, and then points to their files."""

    def __init__(self, out: Path) -> None:
        self.out = out
        self.left = EMBEDDING_BUDGET

    def picture(self, stored: str, media_type: str) -> Markup:
        size = (self.out / stored).stat().st_size
        if size > min(MAX_EMBEDDED, self.left):
            return Markup(quote(stored, errors="replace"))
        self.left -= size
        content = base64.b64encode((self.out / stored).read_bytes()).decode("ascii")
        return Markup(f"data:{media_type};base64,{content}")

    def attachment(self, file: HandedIn) -> Attachment:
        shown = Attachment(file=file)
        if file.stored:
            try:
                self._fill(shown, file.stored)
            except OSError:
                return Attachment(file=file)
        return shown

    def _fill(self, shown: Attachment, stored: str) -> None:
        path = self.out / stored
        with path.open("rb") as stream:
            start = stream.read(4 * MAX_TEXT)
        suffix, kind = path.suffix.lower(), kind_of(start)
        if suffix in _SAFE_TO_OPEN:
            shown.link = quote(stored, errors="replace")
        media_types = [name for mark, name in _PICTURES.items() if start.startswith(mark)]
        if suffix == ".svg" or media_types:
            shown.picture = self.picture(stored, (*media_types, "image/svg+xml")[0])
        elif kind == PDF:
            shown.is_pdf = suffix == ".pdf"
        elif kind == DOCUMENT or suffix in (".docx", ".odt"):
            shown.text = _shortened(_document_text(path))
        elif kind is None:
            text = decode(start[: start.rfind(b"\n")] if len(start) == 4 * MAX_TEXT else start)[0]
            shown.text = "" if "\0" in text else _shortened(text)


def _shortened(text: str) -> str:
    return text if len(text) <= MAX_TEXT else f"{text[:MAX_TEXT]}\n[The rest is in the file.]"


def _document_text(path: Path) -> str:
    """The words of a Word or OpenDocument file, a paragraph to a line."""
    try:
        with zipfile.ZipFile(path) as document:
            body = next(name for name in _DOCUMENT_BODIES if name in document.namelist())
            if document.getinfo(body).compress_type > zipfile.ZIP_DEFLATED:
                return ""  # zipfile cannot limit what the other methods unpack
            with document.open(body) as stream:
                xml = stream.read(40 * MAX_TEXT).decode("utf-8", "replace")
    except (zipfile.BadZipFile, zlib.error, StopIteration, RuntimeError, EOFError, ValueError):
        return ""
    xml = re.sub(r"</w:p>|</text:[ph]>|<w:br/>|<text:line-break/>", "\n", xml)
    xml = re.sub(r"<w:tab/>|<text:tab/>", "\t", xml)
    return html.unescape(re.sub(r"<[^<>]*>", "", xml)).strip()
