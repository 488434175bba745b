"""Which worker takes which job.

Neighbouring mazes need the same trial searches, so two workers that took them in turn would both
make all of those. Here each works through a run of neighbours, far from the others.
"""


class Shares:
    def __init__(self, jobs: int) -> None:
        self._runs = {0: range(jobs)}  # The jobs that each worker has yet to start.

    def next_for(self, worker: int) -> int | None:
        """One whose run is done takes the later half of the longest. None if no job is left."""
        runs = self._runs
        if not runs.get(worker):
            other, run = max(runs.items(), key=lambda item: len(item[1]))
            if not run:
                return None
            half = len(run) // 2
            runs[other], runs[worker] = run[:half], run[half:]
        job, runs[worker] = runs[worker][0], runs[worker][1:]
        return job

    def drop_after(self, job: int) -> None:
        """It failed, so only an earlier job can still change what is reported."""
        self._runs = {n: range(run.start, min(run.stop, job)) for n, run in self._runs.items()}
