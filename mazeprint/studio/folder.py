"""The files in the studio's folder, which is the current one: configs, uploads and new books."""

import codecs
import hashlib
import os
import re
import secrets
import shutil
import threading
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import suppress
from difflib import SequenceMatcher
from functools import cache
from itertools import chain, count
from pathlib import Path
from string import Template
from typing import Any, NamedTuple

from mazeprint.config.document import read_document
from mazeprint.output.safe_writing import scratch_in, write_new, writing
from mazeprint.support import files
from mazeprint.support.errors import MazeprintError, Problem, quoted, suggestion

_ENDINGS = ".yaml", ".yml"
_SECTIONS = re.compile(rb"(?i)\bsections[\"' ]*:")
_LINE_END = re.compile(r"\r\n?|\n")
MAX_UPLOAD_BYTES = 50_000_000
_SORTS = {
    **dict.fromkeys(files.PICTURES, "picture"),
    **dict.fromkeys((".ttf", ".otf", ".woff", ".woff2"), "font"),
    **dict.fromkeys((*files.SPREADSHEETS, *files.TEXT_TABLES), "list"),
    ".pdf": "pdf",
    ".json": "lock",
}
_LONGEST_STEM = 50  # Characters.
_DEVICES_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)
_one_save_at_a_time = threading.Lock()


class ChangedElsewhere(MazeprintError):
    """The file is no longer the one that a change was made to."""


class BookText(NamedTuple):
    text: str  # With newlines, whatever the file has.
    version: str  # Differs whenever the file's bytes do.


def _plain_name(name: str) -> Path:
    """Return a file's name as a path. Refuse one that is hidden or may be in another folder."""
    if re.search(r"[/\\\x00-\x1f]|^\.|^$", name) or (os.name == "nt" and ":" in name):
        message = f"{quoted(name)} is no plain file name. The studio keeps to its own folder."
        raise MazeprintError(Problem(message))
    return Path(name)


def config_name(name: str) -> Path:
    """Return a config's name as a path. Refuse any but a plain name of a YAML file."""
    if (path := _plain_name(name)).suffix.lower() not in _ENDINGS:
        raise MazeprintError(Problem("is no config. Its name must end in .yaml.", name))
    return path


def book_path(name: str) -> Path:
    """Return the path of the config of this name, which must exist in the folder."""
    if files.is_off_limits(path := config_name(name)):
        raise MazeprintError(Problem(files.OUTSIDE, name))
    if not os.path.isfile(path):
        raise MazeprintError(Problem("is not in the folder. Was it moved or renamed?", name))
    return path


def list_books() -> list[Path]:
    """Return the configs, newest first. Themes and templates are YAML too, but have no sections."""
    changed = {}
    for entry in Path().iterdir():
        with suppress(MazeprintError, OSError):
            # As bytes: one that is not UTF-8 is listed too, and says so when it is opened.
            if _SECTIONS.search(files.read_bytes(book_path(entry.name), files.MAX_TEXT_BYTES)):
                changed[entry] = entry.stat().st_mtime
    return sorted(changed, key=changed.__getitem__, reverse=True)


def read_book(path: Path) -> BookText:
    return _decode_with_digest(files.read_bytes(path, files.MAX_TEXT_BYTES), path)


def save_book(path: Path, version: str, change: Callable[[str], str]) -> BookText:
    """Apply a change to a config's text and save it atomically, if it is still at this version."""
    with _one_save_at_a_time:
        before = _read_if_unchanged(path, version)
        after = _encoded_like(before, change(files.text_of(before, path)))
        if len(after) > files.MAX_TEXT_BYTES:
            megabytes = files.MAX_TEXT_BYTES // 10**6
            message = f"would be over the limit of {megabytes} MB, and was not saved."
            raise MazeprintError(Problem(message, str(path)))
        if after != before:
            _replace(path, after, version)
    return _decode_with_digest(after, path)


def stamp_of(paths: Iterable[Path]) -> str:
    """Return a digest that changes when any of these files changes, appears or disappears."""
    facts = []
    for path in paths:
        with suppress(OSError, ValueError):
            if not files.is_off_limits(path):
                found = path.stat()
                facts.append((str(path), found.st_mtime_ns, found.st_size, found.st_ino))
    return _digest(repr(facts).encode())


