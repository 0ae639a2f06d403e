"""How much is taken in. Every limit is far above a real class."""

FILE_BYTES = 50_000_000
SOURCE_CHARS = 1_000_000  # a notebook's code cells, not its pictures
STUDENT_BYTES = 250_000_000
STUDENT_FILES = 1_000
NESTED_ZIPS = 3
FOLDER_DEPTH = 30
INNER_ZIP_ENTRIES = 50_000  # counted before clutter, such as a virtual environment, is left out
CLASS_BYTES = 50_000_000_000
CLASS_FILES = 500_000

TOO_DEEP = f"It lies more than {FOLDER_DEPTH} folders deep."


def megabytes(size: int) -> str:
    return f"{size // 1_000_000:,} MB"
