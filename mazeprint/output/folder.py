"""Puts a command's files in place, all or none, and touches no file that is not mazeprint's own."""

import os
import shutil
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from mazeprint.output import manifest, names
from mazeprint.output.manifest import Written, digest_of, is_plain_file, is_untouched_pdf
from mazeprint.output.safe_writing import (
    move_all,
    replaced_files,
    scratch_in,
    sole_writer_in,
    writing,
)
from mazeprint.support.errors import MazeprintError, Problem, plural

Listed = dict[str, Written]


def default_output_folder(stem: str) -> Path:
    return Path("output", stem)


@contextmanager
def staged(
    folder: Path, stem: str, inputs: Collection[Path] = (), config: Path | None = None
) -> Iterator[Path]:
    """Give an empty folder to write in. On success, its files replace the book's earlier ones."""
    created = [path for path in (folder, *folder.parents) if not os.path.exists(path)]
    try:
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            with scratch_in(folder) as stage:
                with sole_writer_in(folder):  # Most refusals need not wait for the work.
                    listed = manifest.read(folder / names.MANIFEST, stem)
                    _refuse_namesake(folder, _files_of(folder, stem, listed), stem, config)
                    _refuse_foreign_files(folder, [names.pdf(stem), names.REPORT], listed)
                yield stage
                with sole_writer_in(folder):
                    _commit(stage, folder, stem, inputs, config)
    finally:
        _remove_if_empty(created)


def refuse_to_overwrite_inputs(replaced: Iterable[Path], inputs: Collection[Path]) -> None:
    read = set(map(_device_and_inode, inputs)) - {None}
    for path in replaced:
        if _device_and_inode(path) in read:
            message = "is an input, and would be overwritten. Give -o another name."
            raise MazeprintError(Problem(message, str(path)))


def _commit(
    stage: Path, folder: Path, stem: str, inputs: Collection[Path], config: Path | None
) -> None:
    """Replace the book's earlier files with those in `stage`, and update the folder's list."""
    new = sorted(p.relative_to(stage).as_posix() for p in stage.rglob("*") if p.is_file())
    listed = manifest.read(folder / names.MANIFEST, stem)
    old = _files_of(folder, stem, listed)
    others = [file for name, file in listed.items() if name not in old]
    renamed = _out_of_the_way(others, new)
    _refuse_namesake(folder, old, stem, config)
    _refuse_foreign_files(folder, new, listed)
    _refuse_foreign_files(folder, renamed.values(), ())
    refuse_to_overwrite_inputs([folder / name for name in (*old, *renamed)], inputs)

    source = manifest.masked_path(config, folder) if config else ""
    after = [file._replace(name=renamed.get(file.name, file.name)) for file in others]
    after += [Written(name, digest_of(stage / name), stem, source) for name in new]
    # A build that is killed among the moves leaves a list that has every file.
    (stage / "during").write_bytes(manifest.encoded([*listed.values(), *after]))
    (stage / "after").write_bytes(manifest.encoded(after))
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
def _listed_meanwhile(path: Path, during: Path) -> Iterator[None]:
    """Replace the manifest at `path` with `during` in one move. Put it back if the block fails."""
    before = during.with_name("before")
    if path.exists():
        shutil.copyfile(path, before)
    try:
        during.replace(path)
        yield
    except BaseException:
        if before.exists():
            before.replace(path)
        else:
            path.unlink(missing_ok=True)
        raise


def _files_of(folder: Path, stem: str, listed: Listed) -> Listed:
    """Return the listed files that an earlier build of this book wrote."""
    books = {file.book for file in listed.values()}
    same = {book for book in books if _is_same_book(folder, book, stem)}
    return {name: file for name, file in listed.items() if file.book in same}


