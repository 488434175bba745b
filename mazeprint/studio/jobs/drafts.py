"""What the jobs share: the book that is being edited, and reports of progress."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from mazeprint.book.with_kinds import PROSE_KEYS
from mazeprint.config.book import Book
from mazeprint.config.document import document_of
from mazeprint.lock.order_list import lock_path
from mazeprint.pipeline.advice import advising
from mazeprint.pipeline.load import book_of
from mazeprint.pipeline.prepare import Prepared, prepare, prepare_orders
from mazeprint.studio.folder import stamp_of
from mazeprint.studio.protocol import Tell
from mazeprint.support.errors import MazeprintError, Problem
from mazeprint.support.processes import core_count
from mazeprint.support.workers import Progress, Workers

_ONLY_THE_PRINTER_OBJECTS = ("printer",), ("page",)


@dataclass(frozen=True)
class Draft:
    path: Path
    text: str
    random_seed: str

    def book(self) -> Book:
        """Load the text as a book. One with "seed: random" gets the studio's fixed seed."""
        book = book_of(document_of(self.text, self.path, PROSE_KEYS))
        return replace(book, seed=self.random_seed) if book.has_random_seed else book


class OpenBook:
    def __init__(self, draft: Draft) -> None:
        """Load a draft, and note the state of the other files that it depends on."""
        self.draft, self.book = draft, draft.book()
        lock = lock_path(self.book.document.path)
        assert lock
        self.lock = lock
        self.other_files = sorted({*self.book.input_files, self.lock} - {draft.path})
        self.stamp = stamp_of(self.other_files)
        self.objections: tuple[Problem, ...] = ()

    @cached_property
    def prepared(self) -> Prepared:
        """Plan the book's pages. If only its printer refuses, set `objections` and plan anyway."""
        with advising(self.book):
            try:
                return prepare(self.book)
            except MazeprintError as error:
                if any(p.fixes or p.keys not in _ONLY_THE_PRINTER_OBJECTS for p in error.problems):
                    raise
                self.objections = error.problems
                return prepare_orders(self.book)


_last_opened: OpenBook | None = None


def opened(draft: Draft) -> OpenBook:
    """Return the draft as an open book, reusing the last one if none of its files has changed."""
    global _last_opened
    last = _last_opened
    if not (last and last.draft == draft and last.stamp == stamp_of(last.other_files)):
        last = _last_opened = OpenBook(draft)
    return last


def progress_reporter(tell: Tell) -> Progress:
    return lambda stage, done, total: tell(progress={"stage": stage, "done": done, "total": total})


def workers_telling(tell: Tell) -> Workers:
    """Return a pool on every core, which reports its progress to the browser."""
    return Workers(core_count(), progress_reporter(tell))
