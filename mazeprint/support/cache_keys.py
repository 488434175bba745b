"""What the cache files a result under: a digest of all that decides it.

Seeds and shapes can hold a pupil's name, so only the digest ever reaches the disk.
"""

import hashlib
import os
import platform
import sys
from contextlib import suppress
from dataclasses import fields, is_dataclass
from functools import cache
from pathlib import Path, PurePath

import numpy as np
import shapely
from pydantic import BaseModel

from mazeprint.support.files import bundled

NOT_IN_KEY = {"in_key": False}  # The metadata of a field that only messages read.

_PACKAGE = Path(__file__).parents[1]


def key_of(*values: object) -> str:
    return hashlib.sha256(ascii((code_version(), _content(values))).encode()).hexdigest()


def _content(value: object) -> object:
    """Also the fields that `==` leaves out: one too many is a miss, but one too few is wrong."""
    if value is None or isinstance(value, str | int | float | bytes | range | np.generic):
        return value
    if isinstance(value, tuple):
        return [_content(member) for member in value]
    if is_dataclass(value):
        names = [field.name for field in fields(value) if field.metadata != NOT_IN_KEY]
        return repr(type(value)), [_content(getattr(value, name)) for name in names]
    if isinstance(value, BaseModel):
        return repr(type(value)), [_content(part) for _, part in value]
    if isinstance(value, PurePath):
        return value.suffix  # Which says how it is read. Its digest stands beside its path.
    if isinstance(value, shapely.Geometry):
        return shapely.to_wkb(value)
    raise TypeError(f"{type(value)} cannot be part of a key")


@cache
def code_version() -> str:
    """Changes with any byte of our source or bundled data, and with Python and its libraries."""
    system = sys.version, sys.platform, platform.machine()
    libraries = np.__version__, shapely.__version__, shapely.geos_version, _installed()
    digest = hashlib.sha256(ascii((system, libraries)).encode())
    for folder in _PACKAGE, bundled():
        for parent, folders, names in os.walk(folder):
            folders[:] = sorted(set(folders) - {"__pycache__"})
            for name in sorted(names):
                with suppress(OSError):  # An editor's link to nowhere, say.
                    content = Path(parent, name).read_bytes()
                    digest.update(ascii((name, len(content))).encode() + content)
    return digest.hexdigest()


def _installed() -> list[str]:
    """Such as "numpy-2.1.0.dist-info". To ask importlib.metadata takes fifty times as long."""
    names = set[str]()
    for folder in sys.path:
        with suppress(OSError):
            names.update(os.listdir(folder or os.curdir))
    return sorted(name for name in names if name.endswith(("-info", ".egg")) and "-" in name[:-5])
