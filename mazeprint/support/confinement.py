"""Keeps a whole process to one folder. The studio's processes are confined, and no others."""

import os
from pathlib import Path, PurePath

OUTSIDE = (
    "is outside the studio's folder, or is a link that leads out of it. "
    "Put the file itself in the folder."
)

_folder: Path | None = None


def confine_to(folder: Path | None) -> None:
    global _folder
    _folder = folder


def confined_folder() -> Path | None:
    """Return the folder to pass on to a new process, which inherits none unless it is forked."""
    return _folder


def is_off_limits(path: Path) -> bool:
    return _folder is not None and not lies_in(path, _folder)


def lies_in(path: Path, folder: Path) -> bool:
    """With every link followed. The path need not exist."""
    # As written first: on Windows, merely to look at \\host\share would call that host.
    if is_on_another_drive(path, folder.absolute()):
        return False
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def is_on_another_drive(path: PurePath, folder: PurePath) -> bool:
    """Return whether the path names a drive that is not the folder's. "c:" is "C:"."""
    return path.drive.lower() not in ("", folder.drive.lower())
