"""Lets one process at a time change the files in a folder.

The system holds the lock, and frees it when its process ends, so a killed build leaves none.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from mazeprint.support.errors import MazeprintError, Problem

_CAN_LOCK_FOLDERS = sys.platform != "win32"
_LOCK_FILE = ".mazeprint-busy"
_MOST_SECONDS = 60  # A turn takes a moment, so whoever holds one for this long is suspended.
_SECONDS_BETWEEN_TRIES = 0.05
_BUSY = "another build is writing here. Let it finish or stop it, and then build again."


@contextmanager
def turn_in(folder: Path) -> Iterator[None]:
    """Wait until no other process is changing the folder, and keep the others waiting."""
    lock = _lock_folder if _CAN_LOCK_FOLDERS else _lock_file_in
    deadline = time.monotonic() + _MOST_SECONDS
    with ExitStack() as held:
        while not lock(folder, held):
            if time.monotonic() > deadline:
                raise MazeprintError(Problem(_BUSY, str(folder)))
            time.sleep(_SECONDS_BETWEEN_TRIES)
        yield


def _lock_folder(folder: Path, held: ExitStack) -> bool:
    """Lock the folder itself, which puts no file in it. Return false if another process has it."""
    import fcntl  # Windows has none.

    with suppress(OSError), ExitStack() as attempt:  # Some network disks have no locks.
        descriptor = os.open(folder, os.O_RDONLY)
        attempt.callback(os.close, descriptor)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return False
        attempt.callback(fcntl.flock, descriptor, fcntl.LOCK_UN)  # A forked child may have a copy.
        held.push(attempt.pop_all())
    return True


def _lock_file_in(folder: Path, held: ExitStack) -> bool:
    """Lock a file in the folder, as Windows requires. Return false if another process has it."""
    from filelock import FileLock, Timeout  # Slow to import.

    try:
        held.enter_context(FileLock(folder / _LOCK_FILE, timeout=0))
    except Timeout:
        return False
    return True
