"""What a puzzle prints beside its walls, as plain data. Kinds fill it in; the layout draws it."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mazeprint.maze.finished import FinishedMaze, Shading
from mazeprint.maze.forks.rooms import Fork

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


class RoomWords(NamedTuple):
    """Among these are the longest that a page of rooms may get."""

    questions: tuple[str, ...]
    answers: tuple[str, ...]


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
    question: Question | None = None
    blanks: Blanks | None = None
    signs: tuple[str, ...] = ()  # Those that may stand in a cell. The corridors are sized for them.
    room_words: RoomWords | None = None  # Likewise, the rooms are sized for these.
    answer_length: int = 0  # About, in characters. With 0, only a picture can give its answer.
    least_corridor: float = 0  # Points. With narrower ones the puzzle cannot be read.
    facts: dict[str, Any] = field(default_factory=dict)  # Keys for its entry in report.json.


@dataclass(frozen=True)
class Marks:
    """What can only be said once the maze is made."""

    exit_labels: tuple[str, ...]  # The task's, in the order of the maze's exits.
    signs: CellSigns | None = None
    shading: Shading | None = None  # In the weight of its walls; not in the key.
    room_questions: tuple[str, ...] = ()  # As they are printed.
    rooms: tuple[Fork, ...] = ()  # The maze's, with their answers in the book's language.
    gate_answer: str = ""  # In the key: which gates are the true ones...
    answers: tuple[str, ...] = ()  # ...and whatever else was asked.
    route_in_words: str = ""  # For a key that is a list.

    @property
    def answer(self) -> str:
        return " · ".join(filter(None, [self.gate_answer, *self.answers]))

    @property
    def listed_answer(self) -> str:
        return self.answer or self.route_in_words


def cells_for_signs(maze: FinishedMaze) -> set[int]:
    """The cells in which a sign would touch no wall."""
    clearances = maze.clearances(range(len(maze.cells)))
    return {cell for cell, clear in enumerate(clearances) if clear > SIGN_SIZE / 2}
