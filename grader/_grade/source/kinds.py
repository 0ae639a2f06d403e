"""What a file really is, whatever its name says."""

PDF = "a PDF"
PICTURE = "a picture"
DOCUMENT = "a Word or other office document"
ZIP = "a zip"
ARCHIVE = "an archive other than a zip"

_SIGNATURES = (
    ((b"%PDF-",), PDF),
    ((b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"), PICTURE),
    ((b"\xd0\xcf\x11\xe0", b"{\\rtf"), DOCUMENT),
    ((b"Rar!\x1a", b"7z\xbc\xaf", b"\x1f\x8b", b"\xfd7zXZ"), ARCHIVE),
)
_OFFICE_PARTS = (b"[Content_Types].xml", b"mimetypeapplication/", b"Index/Document.iwa")


def kind_of(data: bytes) -> str | None:
    """One of the kinds above, in words that fit a message, or None for anything else."""
    for signatures, kind in _SIGNATURES:
        if data.startswith(signatures):
            return kind
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return DOCUMENT if any(part in data for part in _OFFICE_PARTS) else ZIP
    if data.startswith((b"RIFF", b"\0\0\0")) and data[8:12] in (b"WEBP", b"heic", b"avif"):
        return PICTURE
    return None
