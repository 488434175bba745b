"""What a puzzle prints beside its walls, as plain data. Kinds fill it in, and pages draw it."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from mazeprint.maze.finished import Extra, FinishedMaze

SIGN_SIZE = 0.56  # The most that a sign in a cell takes of a corridor, either way.


class Question(NamedTuple):
    """Large type above the maze."""

    text: str
    key: str  # The setting to blame if it does not fit.


class Blanks(NamedTuple):
    """Lines under the maze, for the reader to write on."""

    groups: tuple[tuple[str, ...], ...]  # The signs of each word. A word is kept on one row.
    answers: tuple[str, ...]  # The signs that get a line. Any other, such as "!", is printed.
    for_numbers: bool = False  # These get longer lines, evenly spaced; and so do whole words.


class CellSigns(NamedTuple):
    """Letters or numbers inside the maze. They are on the puzzle's page, and not in the key."""

    by_cell: dict[int, str]
    key: str  # The setting to blame if the corridors are too narrow for them.


class LegendRow(NamedTuple):
    """Signs that are shown above the maze, and the words that say what they mean."""

    signs: tuple[Hashable, ...]  # As the kind's `Drawer.draw_sign` takes them.
    rule: str = ""


@dataclass(frozen=True)
class Task:
    """What the reader is asked. It is known before the maze is, so the page can be measured."""

    level: str
    instruction: str = ""
    entrance_labels: tuple[str, ...] = ()
    exit_labels: tuple[str, ...] = ()
    # Whether the exits' labels are answers. The first is then the right one, and goes to the true
    # exit; and all look alike, since an odd one out would be a hint.
    exits_are_answers: bool = False
    inner_labels: tuple[str, ...] = ()  # Answers that the kind's drawer may print in the maze.
    question: Question | None = None
    legend: tuple[LegendRow, ...] = ()
    blanks: Blanks | None = None
    signs: tuple[str, ...] = ()  # Those that may stand in a cell. The corridors are sized for them.
    answer_length: int = 0  # About, in characters. With 0, only a picture can give its answer.
    least_corridor: float = 0  # Points. With narrower ones the puzzle cannot be read.
    extra: object = None  # Anything else that the kind's drawer needs, to measure the page.


@dataclass(frozen=True)
class Marks:
    """What can only be said of a puzzle once its maze is made."""

    exit_labels: tuple[str, ...]  # The task's, in the order of the maze's exits.
    signs: CellSigns | None = None
    legend: tuple[LegendRow, ...] = ()  # In place of the task's. It may take no more space.
    gate_answer: str = ""  # In the key: which gates are the true ones.
    answers: tuple[str, ...] = ()  # In the key: whatever else was asked.
    route_in_words: str = ""  # If set, a key that is a list gives just this.
    extra: Extra | None = None  # Takes the place of the maze's own, for drawing. It is not stored.

    @property
    def answer(self) -> str:
        """Return the line that stands over the maze in a drawn key."""
        return " · ".join(filter(None, [self.gate_answer, *self.answers]))

    @property
    def listed_answer(self) -> str:
        """Return the answer for a key that is a list, which has no drawing to fall back on."""
        return self.route_in_words or self.answer


def cells_for_signs(maze: FinishedMaze) -> set[int]:
    """Return the cells in which a sign would touch no wall."""
    clearances = maze.clearances(range(len(maze.cells)))
    return {cell for cell, clear in enumerate(clearances) if clear > SIGN_SIZE / 2}
