"""`padlocks:` bars a maze with padlocks, and hides the key to each behind the one before."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from typing import ClassVar, Self

import shapely
from pydantic import Field
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from mazeprint.config.labels import fill_in
from mazeprint.drawing.walks import MOST_LANES
from mazeprint.grids.grid import UNREACHED, distances, passage, solve
from mazeprint.kinds.rules.draft import NO_PLACE, Draft, LaidRule, Unfit
from mazeprint.kinds.rules.draw import LetterSign, Sign, WalkDrawer, disc
from mazeprint.kinds.rules.kind import LETTERS, NumberOrSwitch, RuleKind, wanted_number
from mazeprint.kinds.rules.make import RuleMaker, Wanted
from mazeprint.kinds.rules.stored import Cell
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.kind import Words
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.puzzles.task import LegendRow
from mazeprint.score.states import States, explored

_CHANCE_OF_A_SIDE_BRANCH = 0.45  # That a padlock guards only a key, and not the way.
_PREFERENCE_FOR_DEEP = 2  # The power of its depth by which a dead end is preferred for a key.
_TRIES_FOR_A_KEY = 6
_SHALLOWEST_GUARDED_KEY = 2  # Steps beyond its padlock.
_FROM_ITS_KEY = 3  # Cells.
_NEAREST_PLACES = 4  # A padlock on the way takes one of so many, from where it is wanted.


@dataclass(frozen=True)
class Pair:
    key: Cell
    padlock: Cell


@dataclass(frozen=True)
class Padlocks(LaidRule):
    key = "padlocks"
    is_bare = True

    pairs: tuple[Pair, ...]

    def applied(self, puzzle: States) -> States:
        """Return states that are a cell, with a bit for each key that is held there."""
        keys = {pair.key: 1 << place for place, pair in enumerate(self.pairs)}
        padlocks = {pair.padlock: 1 << place for place, pair in enumerate(self.pairs)}

        def moves_from(state: tuple[int, int]) -> Iterator[tuple[int, int]]:
            cell, held = state
            for other in puzzle.moves[cell]:
                if not padlocks.get(other, 0) & ~held:
                    yield other, held | keys.get(other, 0)

        return explored(
            (puzzle.start, 0), moves_from, lambda s: s[0], lambda s: s[0] in puzzle.finishes
        )


class PadlocksMaker(RuleMaker):
    """Lays a chain, in which each key lies behind the last padlock. So their order is forced."""

    key = "padlocks"
    cells_for_any = 10
    cells_for_each = 10

    def score_of_its_rule(self) -> float:
        return 10 * math.pow(self.value.number, 0.53)

    def lay(self, draft: Draft, number: int) -> None:
        chain = _Chain(draft)
        for left in reversed(range(number)):
            key = chain.put_key(left)
            wants_a_side = left and draft.rng.random() < _CHANCE_OF_A_SIDE_BRANCH
            padlock = chain.side_place() if wants_a_side else None
            chain.put_padlock(key, chain.place_on_the_way(left) if padlock is None else padlock)
        if not chain.walk_to(draft.finish):
            raise Unfit(NO_PLACE)
        draft.rng.shuffle(chain.pairs)  # Or the alphabet would give the order away.
        draft.rules.append(Padlocks(tuple(chain.pairs)))


class _Chain:
    """The keys and padlocks so far, and the walk that fetches those keys."""

    def __init__(self, draft: Draft) -> None:
        self.draft, self.branching = draft, draft.branching()
        self.pairs: list[Pair] = []
        self.walk, self.passings = [draft.start], Counter[tuple[int, int]]()
        self.opened = 0  # The step of the way with its latest padlock.
        self.needed = 0  # The last step from which a branch leads to a key or a padlock.
        self.behind: list[int] | None = None  # The cells behind the last padlock, if it is aside.

    def put_key(self, left: int) -> int:
        """Put a key in a dead end behind the last padlock, with space for so many more."""
        draft, (steps, depths, _) = self.draft, self.branching
        cells, share = self.behind, (len(draft.way) - self.opened) / (left + 2)
        if cells is None:
            last = min(len(draft.way) - 3, self.opened + 1.5 * share)
            first = self.opened + bool(self.pairs)
            cells = [cell for cell, step in enumerate(steps) if first <= step <= last]
        ends = draft.dead_ends(cell for cell in cells if depths[cell])
        weights = [depths[cell] ** _PREFERENCE_FOR_DEEP for cell in ends]
        for key in draft.rng.choices(ends, weights, k=_TRIES_FOR_A_KEY) if ends else ():
            if self.walk_to(key):
                self.needed = max(self.needed, steps[key])
                return draft.put_sign(key)
        raise Unfit(NO_PLACE)

    def walk_to(self, cell: int) -> bool:
        """Go on to this cell, unless the key could not show a passage so often. Say if it did."""
        (path,) = solve(self.draft.tree, [self.walk[-1]], [cell])
        passings = self.passings + Counter(passage(*pair) for pair in pairwise(path))
        if max(passings.values()) > MOST_LANES:
            return False
        self.walk, self.passings = self.walk + path[1:], passings
        return True

    def place_on_the_way(self, left: int) -> int:
        """Return a corridor's cell for a padlock, beyond all branches that are needed so far."""
        draft, way = self.draft, self.draft.way
        share = (len(way) - self.opened) / (left + 2)
        wanted = self.opened + share * draft.rng.uniform(0.8, 1.5)
        steps = self.branching.steps
        if not (cells := self._in_corridors(way[max(self.opened, self.needed) + 1 :])):
            raise Unfit(NO_PLACE)
        cells.sort(key=lambda cell: abs(steps[cell] - wanted))
        return draft.rng.choice(cells[:_NEAREST_PLACES])

    def side_place(self) -> int | None:
        """Return a cell for a padlock in a side branch that is open and unvisited, if any."""
        draft, (steps, depths, _), visited = self.draft, self.branching, set(self.walk)
        last = max(self.needed, self.opened) + len(draft.way) / 5
        ends = draft.dead_ends(cell for cell, step in enumerate(steps) if step < last)
        weights = [depths[cell] ** _PREFERENCE_FOR_DEEP for cell in ends]
        for end in draft.rng.choices(ends, weights, k=_TRIES_FOR_A_KEY) if any(weights) else ():
            path = self.branching.path_to_the_way(end)[_SHALLOWEST_GUARDED_KEY:-1]
            if cells := self._in_corridors([cell for cell in path if cell not in visited]):
                return draft.rng.choice(cells[-_NEAREST_PLACES:])
        return None

    def _in_corridors(self, cells: Sequence[int]) -> list[int]:
        """Return those of the cells that suit a padlock. One beside its key is a last resort."""
        draft, centres = self.draft, self.draft.grid.centres
        free = draft.for_a_sign(cell for cell in cells if len(draft.passages[cell]) == 2)
        return [c for c in free if abs(centres[c] - centres[self.walk[-1]]) > _FROM_ITS_KEY] or free

    def put_padlock(self, key: int, cell: int) -> None:
        draft, (steps, depths, parents) = self.draft, self.branching
        self.pairs.append(Pair(key, draft.put_sign(cell)))
        self.needed, self.behind = max(self.needed, steps[cell]), None
        if not depths[cell]:
            self.opened = steps[cell]
            return
        beyond = [[] if at == parents[cell] else own for at, own in enumerate(draft.tree)]
        found = enumerate(distances(beyond, [cell]))
        self.behind = [at for at, far in found if far != UNREACHED and at != parents[cell]]


