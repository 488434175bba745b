"""Reads the user's files, within the folder that the process is confined to, and finds ours."""

import hashlib
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from importlib.resources import files
from io import BufferedReader, BytesIO
from pathlib import Path
from typing import BinaryIO, Self

import webencodings

from mazeprint.support.errors import MazeprintError, Problem

OUTSIDE = (
    "is outside the studio's folder, or is a link that leads out of it. "
    "Put the file itself in the folder."
)
PACKAGE = Path(__file__).parents[1]  # A confined process may still read our own files.
MAX_TEXT_BYTES = 1_000_000
_CHUNK_BYTES = 1_000_000
_SAVE_AS_UTF_8 = 'Save it again as "UTF-8" (in a spreadsheet: "CSV UTF-8").'

TEXT_TABLES = (".csv", ".txt", ".tsv")
SPREADSHEETS = (".xlsx", ".xlsm", ".xls", ".ods")
PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".heic", ".bmp", ".tif", ".tiff", ".svg")
DOCUMENTS = {  # Nothing reads these, but a message can say what they are.
    ".pdf": "a PDF",
    ".numbers": "a spreadsheet",
    **dict.fromkeys((".doc", ".docx", ".odt", ".pages", ".rtf"), "a word processor's document"),
}
_NOT_TEXT = {
    **DOCUMENTS,
    **dict.fromkeys(PICTURES, "a picture"),
    **dict.fromkeys(SPREADSHEETS, "a spreadsheet"),
}

_folder: Path | None = None  # That this process is confined to.


def confine_to(folder: Path | None) -> None:
    """Let this process read only within a folder. The studio's are confined, and no others."""
    global _folder
    _folder = folder


def confined_folder() -> Path | None:
    return _folder


def is_off_limits(path: Path) -> bool:
    return _folder is not None and not lies_in(path, _folder)


def lies_in(path: Path, folder: Path) -> bool:
    """Whether a path is within a folder, with every link followed. It need not exist."""
    # As written first: on Windows, merely to look at \\host\share would call that host.
    if path.drive.lower() not in ("", folder.absolute().drive.lower()):
        return False
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def bundled(*parts: str) -> Path:
    """Return the path of a file or folder in the templates that come with mazeprint."""
    return Path(str(files("mazeprint.templates").joinpath(*parts)))


def bundled_names(*folder: str) -> list[str]:
    """Return the sorted names, without endings, of the YAML files in a bundled folder."""
    return sorted(path.stem for path in bundled(*folder).glob("*.yaml"))


@dataclass(frozen=True)
class Snapshot:
    """A file as it was at one moment. Two are equal if the content is, so caches can key on it."""

    digest: str
    path: Path = field(compare=False)

    @classmethod
    def of(cls, path: Path) -> Self:
        with _reading(path) as stream:
            return cls(hashlib.file_digest(stream, "sha256").hexdigest(), path)

    def require_unchanged(self) -> None:
        """Raise an error if the file has changed since the snapshot.

        Call this after reading the file, or new content could be cached under the old digest.
        """
        if Snapshot.of(self.path) != self:
            raise MazeprintError(Problem("changed during the build. Build again.", str(self.path)))


def lasting_digest(content: Path | str) -> str:
    """Return a digest of a file or a text, whatever its line endings. Locks store it as it is."""
    source = BytesIO(content.encode()) if isinstance(content, str) else _reading(content)
    with source as stream:
        return stream_digest(stream)


def stream_digest(stream: BinaryIO) -> str:
    """Return a digest of the rest of an open file, which its line endings do not change."""
    digest = hashlib.sha256()
    while chunk := stream.read(_CHUNK_BYTES):
        digest.update(chunk.replace(b"\r", b""))
    return digest.hexdigest()[:16]


@contextmanager
def _reading(path: Path) -> Iterator[BufferedReader]:
    """Open a file to read bytes. Raise a MazeprintError if it is off limits or unreadable."""
    if is_off_limits(path) and not (lies_in(path, bundled()) or lies_in(path, PACKAGE)):
        raise MazeprintError(Problem(OUTSIDE, str(path)))
    try:
        with path.open("rb") as stream:
            yield stream
    except OSError as error:
        message = f"cannot be read ({error.strerror}). Check the name and the folder."
        raise MazeprintError(Problem(message, str(path))) from None


def read_bytes(path: Path, limit: int) -> bytes:
    with _reading(path) as stream:
        data = stream.read(limit + 1)
    if len(data) > limit:
        message = f"is over the limit of {limit // 1_000_000} MB. Use a smaller file."
        raise MazeprintError(Problem(message, str(path)))
    return data


def refuse_unless_text(path: Path, wanted: str) -> None:
    """Refuse a file whose ending shows that it is not text. `wanted` says what would do."""
    if kind := _NOT_TEXT.get(path.suffix.lower()):
        raise MazeprintError(Problem(f"is {kind}. {wanted}", str(path)))


def read_text(path: Path, limit: int = MAX_TEXT_BYTES, fix: str = _SAVE_AS_UTF_8) -> str:
    """Read UTF-8, or UTF-16 with a BOM, and turn every line ending into a newline."""
    return text_of(read_bytes(path, limit), path, fix)


def text_of(data: bytes, path: Path, fix: str = _SAVE_AS_UTF_8) -> str:
    """Decode a file's bytes as `read_text` does. If they are no text, the error suggests `fix`."""
    try:
        text: str = webencodings.decode(data, webencodings.UTF8, errors="strict")[0]
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        message = f"is not UTF-8 text. {fix}"
        raise MazeprintError(Problem(message, str(path), line)) from None
    return re.sub(r"\r\n?", "\n", text)


def write_json(data: object, path: Path) -> None:
    path.write_bytes(json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode() + b"\n")
