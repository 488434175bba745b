"""Tells the user how their files were read, and where the book is not what they would expect."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from mazeprint.book.groups import levels_passed_over, section_and_groups, unreached_groups
from mazeprint.book.level_feedback import has_written_word
from mazeprint.config.book import Book
from mazeprint.config.pupil import has_name_blank
from mazeprint.config.section import Section
from mazeprint.kinds.table import kinds_in
from mazeprint.puzzles.kind import Kind
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.support.errors import Problem, plural, quoted

_KEYS_IN_TURN = "shape", "grid", "algorithm", "caption"


def question_file_lines(book: Book, indices: Sequence[int]) -> list[str]:
    """Return a line for each file of questions in these sections, which says how it was read."""
    sections = (own for index in indices for _, own in section_and_groups(book, index))
    lines = (line for own in sections for kind in kinds_in(own) for line in kind.files_read(own))
    return list(dict.fromkeys(lines))


def unasked_question_lines(sections: Sequence[Section], puzzles: Sequence[Puzzle]) -> Iterator[str]:
    """Yield a line for each section whose puzzles leave out some of what the user wrote."""
    alike = defaultdict[tuple[int, type[Kind[Any]]], list[Puzzle]](list)
    for puzzle in puzzles:
        for kind in puzzle.order.kinds:
            alike[puzzle.order.section, type(kind)].append(puzzle)
    for (index, kind_class), own in alike.items():
        title = sections[index].title
        if line := kind_class.left_out(own, quoted(title) if title else str(index + 1)):
            yield line


def unused_items(book: Book) -> Iterator[Problem]:
    """Warn of nudges, groups and items of lists that reach no maze."""
    yield from _nudges_for_no_pupil(book)
    yield from islice(unreached_groups(book), 1)  # One of each is enough.
    yield from islice(levels_passed_over(book), 1)
    for index in book.maze_section_indices:
        for level in None, *book.groups[index]:
            yield from _warnings_of_unused_list_items(book.for_group(index, level), index)


def _warnings_of_unused_list_items(book: Book, index: int) -> Iterator[Problem]:
    section = book.config.sections[index]
    for key, needed in _mazes_needed(section).items():
        if needed > section.count and book.wrote(key, index):
            message = (
                f"{key}: the section has {plural(section.count, 'maze')}, so part of this "
                f'list is not used. To use it all, set "count: {needed}".'
            )
            yield book.problem(index, key, message)


def _mazes_needed(section: Section) -> dict[str, int]:
    """Return, by the key of each list that takes turns, how many mazes would use all of it."""
    needed = {key: len(getattr(section, key)) for key in _KEYS_IN_TURN}
    in_turn = (kind for kind in kinds_in(section) if kind.key and not kind.mixes_its_entries)
    needed |= {kind.key: len(kind.entries(section)) for kind in in_turn}
    pairs = section.pictures
    rounds = [max(len(pair.start), len(pair.finish), 1) for pair in pairs]
    lasts = [(count - 1) * len(pairs) + n for n, count in enumerate(rounds, 1)]
    return needed | {"pictures": max(lasts, default=0)}


def unfilled_names(book: Book, orders: list[Order]) -> Iterator[Problem]:
    """Warn of each section that prints "{name}" as it is, in an answer or a gate's label."""
    for index in dict.fromkeys(order.section for order in orders if _has_unfilled_name(order)):
        message = "{name} is not filled into an answer or a gate's label, and is printed as it is."
        yield book.problem(index, "", f"{message} Remove it.")


def _has_unfilled_name(order: Order) -> bool:
    task = order.task
    return bool(order.pupil) and any(
        map(has_name_blank, (*task.entrance_labels, *task.exit_labels, *task.inner_labels))
    )


def _nudges_for_no_pupil(book: Book) -> Iterator[Problem]:
    """Warn of each nudge that names no pupil. It is no error, since class lists change."""
    known = {"", *(pupil.unique_name for pupil in book.pupils)}
    for index, section in enumerate(book.config.sections):
        for n, nudge in enumerate(section.nudge):
            if nudge.pupil not in known:
                message = (
                    f"nudge: no pupil is called {quoted(nudge.pupil)}, so this does nothing. "
                    "Remove it, or correct the name."
                )
                yield book.document.problem(("sections", index, "nudge", n, "pupil"), message)


def warnings_of_kinds(book: Book, puzzles: list[Puzzle]) -> list[Problem]:
    """Return, for each section, the first warning that a kind gives about one of its mazes."""
    first: dict[int, Problem] = {}
    for puzzle in puzzles:
        order = puzzle.order
        spec = order.spec
        if not has_written_word(book, order):  # Nobody is told of a level that they never wrote.
            spec = replace(spec, difficulty=replace(spec.difficulty, is_open=True))
        for kind in order.kinds:
            if warning := kind.warning(spec, puzzle.scored.maze, puzzle.metrics.score):
                problem = book.problem(order.section, kind.key, f"{order.sheet}: {warning}")
                first.setdefault(order.section, problem)
    return list(first.values())
