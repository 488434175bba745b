"""Warns where a maze is not what its level or its kind would lead one to expect."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from statistics import mean

from mazeprint.config.book import Book
from mazeprint.config.difficulty import LEVELS
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.score.metrics import level_of, score_with_level
from mazeprint.support.errors import Problem

_LOWERED = 1  # Points of score by which the page must have lowered a target to be named.
_FIXED_SIZE = (
    "With a fixed size, a word only ranks mazes of that size. Change the size or the word."
)
_REORDER = "Put this section first, or give it a bolder shape or more room."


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
