"""Puts the files of `mazeprint maze` in place: the one that was named, its key, and further pages.

The user named only the first, so any other replaces nothing but a file of mazeprint's own. A PDF
shows by itself that it is one. The other sorts cannot, and go on a hidden list beside them.
"""

import os
from collections.abc import Mapping
from pathlib import Path

from mazeprint.output import names
from mazeprint.output.folder import move_all, refuse_inputs
from mazeprint.output.manifest import Written, manifest_text, read_manifest
from mazeprint.output.ownership import digest_of, is_plain_file, is_untouched_pdf
from mazeprint.output.scratch import replaced_files
from mazeprint.output.turns import turn_in
from mazeprint.support.errors import MazeprintError, Problem, plural


def put_in_place(named: Path, sources: Mapping[Path, Path], stage: Path, inputs: set[Path]) -> None:
    """Move all the files or none. `sources` gives, for each, where in `stage` it is now."""
    refuse_inputs(sources, inputs)
    unnamed = {file: source for file, source in sources.items() if file != named}
    with turn_in(named.parent):
        taken = [file for file in unnamed if os.path.lexists(file)]
        ours = ours_among(taken)
        _refuse([f for f in taken if f not in ours and not _is_copy(f, unnamed[f])])
        moves = _new_list(named.parent, unnamed, stage) | dict(sources)
        replaced = [(old, replaced_files(stage) / old.name) for old in moves if old.is_file()]
        move_all([*replaced, *((source, file) for file, source in moves.items())])


def ours_among(files: list[Path]) -> list[Path]:
    """Return those that are as mazeprint wrote them. All must be in one folder."""
    listed = read_manifest(files[0].with_name(names.SIDE_FILES)) if files else {}
    digests = {file.digest for file in listed.values()}
    plain = filter(is_plain_file, files)
    return [file for file in plain if is_untouched_pdf(file) or digest_of(file) in digests]


def _is_copy(file: Path, source: Path) -> bool:
    return is_plain_file(file) and digest_of(file) == digest_of(source)


def _new_list(folder: Path, unnamed: Mapping[Path, Path], stage: Path) -> dict[Path, Path]:
    """Write the list in `stage` if any file needs it, and return it as a further source."""
    added = {
        file.name: Written(file.name, digest_of(source))
        for file, source in unnamed.items()
        if not is_untouched_pdf(source)
    }
    if not added:
        return {}
    path, new = folder / names.SIDE_FILES, stage / names.SIDE_FILES
    new.write_bytes(manifest_text((read_manifest(path) | added).values()).encode())
    return {path: new}


def _refuse(strangers: list[Path]) -> None:
    if strangers:
        others = f", with {plural(len(strangers) - 1, 'other')} named like it" * bool(strangers[1:])
        message = (
            "would be replaced, but mazeprint did not write it, or it has been changed since. "
            f"Give -o another name, or move this file away{others}."
        )
        raise MazeprintError(Problem(message, str(strangers[0])))
