"""Bytes to text."""

# Each further code page that chardet may choose makes it misread more Western European names.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"),
    *("utf-32", "utf-32-le", "utf-32-be"),
    *("cp1250", "cp1251", "cp1252", "cp1254", "cp932", "cp949", "gb18030", "big5"),
)


def decode(data: bytes) -> tuple[str, str]:
    """The text without any BOM, and its encoding, which is a guess unless it starts with `utf`."""
    # Lines of plain ASCII only mislead: chardet takes a program with a Russian comment for English.
    sample = data if 0 in data else b"\n".join(x for x in data.splitlines() if not x.isascii())
    if not sample:  # which spares most checks the time that chardet takes to load
        return data.decode(), "utf-8"
    import chardet

    encoding = chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"] or "utf-8"
    return data.decode(encoding, "replace"), encoding.lower()
