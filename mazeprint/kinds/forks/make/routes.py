"""The route of right answers through a page of rooms. A room is its column plus i times its row."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random

from mazeprint.support.geometry import CLOCKWISE

_GATES_APART = 2  # Rooms, as the crow flies.


@dataclass(frozen=True)
class RoomGrid:
    """The rooms of a sheet, in columns and rows."""

    columns: int
    rows: int
    pitch: float  # From a column to the next, if from a row to the next is 1.

    @cached_property
    def beside(self) -> dict[complex, list[complex]]:
        """Each room's neighbours. The rooms are in reading order."""
        rooms = [complex(x, y) for y in range(self.rows) for x in range(self.columns)]
        return {room: [room + step for step in CLOCKWISE if room + step in rooms] for room in rooms}


def routes(grid: RoomGrid, questions: int, rng: Random, tries: int) -> Iterator[list[complex]]:
    """Yield random routes from the top row, each with the finish as one more room.

    The finish may lie anywhere: were it always at the bottom, "go down" would be a winning rule.
    """
    for _ in range(tries):
        route = _walk(grid, questions + 1, rng)
        if len(route) > questions and abs(route[-1] - route[0]) >= _GATES_APART:
            yield route


def _walk(grid: RoomGrid, length: int, rng: Random) -> list[complex]:
    """Walk at random, but leave every room a neighbour off the route.

    A room on the route needs one for its wrong door, and any other room for its right door.
    """
    beside, route = grid.beside, list[complex]()
    spare = {room: len(near) for room, near in beside.items()}
    onward = [complex(column) for column in range(grid.columns)]
    while onward and len(route) < length:
        route.append(room := rng.choice(onward))
        for near in beside[room]:
            spare[near] -= 1
        free = (near for near in beside[room] if near not in route)
        onward = [near for near in free if all(spare[other] > 1 for other in beside[near])]
    return route
