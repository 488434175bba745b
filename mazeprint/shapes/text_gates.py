"""The gates of another tool's maze: where it has marks, or else gaps in its border."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from mazeprint.shapes.spots import beside, pieces
from mazeprint.support.errors import MazeprintError, Problem, plural

_WIDEST_GAP, _SAME_GOAL = 3, 2  # Tiles.
_MOST_MARKS = 200

Place = tuple[int, int]  # Row and column.


def with_gates(
    walls: NDArray[np.bool_],
    starts: list[Place],
    goals: list[Place],
    file: str,
    lines: Sequence[int],
) -> list[str]:
    """Rows of B, W, S, E and full stops. `lines` are those of the rows, in the file."""
    is_border, gaps = _border(walls), _gaps(walls)
    if wide := next((gap for gap in gaps if len(gap) > _WIDEST_GAP), None):
        message = f"the border is open for over {_WIDEST_GAP} places here. Close it with walls."
        raise MazeprintError(Problem(message, file, lines[wide[0][0]]))

    if max(len(starts), len(goals), len(gaps)) > _MOST_MARKS:
        raise MazeprintError(Problem(f"has over {_MOST_MARKS} marks or gaps. Use fewer.", file))

    gates: dict[str, list[Place]] = {"S": [], "E": []}
    for letter, marks in ("S", starts), ("E", goals):
        for mark in _apart(marks):
            gap = next((gap for gap in gaps if any(_steps(mark, at) <= 1 for at in gap)), None)
            gates[letter].append(min(gap, key=lambda at: _steps(mark, at)) if gap else mark)
            gaps = [other for other in gaps if other is not gap]
    unmarked = [letter for letter, places in gates.items() if not places]
    if len(gaps) != len(unmarked):
        message = (
            f"the border has {plural(len(gaps), 'gap')} with no mark. Leave just two gaps, "
            "or mark each start with S and each goal with E."
        )
        raise MazeprintError(Problem(message, file, lines[gaps[-1][0][0]] if gaps else None))
    gates |= {letter: gap[:1] for letter, gap in zip(unmarked, gaps, strict=True)}

    tiles = np.where(is_border, "B", np.where(walls, "W", "."))
    for letter, places in gates.items():
        for place in places:
            tiles[place] = letter
            if not is_border[place]:
                _leave_one_way_out(tiles, place)
    return list(map("".join, tiles))


def needs_a_border(walls: NDArray[np.bool_], starts: list[Place], goals: list[Place]) -> bool:
    """Whether ways run along the edge of a maze whose start and goal are marked."""
    marks = {*starts, *goals}
    has_ways_on_edge = any(
        len(gap) > 1 or not any(near in marks for near in (gap[0], *beside(gap[0])))
        for gap in _gaps(walls)
    )
    return bool(starts and goals) and has_ways_on_edge


def _border(walls: NDArray[np.bool_]) -> NDArray[np.bool_]:
    is_border = np.ones_like(walls)
    is_border[1:-1, 1:-1] = False
    return is_border


def _gaps(walls: NDArray[np.bool_]) -> list[list[Place]]:
    open_places = np.argwhere(_border(walls) & ~walls).tolist()
    return pieces([(row, column) for row, column in open_places])


def _leave_one_way_out(tiles: NDArray[np.str_], gate: Place) -> None:
    """A gate that is just inside is printed with an opening in each border tile beside it."""
    row, column = gate
    around = tiles[row - 1 : row + 2, column - 1 : column + 2]
    side = next((side for side in ((1, 0), (1, 2), (0, 1), (2, 1)) if around[side] == "B"), None)
    around[around == "B"] = "W"
    if side:
        around[side] = "B"


def _apart(marks: list[Place]) -> list[Place]:
    """One of each cluster, since a goal may fill several cells."""
    return [
        mark
        for index, mark in enumerate(marks)
        if all(_steps(mark, earlier) > _SAME_GOAL for earlier in marks[:index])
    ]


def _steps(first: Place, second: Place) -> int:
    return abs(first[0] - second[0]) + abs(first[1] - second[1])
