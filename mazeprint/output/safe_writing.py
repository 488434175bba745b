"""A folder to write in, beside the final files: only a move within one disk is all or nothing."""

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
from typing import BinaryIO

from mazeprint.support.errors import MazeprintError, Problem

if sys.platform != "win32":
    import fcntl

_NAME = re.compile(r"\.mazeprint-[a-z0-9_]{8}")
_NEW, _OLD, _IN_USE = "new", "old", "in-use"
_IN_USE_ON_WINDOWS = 32, 33  # Its codes for a file that is open, and for one that is locked.
Move = tuple[Path, Path]
_CAN_LOCK_FOLDERS = sys.platform != "win32"
_LOCK_FILE = ".mazeprint-busy"
_MOST_SECONDS = 60  # A turn takes a moment, so whoever holds one for this long is suspended.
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
        if isinstance(refused, str) and not is_in_scratch(Path(refused)):
            path = Path(refused)
        raise MazeprintError(Problem(message, str(path))) from None


def write_new(path: Path, content: bytes) -> None:
    """Never over another file, nor through a link."""
    with writing(path):
        try:
            stream = path.open("xb")
        except FileExistsError:
            raise MazeprintError(
                Problem("exists already. Choose another name.", str(path))
            ) from None
        try:
            with stream:
                stream.write(content)
        except BaseException:
            path.unlink()
            raise


def move_all(moves: Iterable[Move]) -> None:
    """Make every move, or none if one fails."""
    begun = []
    try:
        for source, destination in moves:
            destination.parent.mkdir(parents=True, exist_ok=True)
            begun.append((source, destination))
            with writing(destination if is_in_scratch(source) else source):
                source.replace(destination)
    except BaseException:
        for source, destination in reversed(begun):
            with suppress(OSError):  # One file that is stuck must not cost the others.
                if not source.exists():
                    destination.replace(source)
        raise


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """An empty folder. It is no temporary directory, whose files only their owner could read."""
    _remove_abandoned(folder)
    scratch = folder / f".mazeprint-{secrets.token_hex(4)}"
    try:
        scratch.mkdir(parents=True)  # A build that failed may just have removed the folder.
        with (scratch / _IN_USE).open("ab") as marker:
            with suppress(OSError):  # Some network disks have no locks.
                _lock(marker)
            (scratch / _NEW).mkdir()
            yield scratch / _NEW
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def replaced_files(new: Path) -> Path:
    """Where the files that those in `new` replace can wait, in case they must be put back."""
    return new.with_name(_OLD)


def is_in_scratch(path: Path) -> bool:
    return any(_NAME.fullmatch(part) for part in path.parts)


def _remove_abandoned(folder: Path) -> None:
    """Those of builds that were killed. One that is still running holds its marker."""
    for scratch in folder.glob(".mazeprint-*"):
        with suppress(OSError):
            inside = {path.name for path in scratch.iterdir()}
            is_ours = _NAME.fullmatch(scratch.name) and {_NEW} <= inside <= {_NEW, _OLD, _IN_USE}
            if is_ours and not scratch.is_symlink():
                if _IN_USE in inside:
                    with (scratch / _IN_USE).open("rb") as marker:
                        _lock(marker)
                    (scratch / _IN_USE).unlink()  # Windows refuses this while the file is open.
                shutil.rmtree(scratch)


def _lock(file: BinaryIO) -> None:
    """Raises OSError if another process has it. A lock ends with its process."""
    if sys.platform != "win32":
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)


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
