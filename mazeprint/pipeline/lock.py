"""`mazeprint lock`: stores a book's mazes beside its config."""

from pathlib import Path

from mazeprint.config.book import Book
from mazeprint.editions.edition import lock_path
from mazeprint.editions.stored import lock_format, mazes_json
from mazeprint.output.folder import scratch_in, writing
from mazeprint.pipeline.advice import advising
from mazeprint.pipeline.make import make_decorations, make_mazes
from mazeprint.pipeline.prepare import measured
from mazeprint.puzzles.limits import check_limits
from mazeprint.support.files import write_json
from mazeprint.support.workers import Workers


def write_lock(book: Book, workers: Workers) -> tuple[Path, int, int]:
    """Keeps what an earlier lock holds. Returns the file, and the mazes kept and made."""
    path = lock_path(book)
    assert path
    with advising(book):
        edition, plan, _, _ = measured(book)
        book, orders = edition.book, edition.orders
        check_limits(book, orders, stored=True)
        mazes = make_mazes(edition, orders, workers)
        decorations = make_decorations(edition, plan.pages, workers)
    pairs = [(order, mazes[order.number]) for order in orders]
    content = mazes_json(book, pairs, decorations, lock_format(book))
    with writing(path), scratch_in(path.parent) as scratch:
        write_json(content, Path(scratch, "lock"))
        Path(scratch, "lock").replace(path)
    return path, len(edition.kept), len(orders) - len(edition.kept)
