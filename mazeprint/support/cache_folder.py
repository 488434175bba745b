"""The cache's files: bytes under a key, in a folder of bounded size.

There are no locks. A file appears whole or not at all, and any process may delete any file at any
moment, so several can share the folder and each can be killed.
"""

import hashlib
import os
import re
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

MAX_CACHE_BYTES = 500_000_000

_ENDING = ".mazeprint"
# An entry, or one that is half written. Nothing else in the folder is ours to delete.
_OWN_FILE = re.compile(r"[0-9a-f]{64}(-\w+)?\.mazeprint")
_TALLY = f"written{_ENDING}"
_BLOCK = 4096  # A file takes a whole number of these on most disks.
_CHECKSUM_BYTES = 32
_HEADROOM = 0.1  # The share of the bound that may be written between two prunings.


@dataclass(frozen=True)
class CacheFolder:
    """A key is 64 hexadecimal digits. No method fails: whatever goes wrong is a miss."""

    path: Path
    max_bytes: int = MAX_CACHE_BYTES

    def read(self, key: str) -> bytes | None:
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
        size = _on_disk(_CHECKSUM_BYTES + len(content))
        if size > self._headroom:
            return
        with suppress(OSError):
            self.path.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._make_room(size)
            handle, partial = tempfile.mkstemp(_ENDING, f"{key}-", self.path)
            with open(handle, "wb") as stream:
                stream.writelines([_checksum(key, content), content])
            os.replace(partial, self.path / f"{key}{_ENDING}")

    @property
    def _headroom(self) -> float:
        return _HEADROOM * self.max_bytes

    def _make_room(self, size: int) -> None:
        """To list the folder at every write would be slow. So all processes keep one tally, a file
        with a byte for each block written, and whoever takes it past the headroom prunes."""
        marks = bytes(size // _BLOCK)
        with open(self.path / _TALLY, "ab", buffering=0, opener=_open_no_link) as tally:
            tally.write(marks)
            if tally.tell() * _BLOCK > self._headroom:
                self._prune()
                tally.truncate(len(marks))

    def _prune(self) -> None:
        """Keeps the files used last, and leaves the headroom free."""
        files = []
        with os.scandir(self.path) as listing:
            for entry in listing:
                with suppress(OSError):
                    if _OWN_FILE.fullmatch(entry.name) and entry.is_file(follow_symlinks=False):
                        files.append((entry.stat().st_mtime_ns, entry.stat().st_size, entry.path))
        room = self.max_bytes - self._headroom
        for _, size, path in sorted(files, reverse=True):
            room -= _on_disk(size)
            if room < 0:
                with suppress(OSError):
                    os.unlink(path)


def _open_no_link(path: str, flags: int) -> int:
    """A link could lead to a file that is not ours."""
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0), 0o600)


def _checksum(key: str, content: bytes) -> bytes:
    """With the key, so that a sound file under another's name is a miss too."""
    return hashlib.sha256(key.encode() + content).digest()


def _on_disk(size: int) -> int:
    return (size // _BLOCK + 1) * _BLOCK
