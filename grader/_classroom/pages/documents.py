"""What a Word or OpenDocument file shows: its text with its indentation, and its pictures.

Pseudocode is indented with spaces, tabs, the ruler, a style or a list's level, and all of them
become spaces here. The libraries that turn these files into HTML drop the last three.
"""

import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

_MOST_XML = 4_000_000  # bytes
_MOST_PICTURE = 20_000_000
_MOST_PICTURES = 20
_SPACES_IN = {"in": 8, "cm": 8 / 2.54, "mm": 8 / 25.4, "pt": 8 / 72, "": 8 / 1440}  # or in twips
_LIST_LEVEL = 4  # spaces, in an OpenDocument list
_CHARACTERS = {"tab": "\t", "br": "\n", "cr": "\n", "line-break": "\n", "noBreakHyphen": "-"}
_SHAPES = {"wsp", "relIds", "custom-shape", "connector", "rect", "oval", "line"}
# Formatting, deleted text, and second copies for old versions of Word.
_NOT_SHOWN = {"pPr", "del", "moveFrom", "instrText", "Fallback", "tracked-changes", "posOffset"}
_DAMAGED = (
    zipfile.BadZipFile,
    zlib.error,
    ParseError,
    KeyError,
    RuntimeError,
    EOFError,
    ValueError,
)

Piece = str | bytes | None  # text, a picture, or something that only the file itself shows


def read_document(path: Path) -> list[Piece]:
    """In the order of the document. Nothing, for a damaged file."""
    try:
        with zipfile.ZipFile(path) as archive:
            pieces = list(_Document(archive).pieces())
    except _DAMAGED:
        return []
    joined: list[Piece] = []
    for is_text, run in groupby(pieces, key=lambda piece: isinstance(piece, str)):
        if not is_text:
            joined += run
        elif (text := "".join(map(str, run)).rstrip().lstrip("\n")).strip():
            joined.append(text)
    return joined


def _name(name: str) -> str:
    return name.rpartition("}")[2]


def _properties(element: Element | None) -> dict[str, str]:
    """The attributes of all within `element`, by names such as `ind left`."""
    return {
        f"{_name(each.tag)} {_name(key)}": value
        for each in (() if element is None else element.iter())
        for key, value in each.attrib.items()
    }


def _own(element: Element, *names: str) -> str:
    return next((value for key, value in element.attrib.items() if _name(key) in names), "")


def _spaces(properties: dict[str, str], *names: str) -> float:
    length = next((properties[name] for name in names if name in properties), "")
    found = re.fullmatch(r"(-?\d+\.?\d*)(in|cm|mm|pt|)", length)
    return float(found[1]) * _SPACES_IN[found[2]] if found else 0


class _Document:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self.archive = archive
        self.pictures_left = _MOST_PICTURES
        self.is_word = "word/document.xml" in archive.namelist()
        self.root = self._xml("word/document.xml" if self.is_word else "content.xml")
        links = self._xml("word/_rels/document.xml.rels")
        self.links = {link.get("Id"): f"/word/{link.get('Target')}" for link in links}

    # These two are read only if a paragraph needs them, since they are most of a short document.
    @cached_property
    def styles(self) -> dict[str, Element]:
        sheets = (self._xml("word/styles.xml"), self._xml("styles.xml"), self.root)
        found = (style for sheet in sheets for style in sheet.iterfind(".//{*}style"))
        return {_own(style, "styleId", "name"): style for style in found}

    @cached_property
    def list_levels(self) -> dict[tuple[str, str], Element]:
        """Word's, by the list's id and the level's."""
        numbering = self._xml("word/numbering.xml")
        kinds = {_own(each, "abstractNumId"): each for each in numbering.iterfind("{*}abstractNum")}
        return {
            (_own(each, "numId"), _own(level, "ilvl")): level
            for each in numbering.iterfind("{*}num")
            for level in kinds.get(_properties(each).get("abstractNumId val", ""), ())
        }

    def _read(self, name: str, most: int) -> bytes | None:
        if name not in self.archive.namelist():
            return None
        about = self.archive.getinfo(name)
        # zipfile cannot limit what the other methods unpack.
        if about.file_size > most or about.compress_type > zipfile.ZIP_DEFLATED:
            return None
        with self.archive.open(about) as stream:
            return stream.read(most)

    def _xml(self, name: str) -> Element:
        return fromstring(self._read(name, _MOST_XML) or "<nothing/>")

    def pieces(self) -> Iterator[Piece]:
        for body in self.root.iterfind("{*}body"):
            yield from self._pieces(body, 0)

    def _pieces(self, element: Element, lists: int) -> Iterator[Piece]:
        tag = _name(element.tag)
        if tag in _NOT_SHOWN:
            return
        if tag in ("p", "h"):
            yield " " * self._indentation(element, lists)
        elif tag in ("blip", "imagedata", "image"):
            yield self._picture(_own(element, "embed", "id", "href"))
        elif tag in _SHAPES:
            yield None
        elif tag == "s":
            yield " " * min(200, int(_own(element, "c") or 1))
        yield _CHARACTERS.get(tag, "")
        has_text = tag == "t" if self.is_word else tag in ("p", "h", "span", "a")
        yield (element.text or "") if has_text else ""
        for child in element:
            yield from self._pieces(child, lists + (tag == "list"))
            yield (child.tail or "") if has_text else ""
        if tag in ("p", "h"):
            yield "\n"

    def _indentation(self, paragraph: Element, lists: int) -> int:
        own = _properties(paragraph.find("{*}pPr"))
        style = own.get("pStyle val") or _own(paragraph, "style-name")
        found = _properties(self.styles.get(style) if style else None) | own
        if list_id := found.get("numId val"):
            found |= _properties(self.list_levels.get((list_id, found.get("ilvl val", "0")))) | own
        left = _spaces(found, "ind left", "ind start", "paragraph-properties margin-left")
        first = _spaces(found, "ind firstLine", "paragraph-properties text-indent")
        return min(200, round(left + first) + _LIST_LEVEL * max(0, lists - 1))

    def _picture(self, link: str) -> bytes | None:
        self.pictures_left -= 1
        # A link's target is either relative to word/, or starts with a slash of its own.
        name = posixpath.normpath(self.links.get(link, link).rpartition("//")[2]).lstrip("/")
        return self._read(name, _MOST_PICTURE) if self.pictures_left >= 0 else None
