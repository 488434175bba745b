"""Reading the user's files, and finding ours."""

import json
import re
from importlib.resources import files
from pathlib import Path

from mazeprint.support.errors import MazeprintError, Problem

MAX_TEXT_BYTES = 1_000_000


def bundled(*parts: str) -> Path:
    return Path(str(files("mazeprint.templates").joinpath(*parts)))


def bundled_names(*folder: str) -> list[str]:
    return sorted(path.stem for path in bundled(*folder).glob("*.yaml"))


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as stream:
            data = stream.read(limit + 1)
    except OSError as error:
        message = f"cannot be read ({error.strerror}). Check the name and the folder."
        raise MazeprintError(Problem(message, str(path))) from None
    if len(data) > limit:
        message = f"is over the limit of {limit // 1_000_000} MB. Use a smaller file."
        raise MazeprintError(Problem(message, str(path)))
    return data


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    """UTF-8 text, with every line ending turned into a newline."""
    data = read_bytes(path, limit)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        message = 'is not UTF-8 text. Save it again as "UTF-8" (in a spreadsheet: "CSV UTF-8").'
        raise MazeprintError(Problem(message, str(path), line)) from None
    return re.sub(r"\r\n?", "\n", text)


def write_json(data: object, path: Path) -> None:
    path.write_bytes(json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode() + b"\n")
