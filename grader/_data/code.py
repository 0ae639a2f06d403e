"""A student's program as text, ready to be graded."""

from msgspec import Struct


class Code(Struct, frozen=True):
    name: str  # the file's name, as messages show it
    source: str
    helpers: dict[str, str] = {}  # module name -> source, for modules that it imports
    files: dict[str, str] = {}  # name -> text, for data files beside it that it names
