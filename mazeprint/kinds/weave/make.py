"""Turns cells of a square grid into crossings, where one way passes over another.

A crossing is no cell. Two long passages lead across it, and every maze has them both. So no way can
turn or end at a crossing.
"""

import math
from dataclasses import replace
from random import Random

import numpy as np

from mazeprint.grids.grid import OUTSIDE, Crossing, Grid, Groups, WalledGrid
from mazeprint.puzzles.spec import GridChange, MazeSpec, ScoredMaze
from mazeprint.search.carved import carved_maze
from mazeprint.support.errors import Fix, Refusal, Remedy
from mazeprint.support.geometry import CLOCKWISE

# Of the cells that could be crossings. Every crossing fixes two passages, and with more of them
# the search would have too few left to change.
_DENSEST = 0.22
_ADDED_SCORE = 4  # Points, with the most crossings.
_OFF_THE_LATTICE = 0.06  # Cells. Near the outline a cell is cut, which moves its middle.
_AROUND_A_CENTER_GATE = 2  # Cells, in which the roads must be free to give way.

_Arms = tuple[int, ...]  # The four cells around one, clockwise from the top.


class WeaveMaker(GridChange[float]):
    """Has the usual search carve a grid with this share of the most crossings that it takes."""

    key = "weave"

    def make(self, spec: MazeSpec) -> ScoredMaze:
        """Run the usual search, which asks `changed` for a grid with crossings."""
        return carved_maze(spec)

    @property
    def added_score(self) -> float:
        """Return the points that the crossings add, since each costs as much as a turn."""
        return _ADDED_SCORE * math.sqrt(self.value)

    def changed(self, grid: Grid, spec: MazeSpec, rng: Random) -> Grid | None:
        """Return the grid with crossings added at random, or None if none fits."""
        assert isinstance(grid, WalledGrid)
        spared = {grid.middle} if spec.has_center_gate else set()
        for _ in range(_AROUND_A_CENTER_GATE):
            spared |= {other for cell in spared for other in grid.neighbours[cell]}
        cells = (cell for cell in range(len(grid.centres)) if cell not in spared)
        places = {
            cell: arms
            for cell in cells
            if cell not in grid.boundary_cells and (arms := _arms_of(grid, cell))
        }
        wanted = math.ceil(self.value * _DENSEST * len(places))
        chosen = _choose_crossings(grid, places, wanted, rng)
        return _with_crossings(grid, chosen, rng) if chosen else None

    def unfit(self, spec: MazeSpec) -> Refusal:
        """Return the refusal for a maze that is too small to hold a crossing."""
        message = f"no crossing fits in {spec.shape} at this size."
        fixes = Remedy.LARGER_SIZE, Remedy.AUTO_SIZE, Remedy.PLAINER_MAZE, Fix(self.key, (None,))
        return Refusal(self.key, message, *fixes)


def _arms_of(grid: Grid, cell: int) -> _Arms:
    """Return a cell's four neighbours clockwise, or () unless it has one squarely on each side."""
    centres, beside = grid.centres, grid.neighbours[cell]
    arms = tuple(
        other
        for side in CLOCKWISE
        for other in beside
        if abs(centres[other] - centres[cell] - side) < _OFF_THE_LATTICE
    )
    return arms if len(arms) == len(beside) == len(CLOCKWISE) else ()


def _choose_crossings(
    grid: Grid, places: dict[int, _Arms], wanted: int, rng: Random
) -> dict[int, _Arms]:
    """Pick up to `wanted` of these places, so that none are side by side or close a loop."""
    chosen, kept, joined = dict[int, _Arms](), set[int](), Groups(len(grid.centres))
    for cell in rng.sample(sorted(places), len(places)):
        top, right, bottom, left = arms = places[cell]
        upright, level = ({joined.leader(a), joined.leader(b)} for a, b in (arms[::2], arms[1::2]))
        if cell in kept or len(upright) < 2 or len(level) < 2 or upright == level:
            continue
        # One cell at a corner stays, or the two ways might have no means to meet.
        beside = grid.neighbours
        corners = {*beside[top], *beside[bottom]} & {*beside[left], *beside[right]}
        if corners := corners - {cell} - chosen.keys():
            chosen[cell] = arms
            kept |= {*arms, min(corners & kept or corners)}
            joined.join(top, bottom)
            joined.join(left, right)
        if len(chosen) == wanted:
            break
    return chosen


def _with_crossings(grid: WalledGrid, crossings: dict[int, _Arms], rng: Random) -> WalledGrid:
    """Return the grid with these cells replaced by overpasses, and the rest renumbered."""
    left = [cell for cell in range(len(grid.centres)) if cell not in crossings]
    number = {cell: new for new, cell in enumerate(left)} | {OUTSIDE: OUTSIDE}
    across, pairs_of_passages, shut = dict[tuple[int, int], int](), [], set()
    doors = {
        (number[a], number[b]): door
        for (a, b), door in grid.doors.items()
        if a in number and b in number
    }
    for cell, arms in crossings.items():
        across |= {(arm, cell): arms[side - 2] for side, arm in enumerate(arms)}
        over, under = rng.sample([arms[::2], arms[1::2]], 2)
        shut |= {(arm, cell) for arm in under}
        pairs = [(number[min(pair)], number[max(pair)]) for pair in (over, under)]
        pairs_of_passages.append(Crossing(*pairs))
        doors |= dict.fromkeys(pairs, grid.centres[cell])

    def beyond(cell: int, other: int) -> int:
        """Return the new number of the cell toward `other`, passing over it if it is a crossing."""
        return number[across.get((cell, other), other)]

    walls = [(b, a) if a in crossings else (a, b) for a, b in grid.sides.tolist()]
    return replace(
        grid,
        centres=[grid.centres[cell] for cell in left],
        neighbours=[tuple(beyond(cell, other) for other in grid.neighbours[cell]) for cell in left],
        openings=[replace(opening, cell=number[opening.cell]) for opening in grid.openings],
        boundary_cells=frozenset(number[cell] for cell in grid.boundary_cells),
        letters=[grid.letters[cell] for cell in left] if grid.letters else (),
        sides=np.array([(number[cell], beyond(cell, other)) for cell, other in walls]),
        in_door=grid.in_door & np.array([wall not in shut for wall in walls]),
        doors=doors,
        crossings=pairs_of_passages,
    )
