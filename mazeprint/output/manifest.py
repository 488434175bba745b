"""The list of the files that mazeprint wrote in a folder: whose each is, and whether it changed."""

import hashlib
import json
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mazeprint.output import names
from mazeprint.support.files import is_off_limits, stream_digest

_KEYS = "name", "digest", "book", "trail"  # On disk, for the fields of `Written` in their order.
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
    """One file on the list."""

    name: str
    digest: str
    book: str = ""  # The stem of its config, if it is known to belong to a book.
    config_path: str = ""  # From the folder to that config, as `masked_path` gives it.


def read(manifest: Path, stem: str = "") -> dict[str, Written]:
    """Return, by name, each listed file that is unchanged. `stem` is the book being built."""
    if not manifest.exists():
        return {}
    files = list(_unchanged(_entries(manifest.read_text("utf-8", "replace")), manifest.parent))
    # An old list may name no book. Its files are this book's, if this book's PDF is among them.
    if any(file.name == names.pdf(stem) and not file.book for file in files):
        for place, file in enumerate(files):
            if not file.name.endswith(".pdf") or names.is_pdf_of(stem, file.name):
                files[place] = file._replace(book=file.book or stem)
    return {file.name: file for file in files}


def _entries(text: str) -> Iterator[Written]:
    """Parse a list from any release, leaving out any damaged line."""
    if text.startswith('{"'):
        for line in text.split("\n"):
            with suppress(ValueError, LookupError, TypeError):
                fields = json.loads(line)
                yield Written(*(str(fields[key]) for key in _KEYS))
        return
    book = ""  # An old list has a name a line, perhaps under headings, and no digests.
    for line in text.split("\n"):
        if line.startswith(_OLD_HEADING):
            book = line.removeprefix(_OLD_HEADING)
        else:
            yield Written(line, "", book)


def _unchanged(files: Iterable[Written], folder: Path) -> Iterator[Written]:
    """Yield the files that are still in the folder as they were written, each with its digest.

    One that was listed with no digest counts as unchanged, unless it is a PDF that shows otherwise.
    """
    for file in files:
        path = folder / file.name
        if not (is_inside(folder, file.name) and is_plain_file(path)):
            continue
        digest = digest_of(path)
        if file.digest == digest:
            yield file
        elif not file.digest and (not file.name.endswith(".pdf") or is_untouched_pdf(path)):
            yield file._replace(digest=digest)


def encoded(files: Iterable[Written]) -> bytes:
    """Return a line of JSON for each file. A name may come twice, with different digests."""
    entries = (dict(zip(_KEYS, file, strict=True)) for file in sorted(set(files)))
    return "".join(f"{json.dumps(entry)}\n" for entry in entries).encode()


def is_inside(folder: Path, name: str) -> bool:
    """Whether a relative name stays in the folder, with every link on the way followed."""
    if Path(name).anchor or ".." in Path(name).parts or "\0" in name:
        return False
    return (folder / name).parent.resolve().is_relative_to(folder.resolve())


def is_plain_file(path: Path) -> bool:
    """Whether a file is there that is no link. mazeprint never writes a link."""
    return path.is_file() and not path.is_symlink()


def digest_of(path: Path) -> str:
    """Return a digest of a file, which stays the same if git changes its line endings."""
    with path.open("rb") as stream:
        return stream_digest(stream)


def is_untouched_pdf(path: Path) -> bool:
    """Whether mazeprint wrote this PDF, and no other program has saved it since."""
    # A program that saves a PDF either writes a new header, or adds to the end.
    with path.open("rb") as stream:
        if b"ReportLab Generated PDF" not in stream.read(_HEADER_BYTES):
            return False
        content = stream.read()
    ends_once = content.endswith(_PDF_END) and content.count(b"\nstartxref") == 1
    return ends_once and (_OUR_NAME in content or _NO_NAME in content)


def masked_path(config: Path, folder: Path) -> str:
    """Return the path from an output folder to its config, such as "../../3fa9c2d1e07b"."""
    # It stays true if both are moved. Each name in it is a digest, since output folders get shared.
    config = config.parent.resolve() / config.name
    try:
        steps = Path(os.path.relpath(config, folder.resolve())).parts
    except ValueError:
        return "/".join([_TOP, *map(_digest_of_name, config.parts[1:])])
    return "/".join(step if step == _UP else _digest_of_name(step) for step in steps)


def leads_to_another_config(masked: str, folder: Path, config: Path | None) -> bool:
    """Whether a masked path from the folder still ends at a file, and that is not `config`."""
    if not masked or (config and masked == masked_path(config, folder)):
        return False
    place: Path | None = folder.resolve()
    for step in masked.split("/"):
        if step == _TOP:
            place = Path((config or folder).resolve().anchor)
        elif place:
            place = place.parent if step == _UP else _entry_in(place, step)
        if place and is_off_limits(place):  # The studio may not look, so it takes no chance.
            return True
    if not (place and os.path.isfile(place)):
        return False  # The config that built the folder may have moved to `config`.
    return not (config and os.path.isfile(config) and place.samefile(config))


def _entry_in(folder: Path, digest: str) -> Path | None:
    """Return the file or folder in this folder whose name has this digest, if there is one."""
    with suppress(OSError):
        return next((p for p in folder.iterdir() if _digest_of_name(p.name) == digest), None)
    return None


def _digest_of_name(name: str) -> str:
    return hashlib.sha256(os.fsencode(name)).hexdigest()[:_DIGEST_DIGITS]
