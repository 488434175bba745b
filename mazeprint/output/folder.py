"""Writes a build's files all together or not at all, and touches no file that is not ours."""

import errno
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mazeprint.output.names import MANIFEST, REPORT, all_pdfs, pdf
from mazeprint.support.errors import MazeprintError, Problem


@contextmanager
def staged(folder: Path, stem: str) -> Iterator[Path]:
    """An empty folder to write in. On success, its files replace those of the last build."""
    created = [path for path in (folder, *folder.parents) if not _exists(path)]
    try:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            with scratch_in(folder) as scratch:
                stage = Path(scratch, "new")
                stage.mkdir()
                _refuse_strangers(folder, [pdf(stem), REPORT], _written_before(folder))
                yield stage
                _commit(stage, folder, Path(scratch, "old"), stem)
    finally:
        _remove_if_empty(created)


def scratch_in(folder: Path) -> tempfile.TemporaryDirectory[str]:
    """Beside the final files, since only a move within one disk is all or nothing."""
    return tempfile.TemporaryDirectory(prefix=".mazeprint-", dir=folder)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fixes = {errno.ENOSPC: "Free some space.", errno.ENOENT: "Make its folder first."}
        fix = fixes.get(error.errno or 0, "Close any program that has it open, or write elsewhere.")
        message = f"cannot be written ({error.strerror or error}). {fix}"
        raise MazeprintError(Problem(message, str(path))) from None


def _commit(stage: Path, folder: Path, backup: Path, stem: str) -> None:
    new = sorted(p.relative_to(stage).as_posix() for p in stage.rglob("*") if p.is_file())
    before = _written_before(folder)
    _refuse_strangers(folder, new, before)
    own_pdfs = all_pdfs(stem)
    other_books = {name for name in before if name.endswith(".pdf") and name not in own_pdfs}
    (stage / MANIFEST).write_text("\n".join(sorted({*new, *other_books})), encoding="utf-8")
    old = sorted(before - other_books)
    if (folder / MANIFEST).exists():
        old.append(MANIFEST)
    moves = [(folder / name, backup / name) for name in old]
    moves += [(stage / name, folder / name) for name in (MANIFEST, *new)]
    begun = []
    try:
        for source, destination in moves:
            destination.parent.mkdir(parents=True, exist_ok=True)
            begun.append((source, destination))
            source.replace(destination)
    except BaseException:
        for source, destination in reversed(begun):
            if not source.exists():
                destination.replace(source)
        raise
    _remove_if_empty({(folder / name).parent for name in old if "/" in name})


def _written_before(folder: Path) -> set[str]:
    manifest = folder / MANIFEST
    names = manifest.read_text("utf-8", "replace").split("\n") if manifest.exists() else []
    inside = [name for name in names if not Path(name).anchor and ".." not in Path(name).parts]
    return {name for name in inside if (folder / name).is_file()}


def _refuse_strangers(folder: Path, names: Iterable[str], ours: set[str]) -> None:
    for name in names:
        if name not in ours and (folder / name).exists():
            message = (
                "was not written by mazeprint. Move it away, or choose another folder with -o."
            )
            raise MazeprintError(Problem(message, str(folder / name)))


def _exists(path: Path) -> bool:
    with suppress(OSError):
        return path.exists()
    return True


def _remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()
