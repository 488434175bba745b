"""Runs jobs on several cores, or in this process when that would be quicker."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Self, TypeVar

from mazeprint.support.errors import MazeprintError, Problem

Job = TypeVar("Job")
Result = TypeVar("Result")
Progress = Callable[[str, int, int], None]  # The stage, the jobs done and their total.

_FEWEST_JOBS = 4  # Worth starting processes for.
_MOST_PROCESSES = 61  # Windows allows no more.


class Workers:
    def __init__(self, count: int = 1, progress: Progress | None = None) -> None:
        self._count, self._progress = count, progress
        self._pool: ProcessPoolExecutor | None = None
        self._processes = 0
        self._others = set(multiprocessing.active_children())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if self._pool:
            if error:  # Shutting down alone would wait for the jobs under way.
                for process in set(multiprocessing.active_children()) - self._others:
                    process.kill()
            self._pool.shutdown(cancel_futures=True)

    def map(
        self, stage: str | None, work: Callable[[Job], Result], jobs: Sequence[Job]
    ) -> Iterator[Result]:
        """The results, in the order of the jobs. With no `stage`, no progress is reported."""
        self._report(stage, 0, len(jobs))
        results: Iterator[Result] = map(work, jobs)
        try:
            if self._count > 1 and len(jobs) >= _FEWEST_JOBS:
                pool = self._pool_of(min(self._count, len(jobs), _MOST_PROCESSES))
                with _interrupts_held():
                    futures = [pool.submit(work, job) for job in jobs][::-1]
                results = (futures.pop().result() for _ in jobs)
            for done, result in enumerate(results, 1):
                self._report(stage, done, len(jobs))
                yield result
        except BrokenProcessPool:
            message = "a worker process was stopped, perhaps for lack of memory. Try --jobs 1."
            raise MazeprintError(Problem(message)) from None

    def _pool_of(self, processes: int) -> ProcessPoolExecutor:
        """A short stage must not leave a long one after it with only its own few processes."""
        if self._pool is None or processes > self._processes:
            if self._pool:
                self._pool.shutdown()
            self._pool = ProcessPoolExecutor(processes, initializer=_start_worker)
            self._processes = processes
        return self._pool

    def _report(self, stage: str | None, done: int, total: int) -> None:
        if self._progress and stage and total:
            self._progress(stage, done, total)


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Workers inherit the hold, so one that is still starting prints no traceback on Ctrl-C."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The main process answers Ctrl-C.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
