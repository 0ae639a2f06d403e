"""The launcher that a process reuses from one submission to the next."""

import atexit
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from grader._data.code import Code
from grader._data.settings import Limits
from grader._run.form import Launcher
from grader._run.protocol import RunnerError
from grader._run.runner import Runner

if sys.platform == "emscripten":
    from grader._run.browser import BrowserLauncher as SystemLauncher
else:
    from grader._run.launch import ProcessLauncher as SystemLauncher

_idle: list[Launcher] = []


def warm_up() -> None:
    """Let a helper start while the caller does something else."""
    if _idle and not _idle[-1].alive:
        _idle.pop().close()
    if not _idle:
        _idle.append(SystemLauncher())


@atexit.register
def shut_down() -> None:
    while _idle:
        _idle.pop().close()


@contextmanager
def running(code: Code, limits: Limits) -> Iterator[Runner]:
    """Raises SyntaxError."""
    warm_up()
    launcher = _idle.pop()
    try:
        runner = Runner(launcher, code, limits)
        try:
            yield runner
        finally:
            runner.close()
    except (RunnerError, OSError, KeyboardInterrupt):
        launcher.close()  # it may be broken, so the next submission gets a new one
        raise
    except BaseException:
        _idle.append(launcher)
        raise
    _idle.append(launcher)
