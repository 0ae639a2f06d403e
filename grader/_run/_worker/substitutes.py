"""Harmless stand-ins for what beginners do: sleep, clear the screen, exit, start a thread.

They make such a program quick to play, and the same on every system.
"""

import builtins
import io
import os
import sys
import time
from collections.abc import Callable
from types import ModuleType
from typing import Any, NoReturn

from .console import Console
from .generated import compiling_once
from .guards import Refused
from .shielding import shield
from .wire import RUN_A_COMMAND

shield(globals())

CLEAR = "\x1b[2J"
COSMETIC = {"", "pause", "color", "title", "mode", "chcp", "echo", "timeout", "sleep", "stty"}
_SHELL_SIGNS = str.maketrans(dict.fromkeys("|&;<>@\"'", " "))
PLAYER = "player"  # in place of the login name
EPOCH = 1_700_000_000.0


class Inert(str):
    """An empty string that has every attribute and can be called: `Fore.RED`, `init()`."""

    def __getattr__(self, name: str) -> "Inert":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: object, **options: object) -> "Inert":
        return self


def _start_process(*arguments: object, **options: object) -> NoReturn:
    raise Refused("start another program")


def _time_zone(name: str) -> object:
    import datetime

    return datetime.timezone(datetime.timedelta(), name)


def _raise_signal(number: int) -> NoReturn:
    raise Refused("signal a process")


class Substitutes:
    def __init__(self, console: Console) -> None:
        self.console = console
        self.clock = EPOCH
        self.threads: list[Any] = []

    def reset(self) -> None:
        self.clock = EPOCH
        self.threads = []

    def install(self) -> None:
        console, state = self.console, self.console.state
        write, close = os.write, os.close

        def leave(code: object = None) -> NoReturn:
            raise SystemExit(code)

        def write_to(descriptor: int, data: bytes) -> int:
            if descriptor in (1, 2):
                return int(console.screen.buffer.write(data))
            return write(descriptor, data)

        def close_descriptor(descriptor: int) -> None:
            if descriptor == 1:
                console.screen.close()
            elif descriptor not in (0, 2):
                close(descriptor)

        @staticmethod  # type: ignore[misc] # as a class's attribute, `open` gets no `self`
        def open_file(file: Any, mode: str = "r", *arguments: Any, **options: Any) -> Any:
            if file in (0, 1, 2, "/dev/stdin", "/dev/stdout", "/dev/tty", "CON"):
                stream = (console.keyboard if "r" in mode else console.screen).buffer
                return (
                    stream if "b" in mode else io.TextIOWrapper(stream, "utf-8", write_through=True)
                )
            return open(file, mode, *arguments, **options)

        vars(builtins).update(input=console.input, exit=leave, quit=leave, open=open_file)
        vars(io).update(open=open_file)
        for name, stream in [
            ("in", console.keyboard),
            ("out", console.screen),
            ("err", console.screen),
        ]:
            vars(sys).update({f"std{name}": stream, f"__std{name}__": stream})
        vars(sys).update(setrecursionlimit=Inert())
        vars(os).update(
            system=self.system,
            getlogin=lambda: PLAYER,
            write=write_to,
            close=close_descriptor,
            _exit=lambda code: state.stop("exited"),
            abort=lambda: state.stop("abrupt"),
            get_terminal_size=lambda fd=1: os.terminal_size((80, 24)),
        )
        vars(time).update(
            sleep=self.sleep, time=self.now, monotonic=self.now, perf_counter=self.now
        )

    def sleep(self, seconds: float) -> None:
        self.clock += seconds

    def now(self) -> float:
        self.clock += 0.01  # so that a loop which watches the clock soon ends
        return self.clock

    def system(self, command: Any, *arguments: object, **options: object) -> int:
        text = command if isinstance(command, str) else " ".join(map(str, command))
        words = text.lower().translate(_SHELL_SIGNS).split()
        first = next((w for w in words if w not in ("cmd", "cmd.exe", "/c")), "").split("/")[-1]
        if first in ("cls", "clear", "reset", "tput", "printf"):
            self.console.position()  # what was printed before comes first
            self.console.screen.write(CLEAR)
        elif first not in COSMETIC:
            raise Refused(RUN_A_COMMAND)
        return 0

    def finish_threads(self) -> None:
        """Python waits for these before it exits."""
        while waiting := [thread for thread in self.threads if not thread.daemon]:
            self._join(waiting[0])

    def _start(self, thread: Any) -> None:
        self.threads.append(thread)

    def _join(self, thread: Any, timeout: float | None = None) -> None:
        if thread in self.threads and timeout is None:
            self.threads.remove(thread)
            thread.run()

    def _wait(self, event: Any, timeout: float | None = None) -> bool:
        if timeout is not None:
            self.sleep(timeout)
            return bool(event.is_set())
        while not event.is_set():
            if not self.threads:
                self.console.state.stop("stuck")
            self._join(self.threads[0])
        return True

    def tame(self, module: ModuleType) -> None:
        """Adapt a standard module as the student's program first imports it."""
        name = module.__name__
        if name == "getpass":
            vars(module).update(getpass=self.console.getpass, getuser=lambda: PLAYER)
        elif name == "subprocess":
            done = module.CompletedProcess

            def run(args: Any, **options: object) -> Any:
                return done(args, self.system(args))

            vars(module).update(call=self.system, check_call=self.system, run=run)
        elif name == "threading":
            # A thread runs when it is waited for. Real ones would make grades depend on timing.
            module.Thread.start = lambda thread: self._start(thread)
            module.Thread.join = lambda thread, timeout=None: self._join(thread, timeout)
            module.Event.wait = lambda event, timeout=None: self._wait(event, timeout)
        elif name == "platform":  # on Windows, it would start a program to find out
            system = {"win32": "Windows", "darwin": "Darwin"}.get(sys.platform, "Linux")
            vars(module).update(system=lambda: system)
        elif name == "signal":  # no time passes, so no alarm is ever due
            vars(module).update(alarm=lambda seconds: 0, raise_signal=_raise_signal)
        elif name == "multiprocessing":
            module.Process.start = _start_process
            vars(module).update(Pool=_start_process)
        elif name == "_thread":
            vars(module).update(start_new_thread=Inert())
        elif name == "dataclasses":
            vars(module).update(exec=compiling_once(exec))
        elif name == "collections":
            vars(module).update(eval=compiling_once(eval))
        elif name == "ctypes":
            vars(module).update(windll=Inert())

    def stand_in(self, name: str) -> ModuleType | None:
        """Colours, sounds and time zones, which one machine has and the next has not."""
        key = self.console.input
        members: dict[str, dict[str, Callable[..., Any]]] = {
            "colorama": dict.fromkeys(["Fore", "Back", "Style", "init"], Inert()),
            "winsound": {"Beep": Inert()},
            "readline": {},
            "zoneinfo": {"ZoneInfo": _time_zone},
            "pytz": {"timezone": _time_zone},
            "termcolor": {
                "colored": lambda text, *_, **__: str(text),
                "cprint": lambda text, *_, end="\n", **__: print(text, end=end),
            },
            "msvcrt": dict.fromkeys(["getwch", "getwche"], lambda: key()[:1] or "\r")
            | dict.fromkeys(["getch", "getche"], lambda: key()[:1].encode() or b"\r"),
        }
        if name not in members:
            return None
        module = ModuleType(name)
        vars(module).update(members[name], __getattr__=Inert().__getattr__)
        return module
