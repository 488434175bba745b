"""Keeps the results of slow functions on disk, each under a digest of all that decides it.

Seeds and shapes can hold a pupil's name, so only the digest ever reaches the disk. There are no
locks: a file appears whole or not at all, and any process may delete any file at any moment.
"""

import hashlib
import os
import platform
import re
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, fields, is_dataclass
from functools import cache, partial, wraps
from pathlib import Path, PurePath
from typing import Any, NamedTuple, ParamSpec, TypeVar

import numpy as np
import shapely
from pydantic import BaseModel

from mazeprint.support.files import PACKAGE, bundled
from mazeprint.support.packing import Unpackable, pack, unpack

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

# One for each open `using_cache`, the latest last. Threads need not close them in that order.
_in_use: dict[object, "CacheFolder | None"] = {}
_forms: dict[object, "Form"] = {}  # By cached function.
NOT_IN_KEY = {"in_key": False}  # The metadata of a field that only messages read.
_PLAIN = type(None), str, int, float, complex, bytes, range, np.generic
_MAX_CACHE_BYTES = 500_000_000
_ENDING = ".mazeprint"
# An entry, or one that is half written. Nothing else in the folder is ours to delete.
_OWN_FILE = re.compile(r"[0-9a-f]{64}(-\w+)?\.mazeprint")
_TALLY = f"written{_ENDING}"
_BLOCK = 4096  # A file takes a whole number of these on most disks.
_CHECKSUM_BYTES = 32
_HEADROOM = 0.1  # The share of the bound that may be written between two prunings.


@dataclass(frozen=True)
class CacheFolder:
    """Bytes under keys, in a folder of bounded size. Whatever goes wrong is only a miss."""

    path: Path
    max_bytes: int = _MAX_CACHE_BYTES

    def read(self, key: str) -> bytes | None:
        """Return what is stored under a key, or None if it is missing or damaged."""
        file = self.path / f"{key}{_ENDING}"
        try:
            with file.open("rb") as stream:
                if os.fstat(stream.fileno()).st_size > self._headroom:
                    return None
                checksum, content = stream.read(_CHECKSUM_BYTES), stream.read()
        except OSError:
            return None
        if checksum != _checksum(key, content):
            return None
        with suppress(OSError):
            os.utime(file)  # It is now the last to be pruned.
        return content

    def write(self, key: str, content: bytes) -> None:
        """Store bytes under a key, unless they are too many or the disk refuses."""
        size = _bytes_on_disk(_CHECKSUM_BYTES + len(content))
        if size > self._headroom:
            return
        with suppress(OSError):
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._make_space(size)
            handle, partial = tempfile.mkstemp(_ENDING, f"{key}-", self.path)
            with open(handle, "wb") as stream:
                stream.writelines([_checksum(key, content), content])
            os.replace(partial, self.path / f"{key}{_ENDING}")

    @property
    def _headroom(self) -> float:
        """Return the bytes that may be written between two prunings."""
        return _HEADROOM * self.max_bytes

    def _make_space(self, size: int) -> None:
        """Count a write of so many bytes, and prune the folder when enough has been written."""
        # To list the folder at every write would be slow. So all processes keep one tally, a file
        # with a byte for each block written.
        marks = bytes(size // _BLOCK)
        with open(self.path / _TALLY, "ab", buffering=0, opener=_open_unless_symlink) as tally:
            tally.write(marks)
            if tally.tell() * _BLOCK > self._headroom:
                self._prune()
                tally.truncate(len(marks))

    def _prune(self) -> None:
        """Delete the files that were used longest ago, until the headroom is free."""
        files = []
        with os.scandir(self.path) as listing:
            for entry in listing:
                with suppress(OSError):
                    if _OWN_FILE.fullmatch(entry.name) and entry.is_file(follow_symlinks=False):
                        files.append((entry.stat().st_mtime_ns, entry.stat().st_size, entry.path))
        space = self.max_bytes - self._headroom
        for _, size, path in sorted(files, reverse=True):
            space -= _bytes_on_disk(size)
            if space < 0:
                with suppress(OSError):
                    os.unlink(path)


def _open_unless_symlink(path: str, flags: int) -> int:
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0), 0o600)


def _checksum(key: str, content: bytes) -> bytes:
    """Digest a file's content with its key, so that a sound file under another's name is a miss."""
    return hashlib.sha256(key.encode() + content).digest()


