"""Tells the user how their files were read, and where the book is not what they would expect."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from operator import attrgetter
from statistics import mean
from typing import Any

from mazeprint.book.groups import levels_passed_over, section_and_groups, unreached_groups
from mazeprint.config.book import Book
from mazeprint.config.difficulty import LEVELS
from mazeprint.config.pupil import has_name_blank
from mazeprint.config.section import Section
from mazeprint.kinds.table import kinds_in
from mazeprint.puzzles.kind import Kind
from mazeprint.puzzles.puzzle import Order, Puzzle
from mazeprint.score.metrics import level_of, score_with_level
from mazeprint.support.errors import Problem, plural, quoted

_KEYS_IN_TURN = "shape", "grid", "algorithm", "caption"
_LOWERED = 1  # Points of score by which the page must have lowered a target to be named.
_FIXED_SIZE = (
    "With a fixed size, a word only ranks mazes of that size. Change the size or the word."
)
_REORDER = "Put this section first, or give it a bolder shape or more room."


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


def level_warnings(book: Book, puzzles: list[Puzzle]) -> list[Problem]:
    """Return the warnings about finished mazes that miss their levels, and their kinds' own."""
    # With no target, the level follows the score.
    aimed = [puzzle for puzzle in puzzles if puzzle.scored.target is not None]
    warnings = list(_capped_sections(book, aimed))
    shown = [puzzle for puzzle in aimed if book.in_section(puzzle.order.section).style.levels]
    if not book.pupils:
        warnings += _misleading_levels(book, shown)
    return warnings + _warnings_of_kinds(book, puzzles)


def _warnings_of_kinds(book: Book, puzzles: list[Puzzle]) -> list[Problem]:
    """Return, for each section, the first warning that a kind gives about one of its mazes."""
    first: dict[int, Problem] = {}
    for puzzle in puzzles:
        order = puzzle.order
        for kind in order.kinds:
            if warning := kind.warning(order.spec, puzzle.scored.maze, puzzle.metrics.score):
                problem = book.problem(order.section, kind.key, f"{order.sheet}: {warning}")
                first.setdefault(order.section, problem)
    return list(first.values())


def _capped_sections(book: Book, puzzles: list[Puzzle]) -> Iterator[Problem]:
    """Warn of each section whose page holds a maze below a level that is asked for or shown."""
    section_of = attrgetter("order.section")
    for section, members in groupby(sorted(puzzles, key=section_of), section_of):
        group = list(members)
        # In a lesson, a pupil's level is about the work, and not about the walls.
        are_lessons = all(any(kind.is_a_lesson for kind in each.order.kinds) for each in group)
        has_a_level = (
            book.wrote("difficulty", section)
            or book.in_section(section).style.levels
            or (book.pupils and not are_lessons)
        )
        if has_a_level and any(_is_capped(puzzle) and _levels_off(puzzle) for puzzle in group):
            message = _capped_message(group, book.config.sections[section].per_page)
            yield book.problem(section, "difficulty", message)


def _capped_message(group: list[Puzzle], per_page: int) -> str:
    """Return the message that says what these mazes score, and how to allow harder ones."""
    scores = [puzzle.metrics.score for puzzle in group]
    lowest, highest = f"{min(scores):.0f}", f"{max(scores):.0f}"
    span = lowest if lowest == highest else f"{lowest} to {highest}"
    limited, fix = "these mazes", "fewer to a page" if per_page > 1 else "a larger page"
    if any(puzzle.order.task.signs for puzzle in group):
        limited += " and their signs"
    else:
        fix += ' or a narrower "corridor"'
    return (
        f"the page limits the size of {limited}, so the five levels span what it can hold. "
        f"They score {span}. For harder ones, use {fix}."
    )


def _misleading_levels(book: Book, puzzles: list[Puzzle]) -> Iterator[Problem]:
    """Warn where a printed level is far from the score, or scores below an easier earlier one."""
    groups: dict[tuple[int, str], list[Puzzle]] = defaultdict(list)
    for puzzle in puzzles:
        groups[puzzle.order.section, puzzle.order.task.level].append(puzzle)
    means = {key: mean(p.metrics.score for p in group) for key, group in groups.items()}
    for (section, level), group in groups.items():
        score, rank = means[section, level], LEVELS.index(level)
        if message := _mislabelled(level, group):
            yield book.problem(section, "difficulty", message)
        for (earlier, word), other in means.items():
            if earlier < section and LEVELS.index(word) < rank and other > score:
                fix = "Use a larger size here, or none." if group[0].order.spec.size else _REORDER
                message = (
                    f'these "{level}" mazes score {score:.0f}, below the {other:.0f} of the '
                    f'"{word}" ones in section {earlier + 1}. {fix}'
                )
                yield book.problem(section, "difficulty", message)
                break


def _mislabelled(level: str, group: list[Puzzle]) -> str | None:
    """Return a message if the worst of these mazes scores too far from its printed level."""
    worst = max(group, key=_levels_off)
    order, score = worst.order, worst.metrics.score
    found = f'{order.sheet} is printed as "{level}", but scores {score_with_level(score)}.'
    levels_off = _levels_off(worst)
    if order.spec.has_size:
        return f"{found} {_FIXED_SIZE}" if levels_off >= 2 else None
    if order.is_locked:
        return f"{found} It is locked as it is." if levels_off >= 2 else None
    if levels_off and abs(score - order.spec.difficulty.value) > 1 and not _is_capped(worst):
        return f"{found} Its shape, gates or minimums allow no nearer score."
    return None


def _is_capped(puzzle: Puzzle) -> bool:
    """Whether the page's size lowered this maze's target score."""
    order, target = puzzle.order, puzzle.scored.target
    is_lowered = target is not None and target < order.spec.difficulty.value - _LOWERED
    return is_lowered and not (order.spec.has_size or order.is_locked)


def _levels_off(puzzle: Puzzle) -> int:
    """Return by how many levels a maze's score differs from its printed level."""
    return abs(LEVELS.index(level_of(puzzle.metrics.score)) - LEVELS.index(puzzle.order.task.level))
