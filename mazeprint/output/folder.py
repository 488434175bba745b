"""Writes a build's files all together or not at all, and touches no file that is not its own."""

import errno
import os
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mazeprint.output import names
from mazeprint.output.config_trail import leads_to_another, trail_to
from mazeprint.output.manifest import Written, is_inside, manifest_text, read_manifest
from mazeprint.output.ownership import digest_of
from mazeprint.output.scratch import is_in_scratch, replaced_files, scratch_in
from mazeprint.output.turns import turn_in
from mazeprint.support.errors import MazeprintError, Problem, plural

Move = tuple[Path, Path]
Listed = dict[str, Written]

_IN_USE_ON_WINDOWS = 32, 33  # Its codes for a file that is open, and for one that is locked.


def usual_folder(stem: str) -> Path:
    return Path("output", stem)


@contextmanager
def staged(
    folder: Path, stem: str, inputs: Collection[Path] = (), config: Path | None = None
) -> Iterator[Path]:
    """Give an empty folder to write in. On success, its files replace the book's earlier ones."""
    created = [path for path in (folder, *folder.parents) if not _exists(path)]
    try:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            with scratch_in(folder) as stage:
                with turn_in(folder):  # Most refusals need not wait for the work.
                    listed = read_manifest(folder / names.MANIFEST)
                    _refuse_namesake(folder, _files_of(folder, stem, listed), stem, config)
                    _refuse_strangers(folder, [names.pdf(stem), names.REPORT], listed)
                yield stage
                with turn_in(folder):
                    _commit(stage, folder, stem, inputs, config)
    finally:
        _remove_if_empty(created)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write into a message. It names the file that is in use, or else `path`."""
    try:
        yield
    except OSError as error:
        fixes = {errno.ENOSPC: "Free some space.", errno.ENOENT: "Make its folder first."}
        fix = fixes.get(error.errno or 0, "Close any program that has it open, or write elsewhere.")
        message = f"cannot be written ({error.strerror or error}). {fix}"
        if getattr(error, "winerror", None) in _IN_USE_ON_WINDOWS:
            message = "is open in another program. Close it there, and try again."
        refused = error.filename if isinstance(error, PermissionError) else None
        if isinstance(refused, str) and not is_in_scratch(Path(refused)):
            path = Path(refused)
        raise MazeprintError(Problem(message, str(path))) from None


def write_new(path: Path, content: bytes) -> None:
    """Never over another file, nor through a link."""
    with writing(path):
        try:
            stream = path.open("xb")
        except FileExistsError:
            raise MazeprintError(
                Problem("exists already. Choose another name.", str(path))
            ) from None
        try:
            with stream:
                stream.write(content)
        except BaseException:
            path.unlink()
            raise


def refuse_inputs(replaced: Iterable[Path], inputs: Collection[Path]) -> None:
    read = set(map(_identity, inputs)) - {None}
    for path in replaced:
        if _identity(path) in read:
            message = "is an input, and would be overwritten. Give -o another name."
            raise MazeprintError(Problem(message, str(path)))


def move_all(moves: Iterable[Move]) -> None:
    """Make every move, or none if one fails."""
    begun = []
    try:
        for source, destination in moves:
            destination.parent.mkdir(parents=True, exist_ok=True)
            begun.append((source, destination))
            with writing(destination if is_in_scratch(source) else source):
                source.replace(destination)
    except BaseException:
        for source, destination in reversed(begun):
            with suppress(OSError):  # One file that is stuck must not cost the others.
                if not source.exists():
                    destination.replace(source)
        raise


def _commit(
    stage: Path, folder: Path, stem: str, inputs: Collection[Path], config: Path | None
) -> None:
    new = sorted(p.relative_to(stage).as_posix() for p in stage.rglob("*") if p.is_file())
    listed = read_manifest(folder / names.MANIFEST)
    old = _files_of(folder, stem, listed)
    others = [file for name, file in listed.items() if name not in old]
    renamed = _out_of_the_way(others, new)
    _refuse_namesake(folder, old, stem, config)
    _refuse_strangers(folder, new, listed)
    _refuse_strangers(folder, renamed.values(), ())
    refuse_inputs([folder / name for name in (*old, *renamed)], inputs)

    trail = trail_to(config, folder) if config else ""
    after = [file._replace(name=renamed.get(file.name, file.name)) for file in others]
    after += [Written(name, digest_of(stage / name), stem, trail) for name in new]
    # A build that is killed among the moves leaves a list that has every file.
    (stage / "during").write_bytes(manifest_text([*listed.values(), *after]).encode())
    (stage / "after").write_bytes(manifest_text(after).encode())
    with _listed_meanwhile(folder / names.MANIFEST, stage / "during"):
        move_all(
            [
                *((folder / name, replaced_files(stage) / name) for name in old),
                *((folder / name, folder / aside) for name, aside in renamed.items()),
                *((stage / name, folder / name) for name in new),
                (stage / "after", folder / names.MANIFEST),
            ]
        )
    _remove_if_empty({(folder / name).parent for name in (*old, *renamed) if "/" in name})


@contextmanager
def _listed_meanwhile(manifest: Path, during: Path) -> Iterator[None]:
    """Replace the list in one move, so that there always is one. A failure puts it back."""
    before = during.with_name("before")
    if manifest.exists():
        shutil.copyfile(manifest, before)
    try:
        during.replace(manifest)
        yield
    except BaseException:
        if before.exists():
            before.replace(manifest)
        else:
            manifest.unlink(missing_ok=True)
        raise


def _files_of(folder: Path, stem: str, listed: Listed) -> Listed:
    """Return the listed files that an earlier build of this book wrote.

    Files that are listed under no book go with the PDFs that are listed so.
    """
    books = {book for book in {f.book for f in listed.values()} if _is_same(folder, book, stem)}
    main = listed.get(names.pdf(stem))
    if main and not main.book:
        books.add("")
    return {
        name: file
        for name, file in listed.items()
        if file.book in books
        and (file.book or not name.endswith(".pdf") or names.is_pdf_of(stem, name))
    }


def _is_same(folder: Path, book: str, stem: str) -> bool:
    """On a disk that ignores case, "Book" and "book" are one book."""
    pdfs = [_identity(folder / names.pdf(each)) for each in (book, stem)]
    return book == stem or pdfs[0] == pdfs[1] is not None


def _out_of_the_way(others: list[Written], new: list[str]) -> dict[str, str]:
    """Return new names for other books' files, where this book needs the same name or folder."""
    taken = {name.partition("/")[0] for name in new}
    return {
        file.name: names.set_aside(file.book, file.name)
        for file in others
        if file.name.partition("/")[0] in taken
    }


