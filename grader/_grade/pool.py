"""Grades programs in processes of their own, so that each can have a deadline.

Limits on the student's code are the runner's. The deadline is for all else: a check that never
returns, or a fault in the grader. Only ending its process is sure to stop that.
"""

import gc
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from typing import Any, NamedTuple

from grader._data.code import Code
from grader._data.results import Result
from grader._data.settings import Settings
from grader._grade.assignment import Assignment
from grader._grade.catalog import available, load_folder
from grader._grade.examining import OWN_FAULT, own_fault
from grader._grade.submission import grade_one, without_running
from grader._play.properties import Property
from grader._play.shrinking import PUBLIC_SEED
from grader._run.launch import may_fork
from grader._run.reuse import shut_down

LOOK_SECONDS = 0.25
AHEAD = 2  # jobs that a process holds, so that it never waits for the next


class Job(NamedTuple):
    assignment: Assignment
    code: Code
    declared: str | None = None


def grade_many(
    jobs: Sequence[Job], settings: Settings, processes: int
) -> Iterator[tuple[int, Result]]:
    """Each job's index and result, as they finish."""
    processes = min(max(processes, 1), len(jobs), 60)  # Windows can wait on no more
    pool = _Pool(jobs, settings)
    try:
        yield from pool.run(processes)
    finally:
        pool.close()


class _Pool:
    """Not `ProcessPoolExecutor`: there, one dead process loses every job, and orphans live on."""

    def __init__(self, jobs: Sequence[Job], settings: Settings) -> None:
        self.jobs = jobs
        self.settings = settings
        self.deadline = settings.limits.deadline
        self.waiting = deque(range(len(jobs)))
        self.held: dict[Any, deque[int]] = {}
        self.processes: dict[Any, Any] = {}
        self.spent: dict[Any, float] = {}  # seconds, on the job that each process is at
        self.retried: set[int] = set()
        self.free_cores: list[int | None] = []
        self.cores: dict[Any, int | None] = {}
        self.forks = may_fork()
        for assignment in {job.assignment for job in jobs} if len(jobs) > 1 else ():
            draw_cases(assignment, settings)  # once, and not in each process
        if self.forks:
            shut_down()  # a helper cannot be shared

    def run(self, processes: int) -> Iterator[tuple[int, Result]]:
        # A process and its worker take turns. With every core busy, they do best to share one.
        if sys.platform == "linux" and len(cores := os.sched_getaffinity(0)) == processes:
            self.free_cores = [*cores]
        for _ in range(processes):
            self._start()
        while self.waiting or any(self.held.values()):
            for connection in self.held:
                self._feed(connection)
            busy, since = [c for c, held in self.held.items() if held], time.monotonic()
            ready: list[Any] = wait(busy, LOOK_SECONDS)
            # Time in which the grader itself stood still, as under a closed lid, does not count.
            waited = min(time.monotonic() - since, 2 * LOOK_SECONDS)
            for connection in busy:
                self.spent[connection] += waited
                if connection not in ready and self.spent[connection] > self.deadline:
                    yield self._overrun(connection)
            for connection in ready:
                index, self.spent[connection] = self.held[connection].popleft(), 0
                try:
                    result = connection.recv()
                except (EOFError, OSError):
                    fresh = self._replace(connection)
                    if index not in self.retried:  # the system may have ended it, short of memory
                        self.retried.add(index)
                        self.waiting.appendleft(index)
                        self._feed(fresh)  # the others may be dead too, unnoticed as yet
                        continue
                    message = own_fault(ChildProcessError("a grading process ended"))
                    result = self._for_review(index, message)
                yield index, result

    def _overrun(self, connection: Any) -> tuple[int, Result]:
        index = self.held[connection].popleft()
        self.processes[connection].kill()
        self._replace(connection)
        message = (
            f"{OWN_FAULT} did not finish within its deadline of {self.deadline:g} seconds"
            " (`deadline_seconds` in the settings), so a person must mark this."
        )
        return index, self._for_review(index, message)

    def _for_review(self, index: int, message: str) -> Result:
        job = self.jobs[index]
        result = without_running(job.assignment, self.settings, "needs-review", message)
        result.file = job.code.name
        return result

    def _replace(self, connection: Any) -> Any:
        self.waiting.extendleft(self.held.pop(connection))
        connection.close()
        self.processes.pop(connection).join()
        self.free_cores.append(self.cores.pop(connection))
        return self._start()

    def _start(self) -> Any:
        context: Any = multiprocessing.get_context("fork" if self.forks else "spawn")
        ours, theirs = context.Pipe()
        inherited = [ours, *self.held] if self.forks else []
        core = self.free_cores.pop() if self.free_cores else None
        process = context.Process(target=_work, args=(theirs, self.settings, inherited, core))
        process.start()
        self.cores[ours] = core
        theirs.close()
        self.processes[ours] = process
        self.held[ours], self.spent[ours] = deque(), 0
        return ours

    def _feed(self, connection: Connection) -> None:
        held = self.held[connection]
        while self.waiting and len(held) < AHEAD:
            job = self.jobs[self.waiting[0]]
            # A large job could fill the pipe while its reader is itself blocked on sending.
            size = len(job.code.source) + sum(map(len, job.code.helpers.values()))
            if held and (not self.forks or size > 20_000 or len(self.waiting) <= len(self.held)):
                return
            held.append(self.waiting.popleft())
            try:
                connection.send(
                    (job.assignment.name, job.assignment.folder, job.code, job.declared)
                )
            except OSError:
                return  # it has died, which `run` is about to find

    def close(self) -> None:
        for connection, held in self.held.items():
            connection.close()
            if held:  # interrupted: its helper tidies up after it
                self.processes[connection].terminate()
        for process in self.processes.values():
            process.join()


def draw_cases(assignment: Assignment, settings: Settings) -> None:
    for check in assignment.checks:
        for seed in {PUBLIC_SEED, settings.private_seed}:
            if isinstance(check.judge, Property) and seed is not None:
                with suppress(Exception):  # the check itself will meet it, and report it
                    check.judge.draw(seed)


def _end_with_the_grader() -> None:
    """If it is killed, stop at once. The runner's helper removes the worker and its folder."""
    grader = multiprocessing.parent_process()
    assert grader
    grader.join()
    os._exit(1)


def _work(
    connection: Connection, settings: Settings, inherited: list[Connection], core: int | None
) -> None:
    """Grade until the pipe closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux" and core is not None:
        with suppress(OSError):
            os.sched_setaffinity(0, [core])
    for other in inherited:
        other.close()
    threading.Thread(target=_end_with_the_grader, daemon=True).start()
    gc.freeze()
    gc.set_threshold(100_000)  # the default traces each batch of games several times
    try:
        while True:
            name, folder, code, declared = connection.recv()
            assignment = available(settings).get(name)
            if assignment is None or assignment.folder != folder:
                assignment = load_folder(folder)
            connection.send(grade_one(assignment, code, settings, declared))
    except (EOFError, OSError):
        pass
    finally:
        shut_down()
