"""A copy of the builtins. A module that imports it still works after a student patches `len`."""

import builtins

__builtins__ = dict(vars(builtins))
__all__ = ["__builtins__"]
