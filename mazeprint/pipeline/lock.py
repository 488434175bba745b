"""`mazeprint lock`: stores a book's mazes beside its config."""

from pathlib import Path

from mazeprint.config.book import Book
from mazeprint.editions.edition import edition_of, lock_path
from mazeprint.editions.stored import mazes_json
from mazeprint.layout.planning import plan_pages
from mazeprint.output.folder import scratch_in, writing
from mazeprint.pipeline.make import make_decorations, make_mazes
from mazeprint.puzzles.limits import check_limits
from mazeprint.support.files import write_json
from mazeprint.support.workers import Workers


def write_lock(book: Book, workers: Workers) -> tuple[Path, int, int]:
    """Keeps what an earlier lock holds. Returns the file, and the mazes kept and made."""
    path, edition = lock_path(book), edition_of(book)
    assert path
    book, orders = edition.book, edition.orders
    check_limits(book, orders, stored=True)
    mazes = make_mazes(edition, orders, workers)
    decorations = make_decorations(edition, plan_pages(book, orders).pages, workers)
    content = mazes_json(book, [(order, mazes[order.number]) for order in orders], decorations)
    with writing(path), scratch_in(path.parent) as scratch:
        write_json(content, Path(scratch, "lock"))
        Path(scratch, "lock").replace(path)
    return path, len(edition.kept), len(orders) - len(edition.kept)
