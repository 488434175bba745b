"""The processes that do the studio's work, so that the server always answers.

A job's messages come as lines of JSON, and the worker waits after each to hear whether it should
go on. So most jobs that are no longer wanted stop by themselves. One that stays silent is killed.
"""

import asyncio
import json
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import chain
from typing import Any, NamedTuple, TypeVar

from mazeprint.support.processes import child_environment

GO_ON, STOP, IDLE = b"go on\n", b"stop\n", b"idle\n"

T = TypeVar("T")
Forward = Callable[[bytes], Awaitable[None]]

_LONGEST_LINE = 200_000_000
_SECONDS_TO_TIDY_UP = 5
_CRASH = "The work was stopped, perhaps for lack of memory. Use fewer or smaller mazes."


class LaneRules(NamedTuple):
    workers: int
    niceness: int  # The higher, the more it gives way to the other lanes.
    patience: float  # Seconds that a job which is no longer wanted gets to stop by itself.


# The page on the screen has two workers, so that a new request can overtake a slow one.
_LANES = {
    "page": LaneRules(workers=2, niceness=0, patience=1),
    "pictures": LaneRules(workers=1, niceness=5, patience=2),
    "survey": LaneRules(workers=1, niceness=10, patience=3),
    "files": LaneRules(workers=1, niceness=0, patience=0.5),
}


class _Worker:
    """Its process is started when needed."""

    def __init__(self, rules: LaneRules) -> None:
        self._rules, self._is_dismissed = rules, False
        self._process: asyncio.subprocess.Process | None = None
        self._ending = asyncio.Lock()

    async def wake(self) -> None:
        if self._is_dismissed or (self._process and self._process.returncode is None):
            return
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "mazeprint.studio.worker", str(self._rules.niceness)),
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            env=child_environment(),
            limit=_LONGEST_LINE,
            process_group=0,  # Ctrl-C is for the server, which then dismisses the workers.
        )
        await self._hear()  # That it is idle.

    async def work(self, request: bytes, forward: Forward, unwanted: asyncio.Event) -> None:
        await self.wake()
        if unwanted.is_set() or self._is_dismissed:
            return
        self._say(request)
        while (line := await self._hear_unless(unwanted)) != IDLE:
            if not line.endswith(b"\n"):
                await self._end()
                if not (unwanted.is_set() or self._is_dismissed):
                    await forward(json.dumps({"problems": [{"message": _CRASH}]}).encode() + b"\n")
                return
            if not unwanted.is_set():
                await forward(line)
            self._say(STOP if unwanted.is_set() else GO_ON)

    async def dismiss(self) -> None:
        self._is_dismissed = True
        await self._end()

    def _say(self, line: bytes) -> None:
        assert self._process and self._process.stdin
        self._process.stdin.write(line)

    async def _hear(self) -> bytes:
        assert self._process and self._process.stdout
        return await self._process.stdout.readline()

    async def _hear_unless(self, unwanted: asyncio.Event) -> bytes:
        """Nothing, if the worker has died or has run out of time."""

        async def give_up() -> bytes:
            await unwanted.wait()
            await asyncio.sleep(self._rules.patience)
            return b""

        return await first_of(self._hear(), give_up())

    async def _end(self) -> None:
        async with self._ending:  # A second signal would cut its tidying up short.
            if process := self._process:
                with suppress(ProcessLookupError):
                    process.terminate()
                    try:
                        await asyncio.wait_for(process.wait(), _SECONDS_TO_TIDY_UP)
                    except TimeoutError:
                        process.kill()
                await process.wait()


class Crew:
    def __init__(self) -> None:
        self._workers = {
            lane: [_Worker(rules) for _ in range(rules.workers)] for lane, rules in _LANES.items()
        }
        # The last to have worked goes first, since it has the book and its fonts in memory.
        self._idle = {lane: asyncio.LifoQueue[_Worker]() for lane in _LANES}
        self._tasks: set[asyncio.Task[None]] = set()  # asyncio holds on to none.

    def start(self) -> None:
        for lane, workers in self._workers.items():
            for worker in workers:
                if lane == "page":
                    self._keep(self._return_to(lane, worker))
                else:
                    self._idle[lane].put_nowait(worker)

    async def run(self, lane: str, request: dict[str, Any], forward: Forward) -> None:
        """Cancel this when the job is no longer wanted."""
        worker, unwanted = await self._idle[lane].get(), asyncio.Event()
        work = self._keep(worker.work(json.dumps(request).encode() + b"\n", forward, unwanted))
        work.add_done_callback(lambda _: self._keep(self._return_to(lane, worker)))
        try:
            await asyncio.shield(work)
        finally:
            unwanted.set()

    async def dismiss(self) -> None:
        workers = chain.from_iterable(self._workers.values())
        await asyncio.gather(*(worker.dismiss() for worker in workers))

    async def _return_to(self, lane: str, worker: _Worker) -> None:
        try:
            await worker.wake()
        finally:
            self._idle[lane].put_nowait(worker)

    def _keep(self, work: Awaitable[None]) -> asyncio.Task[None]:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task


async def first_of(*rivals: Awaitable[T]) -> T:
    """The result of the one that ends first. The others are cancelled."""
    tasks = list(map(asyncio.ensure_future, rivals))
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        return next(task for task in tasks if task in done).result()
    finally:
        for task in tasks:
            task.cancel()
