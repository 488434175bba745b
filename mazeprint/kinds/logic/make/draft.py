"""A logic maze while it is being made: a plan in which one value at a time can be changed."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import ClassVar, NamedTuple, Self

from mazeprint.config.values import Size
from mazeprint.grids.grid import Passage, adjacency_list, distances
from mazeprint.kinds.rules import MOST_WITHOUT_THE_RULE
from mazeprint.kinds.rules.stored import Rule
from mazeprint.maze.finished import FinishedMaze
from mazeprint.score.states import States

_ON_THE_ANSWER = 0.5  # The share of changes that are made there.
_NEAR_A_CORNER = 0.3  # The share of a side, from its end, within which a gate stands.

Faults = Iterator[tuple[str, float]]  # Each has a name for the report, and how grave it is.


class Plan(NamedTuple):
    """A puzzle's cells and passages, with a value for each cell or for each passage."""

    points: Sequence[complex]
    passages: Sequence[Passage]
    values: list[int]
    start: int
    finish: int


class Lattice(NamedTuple):
    """Cells in rows and columns, in reading order, with a gate in each of two opposite sides."""

    size: Size
    inward: complex  # The heading with which the maze is entered and left.
    start: int
    finish: int

    @classmethod
    def with_random_gates(cls, size: Size, inward: complex, rng: Random) -> Self:
        """Return a lattice whose gates lie near two opposite corners."""
        columns, rows = size
        side, pitch = (columns, 1) if inward.imag else (rows, columns)
        first, last = (rng.randint(0, round(_NEAR_A_CORNER * side)) for _ in range(2))
        if rng.random() < 0.5:
            first, last = side - 1 - first, side - 1 - last
        return cls(size, inward, first * pitch, columns * rows - 1 - last * pitch)

    @property
    def points(self) -> list[complex]:
        columns, rows = self.size
        return [complex(x + 0.5, y + 0.5) for y in range(rows) for x in range(columns)]

    @property
    def passages(self) -> list[Passage]:
        """Return every pair of neighbours."""
        columns, cells = self.size.columns, self.size.columns * self.size.rows
        across = [(cell, cell + 1) for cell in range(cells) if (cell + 1) % columns]
        return sorted(across + [(cell, cell + columns) for cell in range(cells - columns)])


class Draft:
    """A plan with the states of its rule, which are kept up to date as its values change."""

    states_a_cell: ClassVar[int] = 1
    states: States

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self.moves: list[list[int]] = [[] for _ in range(self.states_a_cell * len(plan.points))]
        self.passages_at: list[list[int]] = [[] for _ in plan.points]
        for place, pair in enumerate(plan.passages):
            for cell in pair:
                self.passages_at[cell].append(place)

    @classmethod
    def at_random(cls, lattice: Lattice, rng: Random) -> Self:
        """Return a first draft, which need have no answer."""
        raise NotImplementedError

    @classmethod
    def of(cls, maze: FinishedMaze) -> Self:
        """Return the draft of a finished maze."""
        raise NotImplementedError

    def can_have(self, moves: int) -> bool:
        """Whether its gates allow an answer of so many moves."""
        return True

    def other_value(self, place: int, rng: Random) -> int | None:
        """Return a new value to try at this place, or None if the one drawn is not allowed."""
        raise NotImplementedError

    def rule(self, rng: Random) -> Rule:
        """Return the values as they are stored."""
        raise NotImplementedError

    def refresh(self, cell: int) -> None:
        """Work out the moves from this cell's states."""
        raise NotImplementedError

    def finished(self) -> Self:
        """Return the draft with only the cells and passages that are printed."""
        return self

    def moves_in(self, answer: Sequence[int]) -> int:
        """Count the moves in an answer, as the finished maze will have them."""
        return len(answer) - 1

    def own_faults(self, answer: Sequence[int]) -> Faults:
        """Yield what only this rule can have wrong, as far as changes can be steered by it."""
        yield from ()

    def last_faults(self, answer: Sequence[int]) -> Faults:
        """Yield the faults that are rare and slow to find. Only a draft with no others is asked."""
        yield from ()

    def place_to_change(self, answer: Sequence[int], rng: Random) -> int:
        """Draw the place of a value. It is often on the answer, where a change does most."""
        if answer and rng.random() < _ON_THE_ANSWER:
            cell = rng.choice(answer) // self.states_a_cell
            return rng.choice(self.passages_at[cell]) if self.plan.passages else cell
        return rng.randrange(len(self.plan.values))

    def put(self, place: int, value: int) -> None:
        """Change one value."""
        self.plan.values[place] = value
        for cell in self.plan.passages[place] if self.plan.passages else [place]:
            self.refresh(cell)

    def with_states(self, start: int) -> States:
        """Work out all moves, and return the states that begin at this one of the start's."""
        count, (points, _, _, first, last) = self.states_a_cell, self.plan
        for cell in range(len(points)):
            self.refresh(cell)
        cells = [state // count for state in range(len(self.moves))]
        finishes = range(count * last, count * (last + 1))
        return States(self.moves, cells, count * first + start, finishes)

    def steps_from_the_start(self) -> list[int]:
        """Return each cell's distance with the rule ignored, or -1 if it is cut off."""
        plan = self.plan
        return list(distances(adjacency_list(len(plan.points), plan.passages), [plan.start]))


def plan_of(maze: FinishedMaze, values: Sequence[int]) -> Plan:
    """Return the plan of a finished maze that has these values."""
    passages = [(first, second) for first, second in maze.passages.tolist()]
    return Plan(maze.cells.tolist(), passages, [*values], maze.solution[0], maze.solution[-1])


def needs_its_rule(moves_without: int, moves: int) -> bool:
    """Whether a way that ignores the rule is so much shorter that the rule matters."""
    return moves_without <= MOST_WITHOUT_THE_RULE * moves
