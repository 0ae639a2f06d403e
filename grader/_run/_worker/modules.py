"""Imports for the student's program, and undoing whatever it patched in them."""

import builtins
import random
import sys
from collections.abc import Mapping, Sequence
from types import CodeType, ModuleType
from typing import Any

from .shielding import shield
from .substitutes import Substitutes

shield(globals())

WINDOWED = {"tkinter", "turtle", "curses"}
_import = builtins.__import__
_loaded = sys.modules


class Modules:
    def __init__(self, substitutes: Substitutes) -> None:
        self.helpers: dict[str, CodeType] = {}
        self.files = frozenset[str]()  # the student's
        self.substitutes = substitutes
        self.own: dict[str, ModuleType] = {}  # helpers and stand-ins, made anew for each game
        self.path = list(sys.path)
        self.remembered: set[str] = set()
        self.known: dict[str, ModuleType] = {}  # those that need no importing at all
        self.snapshots: list[tuple[object, Mapping[str, Any], dict[str, Any], list[Any]]] = []

    def install(self) -> None:
        vars(builtins).update(__import__=self.load)
        for name in ("builtins", "sys", "random"):
            self._remember(name)
        console = self.substitutes.console
        for owner in (random.Random, vars(random)["_inst"], console.screen, console.keyboard):
            self._snapshot(owner)

    def load(
        self,
        name: str,
        globals: Mapping[str, Any] | None = None,
        locals: Mapping[str, Any] | None = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> ModuleType:
        if name in self.known and not level:
            return self.known[name]
        if globals is not None and globals.get("__file__") not in self.files:
            return _import(name, globals, locals, fromlist or (), level)  # the library's own import
        own = self.own.get(name) or self._load_own(name)
        if own is not None:
            return own
        top = name.partition(".")[0]
        if top in WINDOWED:
            raise ModuleNotFoundError(f"No module named {top!r}", name=top)
        module = _import(name, globals, locals, fromlist or (), level)
        if top not in self.remembered and top in sys.modules:
            self._remember(top)
        return module

    def _load_own(self, name: str) -> ModuleType | None:
        code = self.helpers.get(name)
        module = ModuleType(name) if code else self.substitutes.stand_in(name)
        if module is not None:
            self.own[name] = module
            if code:
                vars(module).update(__file__=code.co_filename, __builtins__=builtins)
                sys.modules.setdefault(name, module)  # where `dataclass` looks for it
                exec(code, vars(module))
        return module

    def _remember(self, name: str) -> None:
        module = sys.modules[name]
        self.remembered.add(name)
        self.substitutes.tame(module)
        self._snapshot(module)
        if not hasattr(module, "__path__"):  # a package's `from` imports may load more of it
            self.known[name] = module

    def _snapshot(self, owner: object) -> None:
        now = vars(owner)
        self.snapshots.append((owner, now, dict(now), [*now.values()]))

    def restore(self) -> None:
        while self.own:
            name, module = self.own.popitem()
            if _loaded.get(name) is module:
                del _loaded[name]
        for owner, now, before, values in self.snapshots:
            try:
                if [*now.values()] == values:  # several times quicker than comparing the dicts
                    continue
            except BaseException:  # a patch with an `__eq__` of its own
                pass
            for name in now.keys() - before.keys():
                if not isinstance(now[name], ModuleType):
                    delattr(owner, name)
            for name, value in before.items():
                if name not in now or now[name] is not value:
                    setattr(owner, name, value)
            values[:] = now.values()
        if sys.path != self.path:
            sys.path[:] = self.path
        if "logging" in _loaded:
            _forget_loggers(_loaded["logging"])


def _forget_loggers(logging: ModuleType) -> None:
    """Otherwise each game adds a handler, and says everything once more than the last."""
    logging.root.handlers.clear()
    logging.root.manager.loggerDict.clear()
    logging.root.setLevel(logging.WARNING)
    logging.disable(logging.NOTSET)
