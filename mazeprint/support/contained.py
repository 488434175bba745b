"""Runs a library on a user's file in a process of its own, with limits.

A small spreadsheet or SVG can ask for gigabytes, and the compiled libraries that read them then
abort the whole process. There is no telling beforehand without reading the file a second way.
"""

import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

from mazeprint.support.confinement import confine_to, confined_folder
from mazeprint.support.processes import child_environment

Result = TypeVar("Result")

MAX_CONTAINED_BYTES = 1_500_000_000
_ON_A_BUSY_MACHINE = 6  # Seconds on the clock for each of work. Windows has only this limit.
_ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1"}  # numpy would reserve memory for each core.


class TooCostly(Exception):
    """The work ran out of memory or time, or crashed."""


def contained(work: Callable[..., Result], *arguments: Any, seconds: int) -> Result:
    """Passes on a ValueError. The module of `work` should be quick to import."""
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=pickle.dumps((confined_folder(), seconds, work, arguments)),
            capture_output=True,
            env=child_environment() | _ONE_THREAD,
            timeout=seconds * _ON_A_BUSY_MACHINE,
            check=True,
        )
    except subprocess.SubprocessError:
        raise TooCostly from None
    result: Result | ValueError = pickle.loads(done.stdout)
    if isinstance(result, ValueError):
        raise result
    return result


def _serve() -> None:
    folder, seconds, work, arguments = pickle.load(sys.stdin.buffer)
    confine_to(folder)
    if sys.platform != "win32":
        import resource

        limits = {"RLIMIT_AS": MAX_CONTAINED_BYTES, "RLIMIT_CPU": seconds, "RLIMIT_CORE": 0}
        for name, most in limits.items():
            with suppress(ValueError, OSError):  # It is lower already, or the system has none.
                resource.setrlimit(getattr(resource, name), (most, most))
    try:
        result = work(*arguments)
    except ValueError as error:
        result = ValueError(str(error))
    pickle.dump(result, sys.stdout.buffer)


if __name__ == "__main__":
    _serve()
