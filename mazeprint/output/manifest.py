"""The list of the files that mazeprint wrote in a folder, and of the book that each belongs to."""

import hashlib
import json
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mazeprint.support.files import is_off_limits, stream_digest

_OLD_HEADING = "# book: "
_HEADER_BYTES = 80
_PDF_END = b"\n%%EOF\n"
_OUR_NAME = b"/Creator (mazeprint)"
# Some printers refuse a PDF with metadata, so theirs have this date and no name.
_NO_NAME = b"/CreationDate (D:20000101000000+00'00') /Creator ()"
_UP = ".."
_TOP = "top"  # Of another drive, to which no relative path leads.
_DIGEST_DIGITS = 12


class Written(NamedTuple):
    """One file on the list. Lists from earlier releases leave some of these empty."""

    name: str
    digest: str = ""
    book: str = ""  # The stem of its config.
    trail: str = ""  # The way to that config, as `config_trail` writes it.


def read_manifest(manifest: Path) -> dict[str, Written]:
    """Return, by name, each listed file that is still as it was written."""
    if not manifest.exists():
        return {}
    listed = _entries(manifest.read_text("utf-8", "replace"))
    return {file.name: file for file in listed if _is_intact(manifest.parent, file)}


def manifest_text(files: Iterable[Written]) -> str:
    """Return a line of JSON for each file. A name may come twice, with different digests."""
    return "".join(f"{json.dumps(file._asdict())}\n" for file in sorted(set(files)))


def is_inside(folder: Path, name: str) -> bool:
    """Return whether the name stays in the folder, with every link on the way followed."""
    if Path(name).anchor or ".." in Path(name).parts or "\0" in name:
        return False
    return (folder / name).parent.resolve().is_relative_to(folder.resolve())


def _entries(text: str) -> list[Written]:
    """Read the list, leaving out any damaged line."""
    lines = text.split("\n")
    if not text.startswith('{"'):
        return _upgraded(lines)
    entries = []
    for line in lines:
        with suppress(ValueError, LookupError, TypeError):
            fields = json.loads(line)
            entries.append(Written(*(str(fields[key]) for key in Written._fields)))
    return entries


def _upgraded(lines: list[str]) -> list[Written]:
    """Read the list of an earlier release, which has a name a line, perhaps under headings."""
    entries, book = [], ""
    for line in lines:
        if line.startswith(_OLD_HEADING):
            book = line.removeprefix(_OLD_HEADING)
        else:
            entries.append(Written(line, book=book))
    return entries


def _is_intact(folder: Path, file: Written) -> bool:
    path = folder / file.name
    if not (is_inside(folder, file.name) and is_plain_file(path)):
        return False
    if file.digest:
        return digest_of(path) == file.digest
    return path.suffix != ".pdf" or is_untouched_pdf(path)


def is_plain_file(path: Path) -> bool:
    """Return whether a file is there that is no link. mazeprint never writes a link."""
    return path.is_file() and not path.is_symlink()


def digest_of(path: Path) -> str:
    """Return a digest of a file, which stays the same if git changes its line endings."""
    with path.open("rb") as stream:
        return stream_digest(stream)


def is_untouched_pdf(path: Path) -> bool:
    """Return whether mazeprint wrote this PDF, and no other program has saved it since.

    A program that saves a PDF either writes a new header, or adds to the end.
    """
    with path.open("rb") as stream:
        if b"ReportLab Generated PDF" not in stream.read(_HEADER_BYTES):
            return False
        content = stream.read()
    ends_once = content.endswith(_PDF_END) and content.count(b"\nstartxref") == 1
    return ends_once and (_OUR_NAME in content or _NO_NAME in content)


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
