"""Writes a build's files all together or not at all, and touches no file that is not its own."""

import errno
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from mazeprint.output import names
from mazeprint.output.manifest import is_inside, manifest_text, read_manifest
from mazeprint.output.scratch import replaced_files, scratch_in
from mazeprint.support.errors import MazeprintError, Problem

Move = tuple[Path, Path]


def usual_folder(stem: str) -> Path:
    return Path("output", stem)


@contextmanager
def staged(folder: Path, stem: str, inputs: Collection[Path] = ()) -> Iterator[Path]:
    """An empty folder to write in. On success, its files replace the book's earlier ones."""
    created = [path for path in (folder, *folder.parents) if not _exists(path)]
    try:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            with scratch_in(folder) as stage:
                listed = read_manifest(folder, stem)
                _refuse_strangers(folder, [names.pdf(stem), names.REPORT], listed)
                yield stage
                _commit(stage, folder, stem, inputs)
    finally:
        _remove_if_empty(created)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fixes = {errno.ENOSPC: "Free some space.", errno.ENOENT: "Make its folder first."}
        fix = fixes.get(error.errno or 0, "Close any program that has it open, or write elsewhere.")
        message = f"cannot be written ({error.strerror or error}). {fix}"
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
    """Or none, if one fails."""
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


def _commit(stage: Path, folder: Path, stem: str, inputs: Collection[Path]) -> None:
    new = sorted(p.relative_to(stage).as_posix() for p in stage.rglob("*") if p.is_file())
    listed = read_manifest(folder, stem)
    own = {book for book in set(listed.values()) if _is_same(folder, book, stem)}
    others = {name: book for name, book in listed.items() if book not in own}
    old = sorted(listed.keys() - others.keys())
    renamed = _out_of_the_way(others, new)
    _refuse_strangers(folder, new, listed)
    _refuse_strangers(folder, renamed.values(), ())
    refuse_inputs([folder / name for name in (*old, *renamed)], inputs)

    after = {renamed.get(name, name): book for name, book in others.items()}
    after |= dict.fromkeys(new, stem)
    backup, manifest = replaced_files(stage), folder / names.MANIFEST
    # A build that is killed among the moves leaves a list that has every file.
    (stage / "during").write_text(manifest_text(after | listed), encoding="utf-8")
    (stage / "after").write_text(manifest_text(after), encoding="utf-8")
    move_all(
        [
            *([(manifest, backup / "before")] if manifest.exists() else []),
            (stage / "during", manifest),
            *((folder / name, backup / name) for name in old),
            *((folder / name, folder / aside) for name, aside in renamed.items()),
            *((stage / name, folder / name) for name in new),
            (manifest, backup / "during"),
            (stage / "after", manifest),
        ]
    )
    _remove_if_empty({(folder / name).parent for name in (*old, *renamed) if "/" in name})


def _is_same(folder: Path, book: str, stem: str) -> bool:
    """On a disk that ignores case, "Book" and "book" are one book."""
    pdfs = [_identity(folder / names.pdf(each)) for each in (book, stem)]
    return book == stem or pdfs[0] == pdfs[1] is not None


def _out_of_the_way(others: dict[str, str], new: list[str]) -> dict[str, str]:
    """New names for other books' files, where this book has a file or folder of the same name."""
    taken = {name.partition("/")[0] for name in new}
    return {
        name: names.set_aside(book, name)
        for name, book in others.items()
        if name.partition("/")[0] in taken
    }


def _refuse_strangers(folder: Path, wanted: Iterable[str], ours: Iterable[str]) -> None:
    free = {None, *(_identity(folder / name) for name in ours)}
    for name in wanted:
        if not is_inside(folder, name):
            message = "leads out of the folder. Remove the link, or choose another folder with -o."
            raise MazeprintError(Problem(message, str((folder / name).parent)))
        if _identity(folder / name) not in free:
            message = (
                "was not written by mazeprint. Move it away, or choose another folder with -o."
            )
            raise MazeprintError(Problem(message, str(folder / name)))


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
