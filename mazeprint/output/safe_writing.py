"""Writes and moves files so that a failure, or another build at the same time, loses nothing."""

import errno
import os
import re
import secrets
import shutil
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from mazeprint.support.errors import MazeprintError, Problem

_IN_USE_ON_WINDOWS = 32, 33  # Its codes for a file that is open, and for one that is locked.
_SCRATCH = re.compile(r"\.mazeprint-[a-z0-9_]{8}")
_NEW = "new"  # The folder, in a scratch folder, for the files that are being written.
_OLD = "old"  # The one for the files that they replace.
_IN_USE = "in-use"  # The file that a running build keeps locked.
_CAN_LOCK_FOLDERS = sys.platform != "win32"
_LOCK_FILE = ".mazeprint-busy"
_MOST_SECONDS = 60  # Moving files takes a moment, so a build that takes this long is suspended.
_SECONDS_BETWEEN_TRIES = 0.05
_BUSY = "another build is writing here. Let it finish or stop it, and then build again."


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write into a message. It names the file that is in use, or else `path`."""
    try:
        yield
    except OSError as error:
        fixes = {errno.ENOSPC: "Free some space.", errno.ENOENT: "Make its folder first."}
        fix = fixes.get(error.errno or 0, "Close any program that has it open, or write elsewhere.")
        message = f"cannot be written ({error.strerror or error}). {fix}"
        if getattr(error, "winerror", None) in _IN_USE_ON_WINDOWS:
            message = "is open in another program. Close it there, and try again."
        refused = error.filename if isinstance(error, PermissionError) else None
        if isinstance(refused, str) and not _is_in_a_scratch_folder(Path(refused)):
            path = Path(refused)
        raise MazeprintError(Problem(message, str(path))) from None


def write_new(path: Path, content: bytes) -> None:
    """Write a file that must not exist yet: never over another file, nor through a link."""
    with writing(path):
        try:
            stream = path.open("xb")
        except FileExistsError:
            problem = Problem("exists already. Choose another name.", str(path))
            raise MazeprintError(problem) from None
        try:
            with stream:
                stream.write(content)
        except BaseException:
            path.unlink()
            raise


def move_all(moves: Iterable[tuple[Path, Path]]) -> None:
    """Move every source to its destination, or none if one fails."""
    begun = []
    try:
        for source, destination in moves:
            destination.parent.mkdir(parents=True, exist_ok=True)
            begun.append((source, destination))
            with writing(destination if _is_in_a_scratch_folder(source) else source):
                source.replace(destination)
    except BaseException:
        for source, destination in reversed(begun):
            with suppress(OSError):  # One file that is stuck must not cost the others.
                if not source.exists():
                    destination.replace(source)
        raise


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """Give an empty folder inside this one for a while. Only a move within one disk is atomic."""
    _remove_abandoned_scratch_folders(folder)
    scratch = folder / f".mazeprint-{secrets.token_hex(4)}"
    try:
        # A temporary directory's files could be read only by their owner.
        scratch.mkdir(parents=True)  # A build that failed may just have removed the folder.
        (scratch / _IN_USE).touch()
        with ExitStack() as held:
            with suppress(OSError):  # Some network disks have no locks.
                _flock(scratch / _IN_USE, os.O_WRONLY, held)
            (scratch / _NEW).mkdir()
            yield scratch / _NEW
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def replaced_files(new: Path) -> Path:
    """Return the folder beside `new` where replaced files wait, in case they must be put back."""
    return new.with_name(_OLD)


def _is_in_a_scratch_folder(path: Path) -> bool:
    return any(_SCRATCH.fullmatch(part) for part in path.parts)


def _remove_abandoned_scratch_folders(folder: Path) -> None:
    for scratch in folder.glob(".mazeprint-*"):
        with suppress(OSError):
            inside = {path.name for path in scratch.iterdir()}
            is_ours = _SCRATCH.fullmatch(scratch.name) and {_NEW} <= inside <= {_NEW, _OLD, _IN_USE}
            if is_ours and not scratch.is_symlink():
                if _IN_USE in inside:
                    with ExitStack() as held:  # This fails if its build is still running.
                        _flock(scratch / _IN_USE, os.O_RDONLY, held)
                    (scratch / _IN_USE).unlink()  # Windows refuses this while the file is open.
                shutil.rmtree(scratch)


@contextmanager
def sole_writer_in(folder: Path) -> Iterator[None]:
    """Wait until no other process is changing the folder, and keep the others waiting."""
    deadline = time.monotonic() + _MOST_SECONDS
    while True:
        with ExitStack() as held:
            if _try_to_lock(folder, held):
                yield
                return
        if time.monotonic() > deadline:
            raise MazeprintError(Problem(_BUSY, str(folder)))
        time.sleep(_SECONDS_BETWEEN_TRIES)


def _try_to_lock(folder: Path, held: ExitStack) -> bool:
    """Lock a folder until `held` closes. Return false if another process has it locked."""
    if _CAN_LOCK_FOLDERS:
        try:
            _flock(folder, os.O_RDONLY, held)
        except OSError as error:  # Some network disks have no locks, and then nobody waits.
            return not isinstance(error, BlockingIOError)
        return True
    from filelock import FileLock, Timeout  # Slow to import, and puts a file in the folder.

    try:
        held.enter_context(FileLock(folder / _LOCK_FILE, timeout=0))
    except Timeout:
        return False
    return True


def _flock(path: Path, flags: int, held: ExitStack) -> None:
    """Open and lock a path until `held` closes or the process ends, or else raise OSError."""
    held.callback(os.close, descriptor := os.open(path, flags))
    if sys.platform != "win32":  # There, an open file cannot be removed, which is lock enough.
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        held.callback(fcntl.flock, descriptor, fcntl.LOCK_UN)  # A forked child may have a copy.