def _replace(path: Path, content: bytes, version: str) -> None:
    """Replace a file's content atomically, unless it is no longer at this version."""
    target = path.resolve()  # A link within the folder stays a link.
    with writing(path), scratch_in(target.parent) as scratch:
        path.open("ab").close()  # A file that is read-only is not to be replaced either.
        with (new := scratch / "config").open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        shutil.copymode(target, new)
        _read_if_unchanged(path, version)  # Again, since working out the change took time.
        new.replace(target)


def _read_if_unchanged(path: Path, version: str) -> bytes:
    """Return a file's bytes, or raise ChangedElsewhere if it is not at this version."""
    data = files.read_bytes(path, files.MAX_TEXT_BYTES)
    if _digest(data) != version:
        message = "was changed in another editor or tab, so this change was not saved."
        raise ChangedElsewhere(Problem(message, str(path)))
    return data


def _encoded_like(before: bytes, text: str) -> bytes:
    """Encode text with the byte order mark and the line endings that the old file had."""
    old_text = before.decode("utf-8-sig")
    old_endings, lines = _LINE_END.findall(old_text), _LINE_END.split(text)
    usual = Counter(old_endings or ["\n"]).most_common(1)[0][0]
    endings = [usual] * (len(lines) - 1) + [""]
    if len(set(old_endings)) > 1:
        matcher = SequenceMatcher(None, _LINE_END.split(old_text)[:-1], lines[:-1])
        for old, new, size in matcher.get_matching_blocks():
            endings[new : new + size] = old_endings[old : old + size]
    mark = codecs.BOM_UTF8 if before.startswith(codecs.BOM_UTF8) else b""
    return mark + "".join(map(str.__add__, lines, endings)).encode()


def _decode_with_digest(data: bytes, path: Path) -> BookText:
    return BookText(files.text_of(data, path), _digest(data))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def sort_of_upload(name: str) -> str:
    """Return "picture", "font", "list", "pdf" or "lock" by a file's ending, or refuse it."""
    if sort := _SORTS.get(_plain_name(name).suffix.lower()):
        return sort
    message = (
        f"{quoted(name)} is no picture, font, class list, PDF or lock. Use a .png, .jpg, .svg, "
        ".ttf, .otf, .woff2, .xlsx, .csv, .pdf or .json file."
    )
    raise MazeprintError(Problem(message))


def keep_upload(name: str, content: bytes) -> Path:
    """Store an upload under a safe name, and return its path. Reuse an identical file."""
    if not content:
        raise MazeprintError(Problem(f"{quoted(name)} is empty. Choose another file."))
    path = _with_portable_name(Path(name))
    # A lock from elsewhere gets another name, or a book here might take it for its own.
    known = [_plain_name(name), path] if path.suffix == ".json" else [path]
    same = next((each for each in known if _file_equals(each, content)), None)
    return same or add_file(path, content)


def _file_equals(path: Path, content: bytes) -> bool:
    is_there = not files.is_off_limits(path) and path.is_file()
    return is_there and path.stat().st_size == len(content) and path.read_bytes() == content


def add_file(wanted: Path, content: bytes) -> Path:
    """Write a new file and return its path: book-2.yaml if there is a book.yaml already."""
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    path = next(each for each in chain([wanted], numbered) if not os.path.lexists(each))
    write_new(path, content)
    return path


def _with_portable_name(path: Path) -> Path:
    """Return a name that every system takes, and that a config reads back as it is."""
    stem = re.sub(r"[^\w-]+", "-", path.stem).strip("-")[:_LONGEST_STEM]
    if not stem or _DEVICES_ON_WINDOWS.fullmatch(stem):
        stem = "upload"
    return Path(stem + path.suffix.lower())


@cache
def starters() -> dict[str, dict[str, Any]]:
    listed = read_document(files.bundled("studio", "starts.yaml")).data
    return {start["name"]: start for start in listed}


def starter_yaml(name: str, paper: str, seed: str) -> str:
    if name not in starters():
        raise MazeprintError(Problem(f"{quoted(name)} is no start. {suggestion(name, starters())}"))
    return Template(starters()[name]["config"]).substitute(paper=paper, seed=seed)


def begin_book(name: str, paper: str) -> Path:
    """Write a new config from the start of this name, with a random seed, and return its path."""
    text = starter_yaml(name, paper, secrets.token_hex(4))
    return add_file(Path(f"{name}.yaml"), text.encode())
