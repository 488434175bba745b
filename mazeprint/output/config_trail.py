"""Remembers which config built a folder, without giving away the names of the user's folders.

A trail is the way from the output folder to the config, such as "../../3fa9c2d1e07b". So it stays
true when both are moved together. Each name in it is a digest, since output folders get shared.
"""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from mazeprint.support.confinement import is_off_limits

_UP = ".."
_TOP = "top"  # Of another drive, to which no relative path leads.
_DIGEST_DIGITS = 12


def trail_to(config: Path, folder: Path) -> str:
    config = config.parent.resolve() / config.name
    try:
        steps = Path(os.path.relpath(config, folder.resolve())).parts
    except ValueError:
        return "/".join([_TOP, *map(_digest, config.parts[1:])])
    return "/".join(step if step == _UP else _digest(step) for step in steps)


def leads_to_another(trail: str, folder: Path, config: Path | None) -> bool:
    """Return whether a file other than `config` is still at the end of the trail.

    If nothing is there, then the config that built the folder may have moved to `config`.
    """
    if not trail or (config and trail == trail_to(config, folder)):
        return False
    place: Path | None = folder.resolve()
    for step in trail.split("/"):
        if step == _TOP:
            place = Path((config or folder).resolve().anchor)
        elif place:
            place = place.parent if step == _UP else _entry_in(place, step)
        if place and is_off_limits(place):  # The studio may not look, so it takes no chance.
            return True
    if not (place and os.path.isfile(place)):
        return False
    return not (config and os.path.isfile(config) and place.samefile(config))


def _entry_in(folder: Path, digest: str) -> Path | None:
    with suppress(OSError):
        return next((entry for entry in folder.iterdir() if _digest(entry.name) == digest), None)
    return None


def _digest(name: str) -> str:
    return hashlib.sha256(os.fsencode(name)).hexdigest()[:_DIGEST_DIGITS]
