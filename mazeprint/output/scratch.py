"""A folder to write in, beside the final files: only a move within one disk is all or nothing."""

import re
import secrets
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

if sys.platform != "win32":
    import fcntl

_NAME = re.compile(r"\.mazeprint-[a-z0-9_]{8}")
_NEW, _OLD, _IN_USE = "new", "old", "in-use"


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
