"""Showing what a student handed in: programs, pseudocode and flowcharts."""

import base64
import hashlib
import re
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from markupsafe import Markup
from msgspec import Struct

from grader._classroom.pages.charts import FOLDER as CHARTS
from grader._classroom.pages.documents import read_document
from grader._classroom.records import HandedIn
from grader._data.atomic import write_atomically
from grader._data.errors import UserError
from grader._data.text import decode
from grader._grade.source.kinds import DOCUMENT, PDF, kind_of
from grader._grade.source.program_file import source_of

MAX_TEXT = 50_000  # characters shown of one document
MAX_EMBEDDED = 2_000_000  # bytes of one picture
EMBEDDING_BUDGET = 24_000_000  # bytes of all pictures: a class's photos would fill the memory
SVG = "image/svg+xml"

_PICTURES = {
    rb"\x89PNG": "image/png",
    rb"\xff\xd8\xff": "image/jpeg",
    rb"GIF8": "image/gif",
    rb"RIFF....WEBP": "image/webp",
    rb"BM....\0\0\0\0": "image/bmp",
}
# A link opens the file, so none leads to a kind that runs scripts, as HTML and SVG do.
_SAFE_TO_OPEN = re.compile(r"\.(pdf|docx?|od[tgp]|pptx|vsdx|rtf|pages|png|jpe?g|gif|heic|tiff?)")
_PDF_PAGE = re.compile(rb"/Type\s*/Page\b")
_MOST_PDF_PAGES = 10


class Part(Struct):
    text: str = ""
    picture: str = ""  # an address for an <img>, where an SVG's scripts do not run


class Attachment(Struct, kw_only=True):
    file: HandedIn
    link: str = ""
    content: str = ""  # the file in base64, for a page that travels without its folder
    parts: list[Part] = []
    is_partial: bool = False  # it holds drawings that only its own program can show
    pdf_pages: int = 0  # how tall its frame should be, so that it scrolls with the rest

    @property
    def is_picture(self) -> bool:
        return len(self.parts) == 1 and bool(self.parts[0].picture)


def program_text(out: Path, file: HandedIn) -> str | None:
    """The text that was graded, so that line numbers agree; None if there is none."""
    try:
        return source_of(file.stored, (out / file.stored).read_bytes()) if file.stored else None
    except (OSError, UserError):
        return None


def stored_name(file: HandedIn) -> str:
    return PurePosixPath(file.stored or file.path).name


class Gallery:
    """Puts pictures inside the page while the budget lasts, and then points to their files.

    A `portable` page holds every file, whatever its size.
    """

    def __init__(self, out: Path, *, portable: bool = False) -> None:
        self.out, self.portable = out, portable
        self.left = EMBEDDING_BUDGET

    def picture(self, content: bytes, media_type: str, stored: str | None) -> Markup:
        if self.portable or len(content) <= min(MAX_EMBEDDED, self.left):
            self.left -= len(content)
            return Markup(f"data:{media_type};base64,{base64.b64encode(content).decode()}")
        if stored is None:  # it lies inside a document
            stored = f"{CHARTS}/{hashlib.sha256(content).hexdigest()[:12]}.{media_type[6:]}"
            if not (self.out / stored).is_file():
                write_atomically(self.out / stored, content)
        return Markup(quote(stored, errors="replace"))

    def attachment(self, file: HandedIn) -> Attachment:
        try:
            return self._attachment(file, file.stored) if file.stored else Attachment(file=file)
        except OSError:
            return Attachment(file=file)

    def _attachment(self, file: HandedIn, stored: str) -> Attachment:
        shown, path = Attachment(file=file), self.out / stored
        content = path.read_bytes()
        suffix, kind = path.suffix.lower(), kind_of(content)
        if media_type := SVG if suffix == ".svg" else _media_type(content):
            shown.parts = [Part(picture=self.picture(content, media_type, stored))]
        elif kind == PDF and (suffix == ".pdf" or self.portable):
            shown.pdf_pages = min(_MOST_PDF_PAGES, len(_PDF_PAGE.findall(content))) or 1
        elif kind == DOCUMENT or suffix in (".docx", ".odt"):
            parts = [self._part(piece) for piece in read_document(path)]
            shown.parts, shown.is_partial = list(filter(None, parts)), None in parts
        elif kind is None:
            start = content[: 4 * MAX_TEXT]
            text = decode(start if start == content else start[: start.rfind(b"\n")])[0]
            shown.parts = [Part(_shortened(text))] if text and "\0" not in text else []
        if _SAFE_TO_OPEN.fullmatch(suffix) and not self.portable:
            shown.link = quote(stored, errors="replace")
        elif self.portable and (shown.is_partial or not shown.parts):
            shown.content = base64.b64encode(content).decode()
        return shown

    def _part(self, piece: str | bytes | None) -> Part | None:
        if isinstance(piece, str):
            return Part(_shortened(piece))
        media_type = piece and _media_type(piece)
        return Part(picture=self.picture(piece, media_type, None)) if piece and media_type else None


def _media_type(content: bytes) -> str | None:
    return next((name for start, name in _PICTURES.items() if re.match(start, content, re.S)), None)


def _shortened(text: str) -> str:
    return text if len(text) <= MAX_TEXT else f"{text[:MAX_TEXT]}\n[The rest is in the file.]"
