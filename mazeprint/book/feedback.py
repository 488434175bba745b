"""The lines of a build's summary that say what its lessons ask, and what they leave out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from mazeprint.book.groups import idle_groups, section_and_groups
from mazeprint.book.ordering import idle_nudges
from mazeprint.config.book import Book
from mazeprint.config.pupil import has_name_blank
from mazeprint.config.section import Section
from mazeprint.kinds.table import kinds_in
from mazeprint.puzzles.kind import Kind
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.support.errors import Problem, plural, quoted


def question_file_lines(book: Book, indices: Sequence[int]) -> list[str]:
    """Return a line for each file of questions in these sections, which says how it was read."""
    sections = (own for index in indices for _, own in section_and_groups(book, index))
    lines = (line for own in sections for kind in kinds_in(own) for line in kind.files_read(own))
    return list(dict.fromkeys(lines))


def unasked_question_lines(book: Book, puzzles: Sequence[Puzzle]) -> Iterator[str]:
    """Yield a line for each section whose puzzles leave out some of what the user wrote."""
    alike = defaultdict[tuple[int, type[Kind[Any]]], list[Puzzle]](list)
    for puzzle in puzzles:
        for kind in puzzle.order.kinds:
            alike[puzzle.order.section, type(kind)].append(puzzle)
    for (index, kind_class), own in alike.items():
        title = book.config.sections[index].title
        if line := kind_class.left_out(own, quoted(title) if title else str(index + 1)):
            yield line


_IN_TURN = "shape", "grid", "algorithm", "caption"


def unused_items(book: Book) -> Iterator[Problem]:
    yield from idle_nudges(book)
    yield from idle_groups(book)
    for index in book.maze_sections:
        for level in None, *book.groups[index]:
            yield from _unused_in(book.for_group(index, level), index)


def _unused_in(book: Book, index: int) -> Iterator[Problem]:
    section = book.config.sections[index]
    for key, needed in _mazes_needed(section).items():
        if needed > section.count and book.wrote(key, index):
            message = (
                f"{key}: the section has {plural(section.count, 'maze')}, so part of this "
                f'list is not used. To use it all, set "count: {needed}".'
            )
            yield book.problem(index, key, message)


def _mazes_needed(section: Section) -> dict[str, int]:
    needed = {key: len(getattr(section, key)) for key in _IN_TURN}
    in_turn = (kind for kind in kinds_in(section) if kind.key and not kind.mixes_its_entries)
    needed |= {kind.key: len(kind.entries(section)) for kind in in_turn}
    pairs = section.pictures
    rounds = [max(len(pair.start), len(pair.finish), 1) for pair in pairs]
    lasts = [(count - 1) * len(pairs) + place for place, count in enumerate(rounds, 1)]
    return needed | {"pictures": max(lasts, default=0)}


def unfilled_names(book: Book, orders: list[Order]) -> Iterator[Problem]:
    """Once for each section that prints a blank for a name where none is filled in."""
    for index in dict.fromkeys(order.section for order in orders if _prints_a_blank(order)):
        message = "{name} is not filled into an answer or a gate's label, and is printed as it is."
        yield book.problem(index, "", f"{message} Remove it.")


def _prints_a_blank(order: Order) -> bool:
    task = order.task
    return bool(order.pupil) and any(
        map(has_name_blank, (*task.entrance_labels, *task.exit_labels, *task.inner_labels))
    )