def _refuse_namesake(folder: Path, old: Listed, stem: str, config: Path | None) -> None:
    """Refuse to replace the book of another config that has the same name."""
    pdf = folder / names.pdf(stem)
    trails = {file.trail for file in old.values()}
    if pdf.exists() and any(leads_to_another(trail, folder, config) for trail in trails):
        message = (
            "was built from another config of the same name. To keep both books, choose another "
            "folder with -o. To replace that book, delete this file first."
        )
        raise MazeprintError(Problem(message, str(pdf)))


def _refuse_strangers(folder: Path, wanted: Iterable[str], ours: Iterable[str]) -> None:
    free = {_identity(folder / name) for name in ours} - {None}
    strangers = []
    for name in wanted:
        if not is_inside(folder, name):
            message = "leads out of the folder. Remove the link, or choose another folder with -o."
            raise MazeprintError(Problem(message, str((folder / name).parent)))
        if os.path.lexists(folder / name) and _identity(folder / name) not in free:
            strangers.append(folder / name)
    if strangers:
        more = f" The same goes for {plural(len(strangers) - 1, 'other file')} here."
        message = (
            "was not written by mazeprint, or has been changed since. Move it away, or choose "
            f"another folder with -o.{more if strangers[1:] else ''}"
        )
        raise MazeprintError(Problem(message, str(strangers[0])))


def _identity(path: Path) -> tuple[int, int | str] | None:
    """The same for all names of one file, and None if there is no such file."""
    try:
        facts = path.stat()
    except (OSError, ValueError):
        return None
    return facts.st_dev, facts.st_ino or str(path.resolve())  # Some disks number no files.


def _exists(path: Path) -> bool:
    with suppress(OSError):
        return path.exists()
    return True


def _remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()