def _is_same_book(folder: Path, book: str, stem: str) -> bool:
    """Whether two names mean one book here, as "Book" and "book" do on a disk that ignores case."""
    pdfs = [_device_and_inode(folder / names.pdf(each)) for each in (book, stem)]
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
    sources = {file.config_path for file in old.values()}
    if pdf.exists() and any(manifest.leads_to_another_config(s, folder, config) for s in sources):
        message = (
            "was built from another config of the same name. To keep both books, choose another "
            "folder with -o. To replace that book, delete this file first."
        )
        raise MazeprintError(Problem(message, str(pdf)))


def _refuse_foreign_files(folder: Path, wanted: Iterable[str], ours: Iterable[str]) -> None:
    """Raise an error if a wanted name leads out of the folder, or is taken by a file not `ours`."""
    free = {_device_and_inode(folder / name) for name in ours} - {None}
    foreign = []
    for name in wanted:
        if not manifest.is_inside(folder, name):
            message = "leads out of the folder. Remove the link, or choose another folder with -o."
            raise MazeprintError(Problem(message, str((folder / name).parent)))
        if os.path.lexists(folder / name) and _device_and_inode(folder / name) not in free:
            foreign.append(folder / name)
    if foreign:
        more = f" The same goes for {plural(len(foreign) - 1, 'other file')} here."
        message = (
            "was not written by mazeprint, or has been changed since. Move it away, or choose "
            f"another folder with -o.{more if foreign[1:] else ''}"
        )
        raise MazeprintError(Problem(message, str(foreign[0])))


def _device_and_inode(path: Path) -> tuple[int, int | str] | None:
    try:
        facts = path.stat()
    except (OSError, ValueError):
        return None
    return facts.st_dev, facts.st_ino or str(path.resolve())  # Some disks number no files.


def _remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()


def put_in_place(named: Path, sources: Mapping[Path, Path], stage: Path, inputs: set[Path]) -> None:
    """Move the files of `mazeprint maze`, all or none, from their `sources` in `stage`."""
    refuse_to_overwrite_inputs(sources, inputs)
    # The user named only one file, so any other replaces nothing but a file of mazeprint's own.
    unnamed = {file: source for file, source in sources.items() if file != named}
    with sole_writer_in(named.parent):
        taken = [file for file in unnamed if os.path.lexists(file)]
        ours = ours_among(taken)
        foreign = [f for f in taken if f not in ours and not _has_same_content(f, unnamed[f])]
        if foreign:
            others = f", with {plural(len(foreign) - 1, 'other')} named like it"
            message = (
                "would be replaced, but mazeprint did not write it, or it has been changed since. "
                f"Give -o another name, or move this file away{others if foreign[1:] else ''}."
            )
            raise MazeprintError(Problem(message, str(foreign[0])))
        moves = _new_list(named.parent, unnamed, stage) | dict(sources)
        replaced = [(old, replaced_files(stage) / old.name) for old in moves if old.is_file()]
        move_all([*replaced, *((source, file) for file, source in moves.items())])


def ours_among(files: list[Path]) -> list[Path]:
    """Return those of one folder's files that mazeprint wrote, and nobody has changed."""
    listed = manifest.read(files[0].with_name(names.SIDE_FILES)) if files else {}
    digests = {file.digest for file in listed.values()}
    plain = filter(is_plain_file, files)
    return [file for file in plain if is_untouched_pdf(file) or digest_of(file) in digests]


def _has_same_content(file: Path, source: Path) -> bool:
    return is_plain_file(file) and digest_of(file) == digest_of(source)


def _new_list(folder: Path, unnamed: Mapping[Path, Path], stage: Path) -> dict[Path, Path]:
    """Write a new list of side files in `stage` if one is needed. Return it by its final path."""
    added = {
        file.name: Written(file.name, digest_of(source))
        for file, source in unnamed.items()
        if not is_untouched_pdf(source)  # A PDF shows by itself that it is ours.
    }
    if not added:
        return {}
    path, new = folder / names.SIDE_FILES, stage / names.SIDE_FILES
    new.write_bytes(manifest.encoded((manifest.read(path) | added).values()))
    return {path: new}
