"""Warns where the words on the pages would mislead a reader."""

from collections import defaultdict
from statistics import mean

from mazeprint.config.book import Book
from mazeprint.config.difficulty import LEVELS
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.score.levels import level_of
from mazeprint.support.errors import Problem


def level_warnings(book: Book, puzzles: list[Puzzle]) -> list[Problem]:
    groups: dict[tuple[int, str], list[Puzzle]] = defaultdict(list)
    for puzzle in puzzles:
        if puzzle.scored.target is not None:  # With no target, the level follows the score.
            groups[puzzle.order.section, puzzle.order.task.level].append(puzzle)
    means = {key: mean(p.metrics.score for p in group) for key, group in groups.items()}
    warnings: list[Problem] = []
    if book.pupils or not book.config.style.levels:
        return warnings
    for (section, level), group in groups.items():
        score, rank = means[section, level], LEVELS.index(level)
        messages = [_mislabelled(level, group)]
        for (earlier, word), other in means.items():
            if earlier < section and LEVELS.index(word) < rank and other > score:
                messages.append(
                    f'these "{level}" mazes score {score:.0f}, below the {other:.0f} of the '
                    f'"{word}" ones in section {earlier + 1}. Use a larger size here, or none.'
                )
                break
        keys = "sections", section, "difficulty"
        warnings += [book.document.problem(keys, message) for message in messages if message]
    return warnings


def _mislabelled(level: str, group: list[Puzzle]) -> str | None:
    def bands_off(puzzle: Puzzle) -> int:
        return abs(LEVELS.index(level_of(puzzle.metrics.score)) - LEVELS.index(level))

    worst = max(group, key=bands_off)
    order, score = worst.order, worst.metrics.score
    found = (
        f'maze {order.number} is printed as "{level}", but scores {score:.0f} ({level_of(score)}).'
    )
    if order.spec.has_size:
        fix = (
            "With a fixed size, a word only ranks mazes of that size. Change the size or the word."
        )
        return f"{found} {fix}" if bands_off(worst) >= 2 else None
    if bands_off(worst) and abs(score - order.spec.difficulty.value) > 1:
        return f"{found} Its shape, gates or minimums allow no nearer score."
    return None
