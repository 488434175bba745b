"""The list of the files that mazeprint wrote in a folder, and of the book that each belongs to."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mazeprint.output.ownership import digest_of, is_plain_file, is_untouched_pdf

_OLD_HEADING = "# book: "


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
