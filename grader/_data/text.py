"""Telling how a text file was saved."""

import codecs

_BIG_ENDIAN = "utf_16_be_bom"  # Python's "utf-16" reads either byte order, but writes only one
_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it starts with
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, _BIG_ENDIAN),
)


def decode(data: bytes) -> tuple[str, str]:
    """The text, without any BOM, and the encoding that writes it back the same, BOM included."""
    marked = [encoding for mark, encoding in _MARKS if data.startswith(mark)]
    for encoding in (*(marked or _unmarked_utf16(data)), "utf-8", "cp1252"):
        try:
            return data.decode(encoding), encoding
        except UnicodeDecodeError:
            if encoding == "utf-8-sig":  # a file that two editors saved: the mark is still no text
                return data.decode(encoding, "replace"), encoding
    return data.decode("latin-1"), "latin-1"


def _unmarked_utf16(data: bytes) -> list[str]:
    """In UTF-16, each space, digit and line end has a zero byte, always on the same side."""
    sample = data[:4096].rstrip(b"\0")
    even, odd = sample[0::2].count(0), sample[1::2].count(0)
    if max(even, odd) * 20 <= len(sample) or min(even, odd) * 4 > max(even, odd):
        return []
    return ["utf-16-le" if odd > even else "utf-16-be"]


def _encode_big_endian(text: str, errors: str = "strict") -> tuple[bytes, int]:
    return codecs.BOM_UTF16_BE + text.encode("utf-16-be", errors), len(text)


def _find_codec(name: str) -> codecs.CodecInfo | None:
    if name != _BIG_ENDIAN:
        return None
    return codecs.CodecInfo(_encode_big_endian, codecs.lookup("utf-16").decode, name=name)


codecs.register(_find_codec)
