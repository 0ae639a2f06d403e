"""The runner's one interface: give it code and scripts, and it returns what happened."""

import ast
import marshal
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import msgspec
from msgspec.structs import asdict, replace

from grader._data.code import Code
from grader._data.settings import Limits
from grader._run._worker.wire import GAME, GAMES, LINE, LOADING, PROGRAM, SURVIVED, TYPED
from grader._run.form import Channel, Launcher
from grader._run.hangs import Hangs, Runaways, Traps
from grader._run.instrument import compile_instrumented, parse
from grader._run.protocol import End, Options, Outcome, RunnerError, Script, read_outcomes
from grader._run.watchdog import Watchdog

START_SECONDS, LOAD_SECONDS = 120.0, 2.0
ALL_GAMES = 30  # all of a submission's games get this many times the CPU limit of one


class _Died(Exception):
    def __init__(self, end: End, lines: Sequence[int] = ()) -> None:
        self.end = end
        self.lines = lines


class Runner:
    """Plays one submission's games in one worker, and starts another only after a death."""

    def __init__(
        self, launcher: Launcher, code: Code, limits: Limits, tree: ast.Module | None = None
    ) -> None:
        """Raises SyntaxError if the code cannot be compiled."""
        main, self._statements = compile_instrumented(
            tree or parse(code.source, code.name), code.name, main=True
        )
        helpers = {
            name: compile_instrumented(parse(source, f"{name}.py"), f"{name}.py", main=False)[0]
            for name, source in code.helpers.items()
        }
        sizes = (limits.output_chars, limits.memory_mb, limits.disk_mb)
        self._greeting = marshal.dumps((PROGRAM, main, helpers, *sizes))
        self._launcher = launcher
        self.code = code
        self._limits = limits
        self._channel: Channel | None = None
        self._lent: Channel | None = None  # a worker that has another edit of the file loaded
        self._skip: set[int] = set()  # top-level lines that keep the file from loading
        self._hangs = Hangs()
        self._survived: list[tuple[Sequence[Script], Options]] = []
        self._cpu: dict[Channel, tuple[float, float]] = {}  # each worker's, first and last seen
        self._runaways = Runaways(limits.steps)
        self._deaths: list[tuple[Options, Script, Outcome]] = []
        self.protection: list[str] = []
        self.screens_played = 0
        self.games_stopped = 0  # by a limit

    def close(self) -> None:
        self._channel = self._lent = None
        self._launcher.stop()

    @contextmanager
    def edited(self, tree: ast.Module, limits: Limits) -> Iterator["Runner"]:
        """A runner for an edit of the main file, which borrows this one's worker."""
        other = Runner(self._launcher, self.code, limits, tree)
        other._lent, self._channel, self._lent = self._channel or self._lent, None, None
        try:
            yield other
        finally:
            self._lent = other._channel or other._lent

    def play(self, scripts: Sequence[Script], options: Options) -> list[Outcome]:
        """Play the scripts in order. The list ends early after a game that a limit stopped."""
        if self._out_of_time():
            return [Outcome([""], "slow", 0)]
        for earlier, (typed, secret), outcome in self._deaths:
            if earlier == options and (scripts[0][0][: len(typed)], scripts[0][1]) == (
                typed,
                secret,
            ):
                return [outcome]
        steps = self._runaways.steps_for(scripts)
        outcomes = self._survive(scripts, options, steps)
        if steps < self._limits.steps and outcomes[-1].end == "steps":
            known, script = self._runaways.as_in_full(outcomes[-1]), scripts[len(outcomes) - 1]
            outcomes[-1] = known or self._survive([script], options, self._limits.steps)[0]
        self._runaways.note(outcomes)
        last = outcomes[-1]
        self.screens_played += sum(len(outcome.screens) for outcome in outcomes)
        self.games_stopped += last.end not in SURVIVED
        self._survived.append((scripts[: len(outcomes) - (last.end not in SURVIVED)], options))
        if last.end == "memory" and last.line not in self._hangs.traps:
            self.close()
            if last.extra.error and last.extra.error[3] == self.code.name:
                self._learn(self._hangs.note("memory", [last.line]))
        return outcomes

    def _learn(self, line: int) -> None:
        """Stop waiting for a line that has often hung, unless any game so far has got past it."""
        if not self._hangs.is_habitual(line):
            return
        traps = self._hangs.traps_for(line)
        try:
            for scripts, options in self._survived:
                if scripts and self._stopped(scripts, options, traps):
                    return
        except _Died:
            return self.close()
        self._hangs.traps |= traps

    def _stopped(self, scripts: Sequence[Script], options: Options, traps: Traps) -> bool:
        chunks = list(self._exchange(scripts, options, self._limits.steps, traps))
        return chunks[-1][-1].end not in SURVIVED

    def _survive(
        self, scripts: Sequence[Script], options: Options, steps: int, retry: bool = True
    ) -> list[Outcome]:
        outcomes: list[Outcome] = []
        board = self._launcher.board
        try:
            for chunk in self._exchange(scripts, options, steps, self._hangs.traps):
                outcomes += chunk
                self._skip.update(chunk[0].extra.abandoned, chunk[-1].extra.abandoned)
            return outcomes[: len(scripts)]
        except _Died as death:
            end, lines = death.end, death.lines
        game, typed = min(max(board[GAME], 1), len(scripts)), board[TYPED]
        lines, loading = lines or [max(board[LINE], 0)], board[LOADING]
        self.close()
        if end == "slow":
            return [*outcomes, Outcome([""], end, 0)]
        if end == "stuck" and retry and lines[-1] not in self._hangs.ends:
            # Wall time alone fails nobody.
            return outcomes + self._survive(scripts[len(outcomes) :], options, steps, retry=False)
        line = self._hangs.note(end, list(lines))
        if loading and loading not in self._skip:
            self._skip.add(loading)
            return outcomes + self._survive(scripts[len(outcomes) :], options, steps)
        if game - 1 > len(outcomes):  # these were played, but their news died with the worker
            return outcomes + self._survive(scripts[len(outcomes) : game - 1], options, steps)
        inputs, secret = scripts[len(outcomes)]
        script = (inputs[: max(typed, 0)], secret)
        outcome = replace(self._reconstruct(script, options, steps, line), end=end, line=line)
        self._deaths.append((options, script, outcome))
        self._learn(line)
        return [*outcomes, outcome]

    def _reconstruct(self, script: Script, options: Options, steps: int, line: int) -> Outcome:
        """What a game had done when it killed its worker: play it again, short of that line."""
        inputs, secret = script
        traps = self._hangs.traps_for(line)
        try:
            return next(self._exchange([script], options, steps, traps, len(inputs)))[0]
        except _Died:
            self.close()
        if not inputs:
            return Outcome([""], "waiting", 0)
        before = self._survive([(inputs[:-1], secret)], options, steps)[0]
        return replace(before, screens=[*before.screens, ""])

    def _out_of_time(self) -> bool:
        return sum(b - a for a, b in self._cpu.values()) > ALL_GAMES * self._limits.cpu_seconds

    def _start(self) -> Channel:
        lent, self._lent = self._lent, None
        channel = lent or self._launcher.start(self._limits)
        channel.send(self._greeting)
        deadline = time.monotonic() + (LOAD_SECONDS if lent else START_SECONDS)

        def look() -> None:
            if time.monotonic() > deadline:
                raise EOFError

        try:
            protection = msgspec.json.decode(channel.receive(look), type=list[str])
        except (EOFError, msgspec.MsgspecError):
            if lent:  # the student's code has run in it, and may have broken it
                return self._start()
            raise RunnerError("a worker could not be started") from None
        self._channel, self.protection = channel, self.protection if lent else protection
        return channel

    def _receive(self, channel: Channel) -> bytes:
        watchdog = Watchdog(self._launcher, self._limits, self._hangs.ends)

        def look() -> None:
            end = watchdog.look()
            if cpu := watchdog.cpu:
                self._cpu[channel] = (self._cpu.get(channel, (cpu, cpu))[0], cpu)
            if end := end or ("slow" if self._out_of_time() else None):
                raise _Died(end, watchdog.lines)

        return channel.receive(look)

    def _exchange(
        self,
        scripts: Sequence[Script],
        options: Options,
        steps: int,
        traps: Traps,
        typed: int = 0,
    ) -> Iterator[list[Outcome]]:
        """The traps spring only once `typed` lines have been read."""
        channel = self._channel or self._start()
        self._launcher.board[GAME] = 0
        configuration = (
            steps,
            self._limits.steps,
            list(self._skip),
            self._statements,
            traps,
            typed,
        )
        files = {**self.code.files, **options.files}
        request = (GAMES, list(scripts), asdict(options) | {"files": files}, configuration)
        try:
            channel.send(marshal.dumps(request))
            left = len(scripts)
            while left > 0:
                chunk = read_outcomes(self._receive(channel))
                if not chunk:
                    raise _Died("abrupt")
                left = left - len(chunk) if chunk[-1].end in SURVIVED else 0
                yield chunk
        except (EOFError, UnicodeError, msgspec.MsgspecError):
            raise _Died("abrupt") from None
