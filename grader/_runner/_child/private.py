"""A copy of the builtins. A module that imports it still works after a student patches `len`."""

import builtins

__builtins__ = dict(vars(builtins))  # type: ignore[assignment]
__all__ = ["__builtins__"]
