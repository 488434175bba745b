"""The configs in the studio's folder, which is the current one: listing, reading and saving."""

import codecs
import hashlib
import os
import re
import shutil
import threading
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path
from typing import NamedTuple

from mazeprint.output.safe_writing import scratch_in, writing
from mazeprint.support.confinement import OUTSIDE, is_off_limits
from mazeprint.support.errors import MazeprintError, Problem, quoted
from mazeprint.support.files import MAX_TEXT_BYTES, read_bytes, text_of

_ENDINGS = ".yaml", ".yml"
_SECTIONS = re.compile(rb"(?i)\bsections[\"' ]*:")
_LINE_END = re.compile(r"\r\n?|\n")
_one_save_at_a_time = threading.Lock()


class ChangedElsewhere(MazeprintError):
    """The file is no longer the one that a change was made to."""


class BookText(NamedTuple):
    text: str  # With newlines, whatever the file has.
    version: str  # Differs whenever the file's bytes do.


def plain_name(name: str) -> Path:
    """Refuses one that could name a file in another folder, or a hidden one."""
    if re.search(r"[/\\\x00-\x1f]|^\.|^$", name) or (os.name == "nt" and ":" in name):
        message = f"{quoted(name)} is no plain file name. The studio keeps to its own folder."
        raise MazeprintError(Problem(message))
    return Path(name)


def config_name(name: str) -> Path:
    if (path := plain_name(name)).suffix.lower() not in _ENDINGS:
        raise MazeprintError(Problem("is no config. Its name must end in .yaml.", name))
    return path


def book_path(name: str) -> Path:
    if is_off_limits(path := config_name(name)):
        raise MazeprintError(Problem(OUTSIDE, name))
    if not os.path.isfile(path):
        raise MazeprintError(Problem("is not in the folder. Was it moved or renamed?", name))
    return path


def list_books() -> list[Path]:
    """The newest first. Themes and templates are YAML too, but have no sections."""
    changed = {}
    for entry in Path().iterdir():
        with suppress(MazeprintError, OSError):
            # As bytes: one that is not UTF-8 is listed too, and says so when it is opened.
            if _SECTIONS.search(read_bytes(book_path(entry.name), MAX_TEXT_BYTES)):
                changed[entry] = entry.stat().st_mtime
    return sorted(changed, key=changed.__getitem__, reverse=True)


def read_book(path: Path) -> BookText:
    return _book_text(read_bytes(path, MAX_TEXT_BYTES), path)


def save_book(path: Path, version: str, change: Callable[[str], str]) -> BookText:
    """All at once, and only if the file is still at this version."""
    with _one_save_at_a_time:
        before = _unchanged(path, version)
        after = _in_the_manner_of(before, change(text_of(before, path)))
        if len(after) > MAX_TEXT_BYTES:
            message = f"would be over the limit of {MAX_TEXT_BYTES // 10**6} MB, and was not saved."
            raise MazeprintError(Problem(message, str(path)))
        if after != before:
            _replace(path, after, version)
    return _book_text(after, path)


def stamp_of(paths: Iterable[Path]) -> str:
    """Changes when any of these files does, or comes, or goes."""
    facts = []
    for path in paths:
        with suppress(OSError, ValueError):
            if not is_off_limits(path):
                found = path.stat()
                facts.append((str(path), found.st_mtime_ns, found.st_size, found.st_ino))
    return _digest(repr(facts).encode())


def _replace(path: Path, content: bytes, version: str) -> None:
    target = path.resolve()  # A link within the folder stays a link.
    with writing(path), scratch_in(target.parent) as scratch:
        path.open("ab").close()  # A file that is read-only is not to be replaced either.
        with (new := scratch / "config").open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        shutil.copymode(target, new)
        _unchanged(path, version)  # Again, since working out the change took time.
        new.replace(target)


def _unchanged(path: Path, version: str) -> bytes:
    data = read_bytes(path, MAX_TEXT_BYTES)
    if _digest(data) != version:
        message = "was changed in another editor or tab, so this change was not saved."
        raise ChangedElsewhere(Problem(message, str(path)))
    return data


def _in_the_manner_of(before: bytes, text: str) -> bytes:
    """With the old file's byte order mark, and the endings that its lines had."""
    old_text = before.decode("utf-8-sig")
    old_endings, lines = _LINE_END.findall(old_text), _LINE_END.split(text)
    usual = Counter(old_endings or ["\n"]).most_common(1)[0][0]
    endings = [usual] * (len(lines) - 1) + [""]
    if len(set(old_endings)) > 1:
        matcher = SequenceMatcher(None, _LINE_END.split(old_text)[:-1], lines[:-1])
        for old, new, count in matcher.get_matching_blocks():
            endings[new : new + count] = old_endings[old : old + count]
    mark = codecs.BOM_UTF8 if before.startswith(codecs.BOM_UTF8) else b""
    return mark + "".join(map(str.__add__, lines, endings)).encode()


def _book_text(data: bytes, path: Path) -> BookText:
    return BookText(text_of(data, path), _digest(data))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]
