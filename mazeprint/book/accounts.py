"""The lines of a build's summary that say what its lessons ask, and what they leave out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from mazeprint.book.groups import versions_of
from mazeprint.config.book import Book
from mazeprint.kinds.table import kinds_in
from mazeprint.puzzles.kind import Kind
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.errors import quoted


def question_lists(book: Book, indices: Sequence[int]) -> list[str]:
    """Return a line for each file of questions in these sections, which says how it was read."""
    sections = (own for index in indices for _, own in versions_of(book, index))
    lines = (line for own in sections for kind in kinds_in(own) for line in kind.files_read(own))
    return list(dict.fromkeys(lines))


def unasked_questions(book: Book, puzzles: Sequence[Puzzle]) -> Iterator[str]:
    """Yield a line for each section whose puzzles leave out some of what the user wrote."""
    alike = defaultdict[tuple[int, type[Kind[Any]]], list[Puzzle]](list)
    for puzzle in puzzles:
        for kind in puzzle.order.kinds:
            alike[puzzle.order.section, type(kind)].append(puzzle)
    for (index, kind_class), own in alike.items():
        title = book.config.sections[index].title
        if line := kind_class.left_out(own, quoted(title) if title else str(index + 1)):
            yield line
