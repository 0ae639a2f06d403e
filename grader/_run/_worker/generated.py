"""Compiles once the code that `dataclass` and `namedtuple` write anew for every game."""

from collections.abc import Callable
from functools import lru_cache
from types import CodeType
from typing import Any

from .shielding import shield

shield(globals())


@lru_cache(maxsize=256)
def _compiled(source: str, mode: str) -> CodeType:
    return compile(source, "<string>", mode, dont_inherit=True)


def compiling_once(run: Callable[..., Any]) -> Callable[..., Any]:
    """In place of `exec` or `eval`. Only the code is kept: what it defines is new each time."""

    def cached(source: Any, *namespaces: Any) -> Any:
        code = _compiled(source, run.__name__) if isinstance(source, str) else source
        return run(code, *namespaces)

    return cached
