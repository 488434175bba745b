"""Opens a lock of any format."""

import json
from pathlib import Path

from pydantic import ValidationError

from mazeprint.config.book import Book
from mazeprint.lock.lock_file import Lock
from mazeprint.lock.stored import FORMAT, checksum
from mazeprint.lock.upgrade import upgraded
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.files import read_text

MAX_LOCK_BYTES = 150_000_000
_DAMAGED = "is damaged. Restore it from a backup, or delete it to make new mazes."


def read_lock(
    path: Path, book: Book | None, if_damaged: str = _DAMAGED
) -> tuple[Lock, list[Problem]]:
    """Return the lock in today's form, and the warnings from upgrading it for this book."""
    damaged = MazeprintError(Problem(if_damaged, str(path)))
    text = read_text(path, MAX_LOCK_BYTES)
    try:
        content = json.loads(text)
    except (ValueError, RecursionError):
        raise damaged from None
    if not isinstance(content, dict) or not isinstance(content.get("format"), int | float):
        raise damaged
    if content["format"] > FORMAT:
        message = f"has format {content['format']}, from a newer mazeprint. Upgrade to read it."
        raise MazeprintError(Problem(message, str(path)))
    try:
        if content.pop("checksum", None) == checksum(content):
            content, warnings = upgraded(content, book, path.name)
            return Lock.model_validate(content), warnings
    except (ValidationError, RecursionError):
        pass
    raise damaged
