"""Runs jobs on several cores, or in this process when that would be quicker.

The standard pools read results in a thread, which waits for ever on a result that a killed worker
had half sent. Here each worker has its own pipe, read by the main thread, where Ctrl-C lands.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self, TypeVar

from mazeprint.support.cache import CacheFolder, cache_in_use, using_cache
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.processes import Child, ChildStopped, Reply

Job = TypeVar("Job")
Result = TypeVar("Result")
Own = TypeVar("Own")
Progress = Callable[[str, int, int], None]  # The stage, the jobs done and their total.

_FEWEST_JOBS = 4  # Worth starting processes for.
_MOST_PROCESSES = 61  # Windows can wait on no more.


class Schedule:
    """Decides which worker takes which job.

    Neighbouring mazes often need the same grid, so two workers that took them in turn would both
    cut it. Here each works through a run of neighbours, far from the others.
    """

    def __init__(self, jobs: int) -> None:
        self._runs = {0: range(jobs)}  # The jobs that each worker has yet to start.

    def next_for(self, worker: int) -> int | None:
        """Take the index of this worker's next job, or return None if no job is left."""
        runs = self._runs
        if not runs.get(worker):  # It takes over the later half of the longest run.
            other, run = max(runs.items(), key=lambda item: len(item[1]))
            if not run:
                return None
            half = len(run) // 2
            runs[other], runs[worker] = run[:half], run[half:]
        job, runs[worker] = runs[worker][0], runs[worker][1:]
        return job

    def drop_after(self, job: int) -> None:
        """Drop the jobs after one that failed. Only an earlier one can change what is reported."""
        self._runs = {n: range(run.start, min(run.stop, job)) for n, run in self._runs.items()}


class Workers:
    """A pool of up to `count` processes, started when needed and stopped on leaving `with`."""

    def __init__(self, count: int = 1, progress: Progress | None = None) -> None:
        self._count, self._progress = count, progress
        self._children: list[Child] = []
        self._busy: dict[Child, int] = {}  # The index of each one's job.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop_processes()

    def map(
        self, stage: str | None, work: Callable[[Job], Result], jobs: Sequence[Job]
    ) -> Iterator[Result]:
        """Yield the result of `work` for each job, in order. Report progress if given a `stage`."""
        self._report_progress(stage, 0, len(jobs))
        if self._is_worth_processes(jobs):
            yield from self._results(stage, *self._begin(work, jobs))
            return
        for done, result in enumerate(map(work, jobs), 1):
            self._report_progress(stage, done, len(jobs))
            yield result

    def map_beside(
        self, own_work: Callable[[], Own], work: Callable[[Job], Result], jobs: Sequence[Job]
    ) -> tuple[list[Result], Own]:
        """Return the result of `work` for each job, and that of `own_work`, which this process
        does while each worker does its first job. An error of a job comes before its own."""
        if not (self._is_worth_processes(jobs) or (self._children and jobs)):
            return list(map(work, jobs)), own_work()
        results = self._results(None, *self._begin(work, jobs))
        try:
            own = own_work()
        except Exception:
            list(results)
            raise
        return list(results), own

    def _is_worth_processes(self, jobs: Sequence[object]) -> bool:
        return self._count > 1 and len(jobs) >= (2 if self._children else _FEWEST_JOBS)

    def _begin(
        self, work: Callable[[Job], Result], jobs: Sequence[Job]
    ) -> tuple[Sequence[Any], Schedule]:
        """Give each process its first job, and return the call for every job and the schedule."""
        if self._busy:  # With jobs whose results nobody waited for.
            self._stop_processes()
        while len(self._children) < min(self._count, len(jobs), _MOST_PROCESSES):
            self._children.append(Child(in_pool=True))
        calls = [(_run_with_cache, work, job, cache_in_use()) for job in jobs]
        schedule = Schedule(len(jobs))
        with _reporting_a_stopped_worker():
            self._give_jobs_to_idle_workers(calls, schedule)
        return calls, schedule

    def _results(
        self, stage: str | None, calls: Sequence[Any], schedule: Schedule
    ) -> Iterator[Any]:
        """Yield the results of the calls that have begun, in order, up to the first error."""
        replies: dict[int, Reply] = {}
        for index in range(len(calls)):
            while index not in replies:
                for finished, reply in self._next_replies(calls, schedule).items():
                    replies[finished] = reply
                    if reply.error:
                        schedule.drop_after(finished)
                    else:
                        self._report_progress(stage, index + len(replies), len(calls))
            if (reply := replies.pop(index)).error:
                raise reply.error
            yield reply.value

    def _next_replies(self, calls: Sequence[Any], schedule: Schedule) -> dict[int, Reply]:
        """Wait until some jobs are done, and return their replies by index. Keep all busy."""
        with _reporting_a_stopped_worker():
            ready = Child.with_replies([child for child in self._children if child in self._busy])
            replies = {self._busy.pop(child): child.receive() for child in ready}
            self._give_jobs_to_idle_workers(calls, schedule)
        return replies

    def _give_jobs_to_idle_workers(self, calls: Sequence[Any], schedule: Schedule) -> None:
        for worker, child in enumerate(self._children):
            if child not in self._busy and (index := schedule.next_for(worker)) is not None:
                self._busy[child] = index
                child.begin(*calls[index])

    def _stop_processes(self) -> None:
        for child in self._children:
            child.kill()  # All at once, which is quicker.
        for child in self._children:
            child.stop()
        self._children, self._busy = [], {}

    def _report_progress(self, stage: str | None, done: int, total: int) -> None:
        if self._progress and stage and total:
            self._progress(stage, done, total)


@contextmanager
def _reporting_a_stopped_worker() -> Iterator[None]:
    try:
        yield
    except ChildStopped:
        message = "a worker process was stopped, perhaps for lack of memory. Try --jobs 1."
        raise MazeprintError(Problem(message)) from None


def _run_with_cache(work: Callable[[Job], Result], job: Job, cache: CacheFolder | None) -> Result:
    with using_cache(cache):
        return work(job)