def _bytes_on_disk(size: int) -> int:
    return (size // _BLOCK + 1) * _BLOCK


class Form(NamedTuple):
    """How the results of a cached function are turned into bytes, and back."""

    write: Callable[[Any], bytes]
    read: Callable[[bytes], Any]


class NotCached(LookupError):
    """The cache has no such result. None cannot say so, since it is a result like any other."""


@contextmanager
def using_cache(folder: CacheFolder | None) -> Iterator[None]:
    _in_use[token := object()] = folder
    try:
        yield
    finally:
        del _in_use[token]


def cache_in_use() -> CacheFolder | None:
    return [None, *_in_use.values()][-1]


def cached(
    *classes: type, form: Form | None = None
) -> Callable[[Callable[Arguments, Result]], Callable[Arguments, Result]]:
    """Decorate a function whose arguments alone decide its result, so that it is kept on disk.

    The result is stored in this `form`, or else packed, and may then hold these `classes`. An
    error is never stored, since its message may quote a name.
    """
    own = form or Form(partial(pack, classes=classes), partial(unpack, classes=classes))

    def decorate(work: Callable[Arguments, Result]) -> Callable[Arguments, Result]:

        @wraps(work)
        def through_cache(*arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
            """Return the stored result if there is one, or else work it out and store it."""
            folder = cache_in_use()
            if folder is None:
                return work(*arguments, **named)
            key = _key_of_call(work, *arguments, *named.items())
            with suppress(NotCached):
                stored: Result = _read(folder, key, own)
                return stored
            result = work(*arguments, **named)
            with suppress(Unpackable):
                folder.write(key, own.write(result))
            return result

        _forms[through_cache] = own
        return through_cache

    return decorate


def look_up(work: Callable[..., Result], *arguments: object) -> Result:
    """Return what a `cached` function gave for these arguments, or raise NotCached."""
    folder = cache_in_use()
    if folder is None:
        raise NotCached
    stored: Result = _read(folder, _key_of_call(work, *arguments), _forms[work])
    return stored


def _key_of_call(work: Callable[..., object], *arguments: object) -> str:
    return key_of(work.__module__, work.__qualname__, *arguments)


def _read(folder: CacheFolder, key: str, form: Form) -> Any:
    """Return the result that is stored under a key, or raise NotCached."""
    if (content := folder.read(key)) is None:
        raise NotCached
    try:
        return form.read(content)
    except Exception:  # Its checksum is right, yet we did not write it. It could hold anything.
        raise NotCached from None


def key_of(*values: object) -> str:
    """Return the digest of these values and of our code, under which a result is stored."""
    return hashlib.sha256(ascii((code_version(), _content(values))).encode()).hexdigest()


def _content(value: object) -> object:
    """Return a value as plain data to digest, even the fields that `==` leaves out."""
    if isinstance(value, _PLAIN):
        return value
    if isinstance(value, tuple | list):
        return [_content(member) for member in value]
    kind: type = type(value)
    if (names := _fields_in_key(kind)) is not None:
        return repr(kind), [_content(getattr(value, name)) for name in names]
    if isinstance(value, np.ndarray) and not value.dtype.hasobject:
        return value.dtype.str, value.shape, hashlib.sha256(value.tobytes()).hexdigest()
    if isinstance(value, dict):
        return "dict", _content(list(value.items()))
    if isinstance(value, BaseModel):
        return repr(kind), [_content(part) for _, part in value]
    if isinstance(value, PurePath):
        return value.suffix  # Which says how it is read. Its digest stands beside its path.
    if isinstance(value, shapely.Geometry):
        return shapely.to_wkb(value)
    raise TypeError(f"{kind} cannot be part of a key")


@cache
def _fields_in_key(kind: type) -> list[str] | None:
    """Return the names of the fields that belong in a key, or None if this is no dataclass."""
    if not is_dataclass(kind):
        return None
    return [field.name for field in fields(kind) if field.metadata != NOT_IN_KEY]


@cache
def code_version() -> str:
    """Return a digest of our source, our bundled data, Python and its libraries."""
    system = sys.version, sys.platform, platform.machine()
    libraries = np.__version__, shapely.__version__, shapely.geos_version, _installed_packages()
    digest = hashlib.sha256(ascii((system, libraries)).encode())
    for folder in PACKAGE, bundled():
        for parent, folders, names in os.walk(folder):
            folders[:] = sorted(set(folders) - {"__pycache__"})
            for name in sorted(names):
                with suppress(OSError):  # An editor's link to nowhere, say.
                    content = Path(parent, name).read_bytes()
                    digest.update(ascii((name, len(content))).encode() + content)
    return digest.hexdigest()


def _installed_packages() -> list[str]:
    names = set[str]()
    for folder in sys.path:
        with suppress(OSError):
            names.update(os.listdir(folder or os.curdir))
    return sorted(name for name in names if name.endswith(("-info", ".egg")) and "-" in name[:-5])
