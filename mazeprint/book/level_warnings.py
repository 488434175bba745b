"""Warns where a maze is not what its level or its kind would lead one to expect."""

from collections import defaultdict
from itertools import groupby
from statistics import mean

from mazeprint.config.book import Book
from mazeprint.config.difficulty import LEVELS
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.score.metrics import level_of, score_with_level
from mazeprint.support.errors import Problem

_LOWERED = 1  # Points of score by which the page must have lowered a target to be named.
_REORDER = "Put this section first, or give it a bolder shape or more room."


def level_warnings(book: Book, puzzles: list[Puzzle]) -> list[Problem]:
    # With no target, the level follows the score.
    aimed = [puzzle for puzzle in puzzles if puzzle.scored.target is not None]
    warnings = _page_notes(book, aimed)
    shown = [puzzle for puzzle in aimed if book.in_section(puzzle.order.section).style.levels]
    if not book.pupils:
        warnings += _misleading_words(book, shown)
    return warnings + _doubts_of_kinds(book, puzzles)


def _doubts_of_kinds(book: Book, puzzles: list[Puzzle]) -> list[Problem]:
    doubts: dict[int, Problem] = {}
    for puzzle in puzzles:
        order = puzzle.order
        for kind in order.kinds:
            if doubt := kind.warning(order.spec, puzzle.scored.maze, puzzle.metrics.score):
                problem = book.problem(order.section, kind.key, f"{order.sheet}: {doubt}")
                doubts.setdefault(order.section, problem)
    return list(doubts.values())


def _page_notes(book: Book, puzzles: list[Puzzle]) -> list[Problem]:
    """One for each section in which the page holds a maze below a level that is asked or shown."""

    def section_of(puzzle: Puzzle) -> int:
        return puzzle.order.section

    notes = []
    for section, members in groupby(sorted(puzzles, key=section_of), section_of):
        group = list(members)
        has_a_level = (
            book.wrote("difficulty", section)
            or book.in_section(section).style.levels
            or (book.pupils and not _are_lessons(group))
        )
        if has_a_level and any(_is_capped(puzzle) and _bands_off(puzzle) for puzzle in group):
            message = _page_note(group, book.config.sections[section].per_page)
            notes.append(book.problem(section, "difficulty", message))
    return notes


def _page_note(group: list[Puzzle], per_page: int) -> str:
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


def _are_lessons(puzzles: list[Puzzle]) -> bool:
    """A pupil's level is then about the work, and not about the walls."""
    return all(any(kind.is_a_lesson for kind in puzzle.order.kinds) for puzzle in puzzles)


def _misleading_words(book: Book, puzzles: list[Puzzle]) -> list[Problem]:
    groups: dict[tuple[int, str], list[Puzzle]] = defaultdict(list)
    for puzzle in puzzles:
        groups[puzzle.order.section, puzzle.order.task.level].append(puzzle)
    means = {key: mean(p.metrics.score for p in group) for key, group in groups.items()}
    warnings: list[Problem] = []
    for (section, level), group in groups.items():
        score, rank = means[section, level], LEVELS.index(level)
        messages = [_mislabelled(level, group)]
        for (earlier, word), other in means.items():
            if earlier < section and LEVELS.index(word) < rank and other > score:
                fix = "Use a larger size here, or none." if group[0].order.spec.size else _REORDER
                messages.append(
                    f'these "{level}" mazes score {score:.0f}, below the {other:.0f} of the '
                    f'"{word}" ones in section {earlier + 1}. {fix}'
                )
                break
        warnings += [book.problem(section, "difficulty", text) for text in messages if text]
    return warnings


def _mislabelled(level: str, group: list[Puzzle]) -> str | None:
    worst = max(group, key=_bands_off)
    order, score = worst.order, worst.metrics.score
    found = f'{order.sheet} is printed as "{level}", but scores {score_with_level(score)}.'
    if order.spec.has_size:
        fix = (
            "With a fixed size, a word only ranks mazes of that size. Change the size or the word."
        )
        return f"{found} {fix}" if _bands_off(worst) >= 2 else None
    if order.is_locked:
        return f"{found} It is locked as it is." if _bands_off(worst) >= 2 else None
    if _bands_off(worst) and abs(score - order.spec.difficulty.value) > 1 and not _is_capped(worst):
        return f"{found} Its shape, gates or minimums allow no nearer score."
    return None


def _is_capped(puzzle: Puzzle) -> bool:
    order, target = puzzle.order, puzzle.scored.target
    is_lowered = target is not None and target < order.spec.difficulty.value - _LOWERED
    return is_lowered and not (order.spec.has_size or order.is_locked)


def _bands_off(puzzle: Puzzle) -> int:
    return abs(LEVELS.index(level_of(puzzle.metrics.score)) - LEVELS.index(puzzle.order.task.level))
