"""`mazeprint lock`: stores a book's mazes beside its config."""

import json
import shutil
from itertools import count
from pathlib import Path
from typing import NamedTuple

from mazeprint.book.limits import check_limits
from mazeprint.config.book import Book
from mazeprint.lock.order_list import OrderList, lock_path
from mazeprint.lock.read_write import drawn_name_warnings, mazes_json
from mazeprint.output.safe_writing import scratch_in, writing
from mazeprint.pages.cover.context import cover_mazes
from mazeprint.pipeline.advice import advising
from mazeprint.pipeline.make import make_decorations, make_mazes, make_puzzles
from mazeprint.pipeline.prepare import prepare_orders
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.files import write_json
from mazeprint.support.workers import Workers


class Locked(NamedTuple):
    path: Path
    order_list: OrderList  # What the earlier lock held of the book.
    earlier: Path | None  # Where that lock is now, if it differs.
    warnings: list[Problem]


def write_lock(book: Book, workers: Workers) -> Locked:
    """Write the book's lock, with the mazes that an earlier one holds. That one is backed up."""
    path = lock_path(book.document.path)
    assert path
    with advising(book):
        order_list, plan, _, _ = prepare_orders(book)
        book, orders = order_list.book, order_list.orders
        check_limits(book, orders, stored=True)
        puzzles = list(make_puzzles(book, orders, make_mazes(order_list, orders, workers)).values())
        decorations = make_decorations(order_list, plan.pages, workers)
    content = mazes_json(book, puzzles, decorations, cover_mazes(puzzles, book))
    with writing(path), scratch_in(path.parent) as scratch:
        write_json(content, new := scratch / "lock")
        earlier = None
        if path.exists() and json.loads(path.read_bytes()) != json.loads(new.read_bytes()):
            earlier = _free_backup_path(path)
            shutil.copyfile(path, scratch / "earlier")
            (scratch / "earlier").replace(earlier)
        new.replace(path)
    warnings = order_list.lock_warnings + drawn_name_warnings(orders, path.name, book.document)
    if order_list.lock_has_names:
        message = "the earlier lock has the pupils' names. Delete it before you share this folder."
        warnings.append(Problem(message, str(earlier)))
    return Locked(path, order_list, earlier, warnings)


def move_lock_to_backup(config: Path | None) -> Path:
    path = lock_path(config)
    assert path
    if not path.exists():
        raise MazeprintError(Problem("is gone, so the book is not locked.", str(path)))
    with writing(path):
        return path.rename(_free_backup_path(path))


def _free_backup_path(lock: Path) -> Path:
    """Return the first path such as book.lock.old-1.json that no file has."""
    names = (lock.with_suffix(f".old-{number}.json") for number in count(1))
    return next(name for name in names if not name.exists())
