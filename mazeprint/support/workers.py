"""Runs jobs on several cores, or in this process when that would be quicker.

The standard pools read results in a thread, which waits for ever on a result that a killed worker
had half sent. Here each worker has its own pipe, read by the main thread, where Ctrl-C lands.
"""

import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import Any, Self, TypeVar

from mazeprint.support.cache_folder import CacheFolder
from mazeprint.support.cached import cache_in_use, using_cache
from mazeprint.support.confinement import confine_to, confined_folder
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.shares import Shares

Job = TypeVar("Job")
Result = TypeVar("Result")
Progress = Callable[[str, int, int], None]  # The stage, the jobs done and their total.

_FEWEST_JOBS = 4  # Worth starting processes for.
_MOST_PROCESSES = 61  # Windows can wait on no more.


class Workers:
    def __init__(self, count: int = 1, progress: Progress | None = None) -> None:
        self._count, self._progress = count, progress
        self._processes: dict[Connection, multiprocessing.Process] = {}  # By our end of its pipe.
        self._busy: dict[Connection, int] = {}  # The index of each one's job.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def map(
        self, stage: str | None, work: Callable[[Job], Result], jobs: Sequence[Job]
    ) -> Iterator[Result]:
        """The results, in the order of the jobs. With no `stage`, no progress is reported."""
        self._report(stage, 0, len(jobs))
        if self._count > 1 and len(jobs) >= _FEWEST_JOBS:
            yield from self._in_parallel(stage, work, jobs)
            return
        for done, result in enumerate(map(work, jobs), 1):
            self._report(stage, done, len(jobs))
            yield result

    def _in_parallel(
        self, stage: str | None, work: Callable[[Job], Result], jobs: Sequence[Job]
    ) -> Iterator[Result]:
        if self._busy:  # With jobs whose results nobody waited for.
            self._stop()
        self._start(min(self._count, len(jobs), _MOST_PROCESSES))
        tasks = [(work, job, cache_in_use()) for job in jobs]
        shares = Shares(len(jobs))
        outcomes: dict[int, tuple[Result, Exception | None]] = {}
        for index in range(len(jobs)):
            while index not in outcomes:
                for finished, outcome in self._exchange(tasks, shares).items():
                    outcomes[finished] = outcome
                    if outcome[1]:
                        shares.drop_after(finished)
                    else:
                        self._report(stage, index + len(outcomes), len(jobs))
            result, error = outcomes.pop(index)
            if error:
                raise error
            yield result

    def _exchange(self, tasks: Sequence[object], shares: Shares) -> dict[int, Any]:
        """Waits until some worker is done, and leaves none idle while jobs are waiting."""
        try:
            self._hand_out(tasks, shares)
            ready = wait(list(self._busy))
            outcomes = {self._busy.pop(p): p.recv() for p in self._processes if p in ready}
            self._hand_out(tasks, shares)
        except (EOFError, OSError):
            message = "a worker process was stopped, perhaps for lack of memory. Try --jobs 1."
            raise MazeprintError(Problem(message)) from None
        return outcomes

    def _hand_out(self, tasks: Sequence[object], shares: Shares) -> None:
        for worker, pipe in enumerate(self._processes):
            if pipe not in self._busy and (index := shares.next_for(worker)) is not None:
                self._busy[pipe] = index
                pipe.send(tasks[index])

    def _start(self, count: int) -> None:
        while len(self._processes) < count:
            ours, theirs = multiprocessing.Pipe()
            arguments = theirs, confined_folder()
            process = multiprocessing.Process(target=_serve, args=arguments, daemon=True)
            with _interrupts_held(), theirs:
                process.start()
                self._processes[ours] = process

    def _stop(self) -> None:
        for process in self._processes.values():
            process.kill()
        for pipe, process in self._processes.items():
            process.join()
            pipe.close()
        self._processes, self._busy = {}, {}

    def _report(self, stage: str | None, done: int, total: int) -> None:
        if self._progress and stage and total:
            self._progress(stage, done, total)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit the hold, so one that is still starting prints no traceback on Ctrl-C."""
    if sys.platform == "win32":
        yield
        return
    if multiprocessing.get_start_method() != "fork":
        resource_tracker.ensure_running()  # Starting it would end the hold.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(pipe: Connection, folder: Path | None) -> None:
    confine_to(folder)
    for name in "SIGINT", "SIGHUP":  # These reach the main process too, which answers them.
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_outcome(*pipe.recv()))


def _outcome(
    work: Callable[[Job], Result], job: Job, cache: CacheFolder | None
) -> tuple[Result | None, Exception | None]:
    try:
        with using_cache(cache):
            return work(job), None
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return None, error


def _leave_with_parent() -> None:
    """A parent that is killed stops no worker. Under forkserver, `os.getppid` is not that one."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
