"""A carved maze on which rules are being laid, and the tools for changing it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from mazeprint.grids.grid import Grid, Passage, WalledGrid, adjacency_list, distances, passage
from mazeprint.kinds.rules import MOST_WITHOUT_THE_RULE
from mazeprint.kinds.rules.stored import Rule
from mazeprint.maze.forest import Forest
from mazeprint.score.floors import Flaw
from mazeprint.score.states import States
from mazeprint.support.geometry import line_array, point_array

NO_PLACE = Flaw("no place for a sign")
OFF_THE_TREE = -1

_ROOM_FOR_A_SIGN = 0.43  # Cells from a cell's middle to any place where a wall could stand.
_ROOM_WHERE_TIGHT = 0.38
_BETWEEN_SIGNS = 1.6  # Cells.
_WIDE_DOOR = 0.55  # Cells.
_OFF_HALFWAY = 0.2  # Cells.
_TINY = 40  # Cells.
_SHORTEST_LOOP = 8  # Cells. A shorter one may have no wall inside it, and look like a room.
_FEWEST_BYPASSED = 3  # Steps of the way.
_WALLS_TO_TRY = 40  # For one short cut.


class Unfit(Exception):
    """This draft cannot take its rule. The argument is the flaw that the report counts."""


class LaidRule(Rule):
    """A rule that is laid over an ordinary maze."""

    def applied(self, puzzle: States) -> States:
        """Return a maze's states under this rule, given those in which each cell is one state."""
        raise NotImplementedError


class Branching(NamedTuple):
    """How each cell of a draft's tree hangs from the way through."""

    steps: list[int]  # The step of the way at which its branch leaves, or OFF_THE_TREE.
    depths: list[int]  # How far down that branch it lies.
    parents: list[int]  # The next cell toward the way.

    def path_to_the_way(self, cell: int) -> list[int]:
        path = [cell]
        while self.depths[path[-1]]:
            path.append(self.parents[path[-1]])
        return path


class ShortCut(NamedTuple):
    """A second way between two steps of the way through, which one more door would open."""

    cells: list[int]  # From the earlier step's cell to the later one's.
    door: int  # The wall to open is between the cell at this index and the next.
    bypassed: range  # The steps of the way that it leaves out.
    # The indices at which it may be barred after a cell, with no earlier short cut undone.
    may_be_barred: range


