"""Plays one game after another, each from a fresh start."""

import builtins
import errno
import marshal
import sys
from functools import lru_cache, partial
from types import CodeType, FunctionType, ModuleType
from typing import Any

from . import chance, recorders
from .console import Console, without_addresses
from .data_files import DataFiles
from .guards import Guards, Refused
from .modules import Modules
from .shielding import shield
from .state import OVER, State, Stop, Trap
from .step_recorder import line_recorder, step_recorder
from .substitutes import Substitutes
from .wire import BETWEEN_GAMES, GAME, LINE, LOADING, TYPED

shield(globals())

RECURSION_DEPTH = 1000
_unpacked = lru_cache(maxsize=16)(marshal.loads)


class Host:
    """All that one submission's games are played on.

    It holds nothing of a student's until `load`, so a helper can make it once and then fork.
    """

    def __init__(self, board: "memoryview[int]") -> None:
        self.state = State(board)
        self.console = Console(self.state, globals())
        self.chance = chance.Chance(self.state)
        self.substitutes = Substitutes(self.console)
        self.guards = Guards(self.state)
        self.data_files = DataFiles(self.guards.scratch)
        self.modules = Modules(self.substitutes)
        self.loading = self.redraws = False
        self.skip: list[int] = []
        self.trap: Trap | None = None
        self.stand_ins: dict[str, bytes] = {}
        self.pins: dict[str, Any] = {}
        self.links: dict[str, str] = {}
        self.namespace: dict[str, Any] = {}
        self.steps = self.loading_steps = 0

        chance.install(self.chance)
        self.substitutes.install()
        # The names that instrument.py puts into the student's code.
        vars(builtins).update(
            __at__=board,
            __sys__=sys,
            __print__=print,
            __free__=self.state.free_steps,
            __tick__=self.state.tick,
            __begin__=self._begin,
            __recover__=self._recover,
            __defined__=self._defined,
        )
        self.modules.install()
        self.guards.install()
        self.state.end = OVER

    def load(self, code: CodeType, helpers: dict[str, CodeType], output_chars: int) -> None:
        self.code, self.file = code, code.co_filename
        files = frozenset(module.co_filename for module in (code, *helpers.values()))
        self.state.files = self.modules.files = files
        self.state.output_limit, self.modules.helpers = output_chars, helpers
        self.guards.note_descriptors()
        self.console.forget_places()
        _set_recursion_limit(RECURSION_DEPTH + _depth())

    def configure(
        self,
        steps: int,
        loading_steps: int,
        skip: list[int],
        statements: dict[int, int],
        traps: dict[int, tuple[str, int]],
        typed: int,
    ) -> None:
        self.steps, self.loading_steps, self.skip = steps, loading_steps, skip
        self.chance.statements = statements
        self.trap = Trap(self.state, traps, typed) if traps else None

    def play(self, inputs: list[str], given: Any, options: dict[str, Any]) -> tuple[str, Any]:
        """What the game showed, and a report on it. `given` is the secret, or the arguments."""
        state, console = self.state, self.console
        state.board[GAME] += 1
        state.board[TYPED] = state.board[LINE] = state.board[LOADING] = 0
        self.data_files.lay(options["files"])
        state.reset(self.steps)
        secret = given if options["function"] is None else None
        self.chance.reset(options["seed"], secret, options["one_secret"], options["draws"])
        self.substitutes.reset()
        self.stand_ins, self.pins = options["stand_ins"], options["constants"]
        self.links, self.redraws = options["links"], options["redraws"]
        if self.trap:  # undone after the game, like any other patch
            vars(builtins).update(__at__=self.trap)
        try:
            try:
                self._run(inputs, given, options)
            except SystemExit as leaving:
                if not isinstance(leaving.code, int | None):
                    console.screen.write(f"{leaving.code}\n")
                console.finish()
                state.stop("exited")
        except Stop:
            pass
        except BaseException as error:
            self._note_crash(error)
        finally:
            if _get_profile() or _get_trace():
                _set_profile(None)
                _set_trace(None)
        line = state.end_line if state.end else state.board[LINE]
        state.board[LINE] = BETWEEN_GAMES
        text = console.shown()
        if console.sites is not None:
            state.extra["sites"] = console.sites
        report = (state.end or "finished", line, len(text), console.marks, state.extra)
        state.end = OVER
        state.allow(-1)  # none of the student's code may run between games
        self.namespace.clear()
        self.modules.restore()
        if options["record"] == "files":
            state.extra["files"] = self.data_files.read()
        if self.guards.tidy():
            self.data_files.laid = {}
        return text, report

    def _run(self, inputs: list[str], given: Any, options: dict[str, Any]) -> None:
        function, warm_up = options["function"], options["warm_up"]
        as_main = warm_up is not None or (function is None and not options["imported"])
        module = ModuleType("__main__" if as_main else "student")
        namespace = self.namespace = module.__dict__
        namespace["__file__"], namespace["__builtins__"] = self.file, builtins
        sys.modules[module.__name__] = module
        sys.argv[:] = [self.file]
        for name in self.stand_ins:
            namespace[name] = self._stand_in(name)

        self.loading = function is not None
        if self.loading:
            self._load(warm_up or [], options)
        if spelling := options["spelling"]:
            inputs = list(map(spelling.get, inputs, inputs))
        self.console.reset(inputs, options["answers"], options["sites"])
        if options["record"] == "calls":
            bound = {f.func.__code__: len(f.args) for f in map(self._stand_in, self.stand_ins)}
            _set_profile(recorders.call_recorder(self.console, bound))
        elif options["record"] == "steps":
            _set_trace(step_recorder(self.console, self.code.co_filename))
        elif options["record"] == "lines":
            _set_trace(line_recorder(self.console, self.code.co_filename, options["watch"]))
        if function is None:
            exec(self.code, namespace)
            self.substitutes.finish_threads()
        else:
            self._call(function, given)
        self.console.finish()

    def _load(self, warm_up: list[str], options: dict[str, Any]) -> None:
        """Run the file for its definitions, giving up each statement that asks or fails."""
        self.console.reset(warm_up, options["answers"], False)
        self.state.allow(self.loading_steps)
        exec(self.code, self.namespace)
        self.loading = False
        self.chance.taken = 0  # the planned draws are the call's
        self.state.board[TYPED] = self.state.board[LOADING] = 0
        self.state.allow(self.steps)
        self.state.extra = {"abandoned": self.state.extra.get("abandoned", [])}
        vars(sys).update(stdout=self.console.screen)

    def _call(self, function: str, arguments: list[Any]) -> None:
        extra = self.state.extra
        if not function:
            names = {name: self.namespace[name] for name in arguments if name in self.namespace}
            extra["variables"] = {name: recorders.plain(value) for name, value in names.items()}
            return
        if function not in self.namespace:
            raise NameError(f"name {function!r} is not defined", name=function)
        arguments = marshal.loads(marshal.dumps(arguments))  # the function may change them
        try:
            extra["returned"] = recorders.plain(self.namespace[function](*arguments))
        finally:
            extra["arguments"] = [recorders.plain(argument) for argument in arguments]

    def _begin(self, line: int) -> bool:
        if self.redraws and not self.state.board[TYPED]:
            self.chance.taken = 0
        if self.pins:
            self.namespace.update(self.pins)
        if not self.loading:
            return True
        self.state.board[LOADING] = line
        return line not in self.skip

    def _recover(self, line: int) -> bool:
        if self.loading:
            state = self.state
            abandoned = state.extra.get("abandoned", [])
            if state.end in ("steps", "output", "disk") or sys.exc_info()[0] is MemoryError:
                abandoned.append(line)
                self.skip.append(line)
            state.reset(self.loading_steps)
            state.extra["abandoned"] = abandoned
            self.console.reset([], {}, False)
        return self.loading

    def _stand_in(self, name: str) -> Any:
        code, *arguments = _unpacked(self.stand_ins[name])
        return partial(FunctionType(code.replace(co_name=name), self.namespace), *arguments)

    def _defined(self, function: Any) -> Any:
        name = getattr(function, "__name__", "")
        if name in self.stand_ins:
            function = self._stand_in(name)
        for misspelt, meant in self.links.items():
            if meant == name:
                self.namespace[misspelt] = function
        return function

    def _note_crash(self, error: BaseException) -> None:
        state = self.state
        if state.end is not None:
            return  # while unwinding from a stop
        if isinstance(error, MemoryError):
            self.namespace.clear()
        file, line, traceback = self.code.co_filename, 0, error.__traceback__
        while traceback is not None:
            if traceback.tb_frame.f_code.co_filename in state.files:
                file, line = traceback.tb_frame.f_code.co_filename, traceback.tb_lineno
            traceback = traceback.tb_next
        error.__traceback__ = None
        try:
            text, name = str(error), str(getattr(error, "name", ""))[:300]
        except BaseException:
            text = name = ""
        scratch = repr(self.guards.scratch)[1:-1]  # its name differs from run to run
        text = without_addresses(text[:2000]).replace(scratch, ".")[:300]
        position = self.console.position()
        state.extra["error"] = (type(error).__name__, text, name, file)
        state.end, state.end_line, state.end_position = _end_for(error), line, position


def _depth() -> int:
    """Of the stack, which differs between a forked worker and a spawned one."""
    frame, depth = sys._getframe(), 0
    while frame.f_back is not None:
        frame, depth = frame.f_back, depth + 1
    return depth


def _end_for(error: BaseException) -> str:
    if isinstance(error, Refused):
        return "refused"
    if isinstance(error, MemoryError):
        return "memory"
    if isinstance(error, OSError) and error.errno in (errno.EFBIG, errno.ENOSPC):
        return "disk"
    return "crashed"


_set_profile, _set_trace, _set_recursion_limit = sys.setprofile, sys.settrace, sys.setrecursionlimit
_get_profile, _get_trace = sys.getprofile, sys.gettrace
