"""The lines of a build's summary that say what its lessons ask, and what they leave out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from mazeprint.book.groups import versions_of
from mazeprint.config.book import Book
from mazeprint.config.pupil import Pupil
from mazeprint.puzzles.kinds.table import kinds_in
from mazeprint.puzzles.puzzle import Puzzle
from mazeprint.support.errors import quoted

_MOST_NAMED = 12  # Of the questions that are left out.


def question_lists(book: Book, indices: Sequence[int]) -> list[str]:
    """Return a line for each file of questions in these sections, which says how it was read."""
    sections = (own for index in indices for _, own in versions_of(book, index))
    lines = (line for own in sections for kind in kinds_in(own) for line in kind.accounts(own))
    return list(dict.fromkeys(lines))


def unasked_questions(book: Book, puzzles: Sequence[Puzzle]) -> Iterator[str]:
    """Yield a line for each section whose ways do not pass all its written questions.

    Of a class, it names the pupil who misses most.
    """
    sheets = defaultdict[int, dict[Pupil | None, list[Puzzle]]](dict)
    for puzzle in puzzles:
        sheets[puzzle.order.section].setdefault(puzzle.order.pupil, []).append(puzzle)
    for index, by_pupil in sheets.items():
        pupil, own = max(by_pupil.items(), key=lambda each: len(_unasked(each[1])))
        if left := _unasked(own):
            named = [*map(quoted, left[:_MOST_NAMED]), *["..."] * (len(left) > _MOST_NAMED)]
            each = max(1, min(map(_written_on_the_way, own)))
            whose = f"no way of {pupil.called} asks" if pupil else "no way asks"
            title = book.config.sections[index].title
            yield (
                f"In section {quoted(title) if title else index + 1}, {whose} {len(left)} of the "
                f"questions: {', '.join(named)}. To ask them all, write "
                f'"count: {len(own) - (-len(left) // each)}".'
            )


def _written_on_the_way(sheet: Puzzle) -> int:
    return sum(not sheet.maze.forks[cell].asked.operation for cell in sheet.maze.solution[:-1])


def _unasked(sheets: Sequence[Puzzle]) -> list[str]:
    first, *others = (
        {key: name for kind in p.order.kinds for key, name in kind.unasked(p.scored.maze).items()}
        for p in sheets
    )
    return [name for key, name in first.items() if all(key in other for other in others)]
