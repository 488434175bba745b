"""Runs the studio's jobs in lanes of worker processes, so that the server always answers.

A worker waits after each of a job's messages to hear whether it should go on. So most jobs that are
no longer wanted stop by themselves. One that stays silent loses its process.
"""

import asyncio
import gc
import json
import os
import sys
import traceback
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from itertools import chain
from pkgutil import resolve_name
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError, validate_call

from mazeprint.studio.protocol import JOBS, as_data, bad_request_error
from mazeprint.support.errors import OUT_OF_MEMORY, MazeprintError, Problem
from mazeprint.support.interrupts import interruptible
from mazeprint.support.processes import Child, ChildStopped, Reply

T = TypeVar("T")
Forward = Callable[[bytes], Awaitable[None]]  # Sends the page a line of JSON.

_SECONDS_TO_TIDY_UP = 5
_CRASH = "The work was stopped, perhaps for lack of memory. Use fewer or smaller mazes."
_FAULT = "mazeprint has a fault, and could not do this. The terminal shows the details."


class _Lane(NamedTuple):
    workers: int
    niceness: int  # The higher, the more it gives way to the other lanes.
    patience: float  # Seconds that a job which is no longer wanted gets to stop by itself.


# The page on the screen has two workers, so that a new request can overtake a slow one.
_LANES = {
    "page": _Lane(workers=2, niceness=0, patience=1),
    "pictures": _Lane(workers=1, niceness=5, patience=2),
    "survey": _Lane(workers=1, niceness=10, patience=3),
    "files": _Lane(workers=1, niceness=0, patience=0.5),
}


class Lanes:
    """All the workers. A job waits for an idle one of its own lane."""

    def __init__(self) -> None:
        self._workers = {
            name: [_Worker(lane) for _ in range(lane.workers)] for name, lane in _LANES.items()
        }
        # The last to have worked goes first, since it has the book and its fonts in memory.
        self._idle = {lane: asyncio.LifoQueue[_Worker]() for lane in _LANES}
        self._tasks: set[asyncio.Task[None]] = set()  # asyncio holds on to none.

    def open(self) -> None:
        """Offer every worker for jobs. Only those of the visible page are started beforehand."""
        for lane, workers in self._workers.items():
            for worker in workers:
                if lane == "page":
                    self._in_background(self._make_available(lane, worker))
                else:
                    self._idle[lane].put_nowait(worker)

    async def run(self, job: str, arguments: dict[str, Any], forward: Forward) -> None:
        """Run a job in its lane, and forward its messages. Cancel this to cancel the job."""
        lane = JOBS[job].lane
        worker, unwanted = await self._idle[lane].get(), asyncio.Event()
        work = self._in_background(worker.run(job, arguments, forward, unwanted))
        work.add_done_callback(lambda _: self._in_background(self._make_available(lane, worker)))
        try:
            await asyncio.shield(work)
        finally:
            unwanted.set()

    async def close(self) -> None:
        await asyncio.gather(*(worker.close() for worker in chain(*self._workers.values())))

    async def _make_available(self, lane: str, worker: "_Worker") -> None:
        """Start the worker's process if need be, and list the worker as idle in its lane."""
        try:
            await worker.ensure_started()
        finally:
            self._idle[lane].put_nowait(worker)

    def _in_background(self, work: Awaitable[None]) -> asyncio.Task[None]:
        """Start the work as a task, and hold on to that until it is done."""
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


class _Worker:
    """A place in a lane, whose process is started when needed and replaced when it dies."""

    def __init__(self, lane: _Lane) -> None:
        self._lane, self._is_closed = lane, False
        self._child: Child | None = None
        self._threads = ThreadPoolExecutor(3)  # To wait for a reply, and meanwhile stop or close.

    async def ensure_started(self) -> None:
        """Start a process and wait until it is ready, unless one is running or we are closing."""
        if self._child and not self._child.is_alive():
            await self._stop_process()
        if not (self._child or self._is_closed):
            self._child = Child()
            with suppress(Exception):  # A job will meet the same failure, and report it.
                await self._in_thread(self._child.call, _set_up_process, self._lane.niceness)

    async def run(
        self, job: str, arguments: dict[str, Any], forward: Forward, unwanted: asyncio.Event
    ) -> None:
        """Run a job, and forward its messages until it is `unwanted`. Report a crash as one."""
        await self.ensure_started()
        if unwanted.is_set() or self._is_closed or not (child := self._child):
            return

        async def run_out_of_patience() -> Reply:
            """Raise ChildStopped a little while after the job has become unwanted."""
            await unwanted.wait()
            await asyncio.sleep(self._lane.patience)
            raise ChildStopped

        try:
            child.begin(_run_job, job, arguments, with_messages=True)
            while True:
                reply = await first_to_finish(self._in_thread(child.receive), run_out_of_patience())
                if not reply.is_message:
                    return
                if not unwanted.is_set():
                    await forward(reply.value)
                child.answer(go_on=not unwanted.is_set())
        except ChildStopped:
            await self._stop_process()
            if not (unwanted.is_set() or self._is_closed):
                await forward(_json_line({"problems": [{"message": _CRASH}]}))

    async def close(self) -> None:
        """Stop the process, and start no other."""
        self._is_closed = True
        await self._stop_process()

    async def _stop_process(self) -> None:
        if self._child:
            await self._in_thread(self._child.stop, _SECONDS_TO_TIDY_UP)
            self._child = None

    def _in_thread(self, work: Callable[..., T], *arguments: object) -> Awaitable[T]:
        return asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)


async def first_to_finish(*rivals: Awaitable[T]) -> T:
    tasks = list(map(asyncio.ensure_future, rivals))
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        return next(task for task in tasks if task in done).result()
    finally:
        for task in tasks:
            task.cancel()  # For one that is done, this keeps asyncio from logging its error.


def _json_line(message: dict[str, Any]) -> bytes:
    return json.dumps(message).encode() + b"\n"


# The rest runs in a worker's process, which alone imports the engine.


def _set_up_process(niceness: int) -> None:
    """Set this process's priority, and import every job so that the first is quick."""
    from mazeprint.support.cache import code_version

    if sys.platform != "win32":
        os.nice(niceness)
    gc.set_threshold(100_000)  # As on the command line.
    for job in JOBS:
        _function_of(job)
    code_version()  # Now, while the files are those that were imported.


@cache
def _function_of(job: str) -> Callable[..., None]:
    """Import a job's function, and return it wrapped in a check of its arguments."""
    function: Callable[..., None] = resolve_name(f"{__package__}.jobs.{JOBS[job].function}")
    return validate_call(function)


def _run_job(send: Callable[[bytes], None], job: str, arguments: dict[str, Any]) -> None:
    """Run a job with the cache on, and send its messages, and any error, as lines of JSON."""
    try:
        from mazeprint.pipeline.cache import caching

        with interruptible(), caching():  # If this process is stopped, a build tidies up first.
            _function_of(job)(lambda **message: send(_json_line(message)), **arguments)
    except Exception as error:
        send(_json_line({"problems": as_data(_explained(error).problems)}))


def _explained(error: Exception) -> MazeprintError:
    """Return any error as one that the user can read. Print a bug's traceback on the terminal."""
    if isinstance(error, MazeprintError):
        return error
    if isinstance(error, ValidationError):
        return bad_request_error(error)
    if isinstance(error, MemoryError):
        return MazeprintError(Problem(OUT_OF_MEMORY))
    traceback.print_exception(error)
    return MazeprintError(Problem(_FAULT))