class Draft:
    """One try at laying rules on a maze. Its `tree` is what a reader may use in both directions."""

    def __init__(self, forest: Forest, rng: Random, *, is_tight: bool) -> None:
        """Begin with a carved maze. In a tight one, a rule may do with less than looks best."""
        self.grid, self.rng, self.is_tight = (
            forest.grid,
            rng,
            is_tight or len(forest.parent) < _TINY,
        )
        self.start, self.finish = forest.gates.start, forest.gates.goal
        self.passages = adjacency_list(len(forest.parent), forest.passages())
        self.tree = [own.copy() for own in self.passages]
        self.way = forest.path_to_root(self.finish)[::-1]
        self.rules: list[LaidRule] = []
        self.barred: list[ShortCut] = []
        self._beside_bars: list[int] = []
        self.taken = {self.start, self.finish}  # No sign may go in these cells.
        room = _ROOM_WHERE_TIGHT if is_tight else _ROOM_FOR_A_SIGN
        self._roomy, self._crowded = _cells_with_room(self.grid, room), set[int]()

    def __len__(self) -> int:
        return len(self.passages)

    def pairs(self) -> list[Passage]:
        """Return every passage, with the lower cell first."""
        return [(a, b) for a, own in enumerate(self.passages) for b in sorted(own) if a < b]

    def states(self, *more: LaidRule) -> States:
        """Return the maze's states under its rules so far, and these."""
        puzzle = States(self.passages, range(len(self)), self.start, [self.finish])
        for rule in *self.rules, *more:
            puzzle = rule.applied(puzzle)
        return puzzle

    def is_much_shorter_without_rules(self, answer: Sequence[int]) -> bool:
        """Whether a reader who ignores the rules has a far shorter way than this, or none."""
        steps = distances(self.passages, [self.start])[self.finish]
        return steps + 1 <= MOST_WITHOUT_THE_RULE * len(answer)

    def for_a_sign(self, cells: Iterable[int], *, even_if_crowded: bool = True) -> list[int]:
        """Return those of the cells that can take a sign. Those beside one are a last resort."""
        free = [cell for cell in cells if cell in self._roomy and cell not in self.taken]
        apart = [cell for cell in free if cell not in self._crowded]
        return apart or (free if even_if_crowded else [])

    def put_sign(self, cell: int) -> int:
        """Note that a sign stands in this cell, and return the cell."""
        neighbours, centres = self.grid.neighbours, self.grid.centres
        near = (far for other in neighbours[cell] for far in (other, *neighbours[other]))
        self._crowded |= {at for at in near if abs(centres[at] - centres[cell]) < _BETWEEN_SIGNS}
        self.taken.add(cell)
        return cell

    def has_plain_door(self, first: int, second: int) -> bool:
        """Whether the door between two cells is wide, and lies straight between their middles."""
        return passage(first, second) in _plain_doors(self.grid)

    def dead_ends(self, cells: Iterable[int]) -> list[int]:
        """Return those of the cells that are dead ends, and can take a sign."""
        return self.for_a_sign(cell for cell in cells if len(self.passages[cell]) == 1)

    def join(self, first: int, second: int, *, is_a_passage: bool = True) -> None:
        """Add a link to the tree, and open the wall there if it is a passage."""
        for graph in (self.tree, self.passages) if is_a_passage else (self.tree,):
            graph[first].append(second)
            graph[second].append(first)

    def part(self, first: int, second: int, *, with_a_wall: bool = False) -> None:
        """Take a link from the tree, and put up a wall there if asked."""
        for graph in (self.tree, self.passages) if with_a_wall else (self.tree,):
            graph[first].remove(second)
            graph[second].remove(first)

    def branching(self) -> Branching:
        steps, depths, parents = [OFF_THE_TREE] * len(self), [0] * len(self), [0] * len(self)
        for step, cell in enumerate(self.way):
            steps[cell] = step
        queue = self.way.copy()
        for cell in queue:
            for other in self.tree[cell]:
                if steps[other] == OFF_THE_TREE:
                    steps[other], depths[other], parents[other] = (
                        steps[cell],
                        depths[cell] + 1,
                        cell,
                    )
                    queue.append(other)
        return Branching(steps, depths, parents)

    def short_cuts(self, branching: Branching) -> Iterator[ShortCut]:
        """Yield short cuts that could be opened, at random but mostly the tempting ones first."""
        steps, depths, _ = branching
        enough = (1 - MOST_WITHOUT_THE_RULE) * len(self.way)
        must_gain = not self.is_much_shorter_without_rules(self.way)
        walls, random = [], self.rng.random
        for first, second in _walls_of(self.grid, self.is_tight):
            if steps[first] > steps[second]:
                first, second = second, first
            span = steps[second] - steps[first]
            if span > _FEWEST_BYPASSED and steps[first] != OFF_THE_TREE:
                gain = span - depths[first] - depths[second] - 1
                rank = min(gain, enough) + random() if must_gain else random() * (1 + (gain > 0))
                walls.append((-rank, first, second))
        pinned = {cell for end in self._beside_bars for cell in branching.path_to_the_way(end)}
        for _, first, second in sorted(walls)[:_WALLS_TO_TRY]:
            if distances(self.passages, [first], most=_SHORTEST_LOOP - 2)[second] < 0:
                early, late = map(branching.path_to_the_way, (first, second))
                # To bar a branch hangs all that lies beyond from the short cut's other end.
                before, after = (sum(c not in pinned for c in own[:-1]) for own in (early, late))
                door, bypassed = len(early) - 1, range(steps[first] + 1, steps[second])
                may_be_barred = range(door - before, door + after + 1)
                yield ShortCut(early[::-1] + late, door, bypassed, may_be_barred)

    def open_door(self, short_cut: ShortCut) -> None:
        self.join(*short_cut.cells[short_cut.door : short_cut.door + 2])

    def open_and_bar(self, short_cut: ShortCut, barred: Sequence[int]) -> None:
        """Open a short cut, and keep the links between these of its cells out of the tree."""
        self.open_door(short_cut)
        for first, second in pairwise(barred):
            self.part(first, second)
        self.barred.append(short_cut)
        self._beside_bars += barred[0], barred[-1]


@lru_cache(maxsize=4)
def _cells_with_room(grid: Grid, room: float) -> frozenset[int]:
    """Return the cells in which a sign would touch no wall, whichever walls stand."""
    index = shapely.STRtree(line_array(grid.possible_walls()))
    _, gaps = index.query_nearest(
        point_array(grid.centres), return_distance=True, all_matches=False
    )
    return frozenset(np.flatnonzero(gaps >= room).tolist())


@lru_cache(maxsize=4)
def _plain_doors(grid: Grid) -> frozenset[Passage]:
    """Return the pairs of cells with a wide door, about halfway along the line between them."""
    assert isinstance(grid, WalledGrid)
    widths, centres = defaultdict[Passage, float](float), grid.centres
    lengths = np.abs(np.diff(grid.ends[grid.in_door])).ravel().tolist()
    for sides, length in zip(grid.sides[grid.in_door].tolist(), lengths, strict=True):
        widths[passage(*sides)] += length
    halfway = {(a, b): (centres[a] + centres[b]) / 2 for a, b in _walls_of(grid, True)}
    return frozenset(
        pair
        for pair, middle in halfway.items()
        if widths[pair] >= _WIDE_DOOR and abs(grid.doors.get(pair, middle) - middle) < _OFF_HALFWAY
    )


@lru_cache(maxsize=4)
def _walls_of(grid: Grid, with_bold_lines: bool) -> list[Passage]:
    """Return each pair of neighbours, with or without those that a picture's bold line parts."""
    bold = set() if with_bold_lines else {passage(*pair) for pair in grid.bold_doors}
    pairs = ((a, b) for a, own in enumerate(grid.neighbours) for b in own if a < b)
    return [pair for pair in pairs if pair not in bold]
