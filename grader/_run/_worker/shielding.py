"""Keeps this package's code working after a student's program has patched `len` or `print`."""

import builtins
from typing import Any

_UNPATCHED = dict(vars(builtins))


def shield(namespace: dict[str, Any]) -> None:
    """Functions that a module defines after this call use the builtins as they are now."""
    namespace["__builtins__"] = _UNPATCHED