class Key(LetterSign):
    name = "key"
    letter_at = -0.18 - 0.18j

    def parts(self) -> Sequence[tuple[BaseGeometry, bool]]:
        return _key_figure()


class Padlock(LetterSign):
    name = "padlock"
    letter_at = 0.19j

    def parts(self) -> Sequence[tuple[BaseGeometry, bool]]:
        return _padlock_figure()


@cache
def _key_figure() -> Sequence[tuple[BaseGeometry, bool]]:
    """Return a key that lies aslant, with a round bow for its letter and two teeth."""
    shaft = shapely.box(0, -0.075, 0.62, 0.075)
    teeth = shapely.box(0.49, 0, 0.62, 0.25), shapely.box(0.24, 0, 0.37, 0.22)
    blade = affinity.rotate(shapely.union_all([shaft, *teeth]), 45, origin=(0, 0))
    return [(blade.union(disc(Key.letter_at, 0.32)), True)]


@cache
def _padlock_figure() -> Sequence[tuple[BaseGeometry, bool]]:
    """Return a padlock's shackle, and then its body."""
    arch = disc(-0.21j, 0.29).union(shapely.box(-0.29, -0.21, 0.29, 0))
    hole = disc(-0.21j, 0.155).union(shapely.box(-0.155, -0.21, 0.155, 0.1))
    return (arch.difference(hole), False), (shapely.box(-0.3, -0.02, 0.3, 0.4).buffer(0.1), True)


class PadlocksKind(RuleKind[int | str]):
    """A maze whose answer goes back and forth, to fetch each key before its padlock."""

    key = "padlocks"
    sample: ClassVar = {"padlocks": 2, "size": 8}
    setting = (
        NumberOrSwitch,
        Field(0, description="Padlocks with keys to fetch: 1 to 9, or true for the level's."),
    )
    maker = PadlocksMaker
    drawer = WalkDrawer()
    mixes_with = ("portals",)
    has_letters = True

    def wanted(self, spec: MazeSpec) -> Wanted:
        return wanted_number(self.value, spec)

    def legend(self, labels: Words, maze: FinishedMaze | None) -> LegendRow:
        return LegendRow((Key(LETTERS[0], 0), Padlock(LETTERS[0], 0)), labels["padlocks"])

    def letters_in_turn(self, maze: FinishedMaze, labels: Words) -> str:
        letters = {pair.key: LETTERS[place] for place, pair in enumerate(Padlocks.of(maze).pairs)}
        fetched = ", ".join(letters[cell] for cell in maze.solution if cell in letters)
        return fill_in(labels["key_order"], letters=fetched) if len(letters) > 1 else ""

    def example(self, labels: Words) -> Self:
        return type(self)(1)

    def signs(self, maze: FinishedMaze) -> list[tuple[Sign, complex]]:
        return [
            (figure(LETTERS[place], place), maze.cells[cell])
            for place, pair in enumerate(Padlocks.of(maze).pairs)
            for figure, cell in ((Key, pair.key), (Padlock, pair.padlock))
        ]
