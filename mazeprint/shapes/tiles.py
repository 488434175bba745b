"""The array of letters that a tile maze is, and which places in it touch."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field

from mazeprint.support.cache import NOT_IN_KEY
from mazeprint.support.errors import MazeprintError, Problem

Spot = tuple[int, int]  # Column and row.

SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
AROUND = (*SIDES, (1, -1), (1, 1), (-1, 1), (-1, -1))
BORDER = "B"
WALL = "W"
START = "S"
EXIT = "E"
WAY = "."
SOLUTION = "s"
SPLIT = "t"  # On the solution.
DEAD_END = "D"  # Any way off the solution.


def beside(spot: Spot, steps: tuple[Spot, ...] = SIDES) -> Iterator[Spot]:
    """Yield the places next to this one: on its four sides, unless other steps are given."""
    return ((spot[0] + dx, spot[1] + dy) for dx, dy in steps)


def pieces(spots: Collection[Spot]) -> list[list[Spot]]:
    """Group places that touch by their sides. The list, and each group, starts with its least."""
    left, found = set(spots), []
    for first in sorted(spots):
        if first in left:
            left.remove(first)
            piece = [first]
            for spot in piece:
                reached = [other for other in beside(spot) if other in left]
                left.difference_update(reached)
                piece += reached
            found.append(piece)
    return found


@dataclass(frozen=True)
class Tiles:
    """A tile maze or outline as rows of letters, with where in a file they came from."""

    rows: tuple[str, ...]
    file: str | None = field(default=None, compare=False, metadata=NOT_IN_KEY)
    # The line of the file that each row came from.
    lines: tuple[int, ...] = field(default=(), compare=False, metadata=NOT_IN_KEY)

    def __getitem__(self, spot: Spot) -> str:
        """Return the tile at this place. Beyond the array, all is border."""
        x, y = spot
        return self.rows[y][x] if 0 <= y < len(self.rows) and 0 <= x < self.width else BORDER

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def gate_counts(self) -> tuple[int, int]:
        return sum(row.count(START) for row in self.rows), sum(row.count(EXIT) for row in self.rows)

    def find(self, kinds: str) -> list[Spot]:
        """Return the places of all tiles whose letter is in `kinds`, row by row."""
        return [(x, y) for y, row in enumerate(self.rows) for x, t in enumerate(row) if t in kinds]

    def on_edge(self, spot: Spot) -> bool:
        return spot[0] in (0, self.width - 1) or spot[1] in (0, len(self.rows) - 1)

    def with_changes(self, changes: Mapping[Spot, str]) -> "Tiles":
        rows = [list(row) for row in self.rows]
        for (x, y), tile in changes.items():
            rows[y][x] = tile
        return Tiles(tuple(map("".join, rows)), self.file, self.lines)

    def text(self) -> str:
        """Return the array as a maze file has it: a row a line, with spaces between the tiles."""
        return "".join(" ".join(row) + "\n" for row in self.rows)

    def error(self, message: str, spot: Spot | None = None) -> MazeprintError:
        """Return an error that names the maze's file, and the tile's line and column if known."""
        if spot is None or not self.lines:
            return MazeprintError(Problem(message, self.file))
        message = f"tile {spot[0] + 1}: {message}"
        return MazeprintError(Problem(message, self.file, self.lines[spot[1]]))
