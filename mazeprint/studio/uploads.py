"""New files in the studio's folder. None ever takes the place of another."""

import os
import re
from itertools import chain, count
from pathlib import Path

from mazeprint.output.safe_writing import write_new
from mazeprint.studio.books import plain_name
from mazeprint.support.confinement import is_off_limits
from mazeprint.support.errors import MazeprintError, Problem, quoted
from mazeprint.support.files import PICTURES, SPREADSHEETS, TEXT_TABLES

MAX_UPLOAD_BYTES = 50_000_000
_SORTS = {
    **dict.fromkeys(PICTURES, "picture"),
    **dict.fromkeys((".ttf", ".otf", ".woff", ".woff2"), "font"),
    **dict.fromkeys((*SPREADSHEETS, *TEXT_TABLES), "list"),
    ".pdf": "pdf",
    ".json": "lock",
}
_LONGEST_STEM = 50
_DEVICES_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)


def sort_of_upload(name: str) -> str:
    if sort := _SORTS.get(plain_name(name).suffix.lower()):
        return sort
    message = (
        f"{quoted(name)} is no picture, font, class list, PDF or lock. Use a .png, .jpg, .svg, "
        ".ttf, .otf, .woff2, .xlsx, .csv, .pdf or .json file."
    )
    raise MazeprintError(Problem(message))


def keep_upload(name: str, content: bytes) -> Path:
    """A file that is there already is used as it is."""
    if not content:
        raise MazeprintError(Problem(f"{quoted(name)} is empty. Choose another file."))
    path = _plainly_named(Path(name))
    # A lock from elsewhere gets another name, or a book here might take it for its own.
    known = [plain_name(name), path] if path.suffix == ".json" else [path]
    return next((each for each in known if _holds(each, content)), None) or add_file(path, content)


def _holds(path: Path, content: bytes) -> bool:
    is_there = not is_off_limits(path) and path.is_file() and path.stat().st_size == len(content)
    return is_there and path.read_bytes() == content


def add_file(wanted: Path, content: bytes) -> Path:
    """As book-2.yaml if there is a book.yaml."""
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    path = next(each for each in chain([wanted], numbered) if not os.path.lexists(each))
    write_new(path, content)
    return path


def _plainly_named(path: Path) -> Path:
    """So that every system takes the name, and a config reads it back as it is."""
    stem = re.sub(r"[^\w-]+", "-", path.stem).strip("-")[:_LONGEST_STEM]
    if not stem or _DEVICES_ON_WINDOWS.fullmatch(stem):
        stem = "upload"
    return Path(stem + path.suffix.lower())
