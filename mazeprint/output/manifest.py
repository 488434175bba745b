"""The list of the files that builds wrote in a folder, and of the book that each belongs to."""

import json
from collections.abc import Mapping
from contextlib import suppress
from itertools import groupby
from pathlib import Path

from mazeprint.output.names import MANIFEST, REPORT, all_pdfs

_BOOK = "# book: "  # Heads the names of that book's files.


def read_manifest(folder: Path, stem: str) -> dict[str, str]:
    """Each listed file that is there, with the stem of its book. `stem` is the one being built."""
    path, owners, owner = folder / MANIFEST, {}, None
    lines = path.read_text("utf-8", "replace").split("\n") if path.exists() else []
    last_built = _last_built(folder) if lines and not lines[0].startswith(_BOOK) else None
    for line in lines:
        if line.startswith(_BOOK):
            owner = line.removeprefix(_BOOK)
        elif is_inside(folder, line) and (folder / line).is_file():
            owners[line] = owner or _likely_owner(line, [stem, last_built or stem])
    return owners


def manifest_text(owners: Mapping[str, str]) -> str:
    lines = []
    for owner, names in groupby(sorted(owners, key=lambda n: (owners[n], n)), owners.get):
        lines += [f"{_BOOK}{owner}", *names]
    return "\n".join(lines)


def is_inside(folder: Path, name: str) -> bool:
    """With no link on the way that leads out of the folder."""
    if Path(name).anchor or ".." in Path(name).parts or "\0" in name:
        return False
    return (folder / name).parent.resolve().is_relative_to(folder.resolve())


def _likely_owner(name: str, stems: list[str]) -> str:
    """In a list with no headings, all but the PDFs are those of the last of these books."""
    if name.endswith(".pdf"):
        return next((stem for stem in stems if name in all_pdfs(stem)), name.removesuffix(".pdf"))
    return stems[-1]


def _last_built(folder: Path) -> str | None:
    with suppress(OSError, ValueError, LookupError, TypeError):
        report = json.loads((folder / REPORT).read_bytes())
        return Path(report["puzzles"][0]["puzzle"]["file"]).stem
    return None
