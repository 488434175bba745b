"""`mazeprint lock`: stores a book's mazes beside its config."""

from pathlib import Path

from mazeprint.config.book import Book
from mazeprint.editions.lock import edition_of, lock_path
from mazeprint.editions.stored import mazes_json
from mazeprint.output.folder import scratch_in, writing
from mazeprint.pipeline.make import make_puzzles
from mazeprint.puzzles.limits import check_limits
from mazeprint.support.files import write_json
from mazeprint.support.workers import Workers


def write_lock(book: Book, workers: Workers) -> tuple[Path, int, int]:
    """Keeps what an earlier lock holds. Returns the file, and the mazes kept and made."""
    path, edition = lock_path(book), edition_of(book)
    assert path
    check_limits(book, edition.orders, stored=True)
    puzzles = make_puzzles(edition, workers)
    with writing(path), scratch_in(path.parent) as scratch:
        write_json(mazes_json(edition.book, puzzles), Path(scratch, "lock"))
        Path(scratch, "lock").replace(path)
    return path, len(edition.kept), len(puzzles) - len(edition.kept)
