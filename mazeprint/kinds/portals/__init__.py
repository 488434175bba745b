"""`portals:` cuts a maze into pieces, and links those by twin letters in dead ends."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from typing import ClassVar, NamedTuple, Self

import numpy as np
import shapely
from pydantic import Field
from shapely.geometry.base import BaseGeometry

from mazeprint.config.labels import fill_in
from mazeprint.config.section import Section
from mazeprint.grids.grid import UNREACHED, Groups, distances, solve
from mazeprint.kinds.rules.draft import NO_PLACE, Draft, LaidRule, Unfit
from mazeprint.kinds.rules.draw import LetterSign, Sign, WalkDrawer, disc
from mazeprint.kinds.rules.kind import LETTERS, NumberOrSwitch, RuleKind, wanted_number
from mazeprint.kinds.rules.make import RuleMaker, Wanted
from mazeprint.kinds.rules.stored import Cell
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.kind import Words
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.puzzles.task import LegendRow
from mazeprint.score.states import States
from mazeprint.support.geometry import to_xy

_BESIDE_PADLOCKS = "ZYXVUTSRP"  # Those have the first letters.
_FIRST_COLOR = 6  # Beside padlocks.
_CHANCE_OF_A_DECOY = 0.6
_SMALLEST_PIECE = 0.4  # Of an equal share of the cells.
_SHORTEST_STRETCH = 3  # Steps between two hops, or a hop and a gate.
_SHORTEST_HOP = 2.5  # Cells.
_PREFERENCE_FOR_FAR = 3  # The power of its distance by which a dead end is preferred.
_ARMS = 4
_ARM_LENGTH = 0.85  # Of the turn from one to the next.
_POINTS_AN_ARM = 10
_HALF_AN_ARM = 0.006  # Of the sign's side, like the next. Its outline gives it its weight.
_EYE = 0.375


@dataclass(frozen=True)
class Portals(LaidRule):
    key = "portals"
    is_bare = True

    twins: tuple[tuple[Cell, Cell], ...]

    def applied(self, puzzle: States) -> States:
        """Return the moves with a hop each way between twins."""
        moves = [list(own) for own in puzzle.moves]
        for first, second in self.twins:
            moves[first].append(second)
            moves[second].append(first)
        return replace(puzzle, moves=moves)


class PortalsMaker(RuleMaker):
    """Makes one piece more than there are pairs, so that with its hops the maze is a tree again."""

    key = "portals"
    cells_for_any = 10
    cells_for_each = 10

    def lay(self, draft: Draft, number: int) -> None:
        pieces = _cut_into_pieces(draft, number + 1)
        first, last = (next(p for p in pieces if end in p) for end in (draft.start, draft.finish))
        between = [piece for piece in pieces if piece not in (first, last)]
        draft.rng.shuffle(between)
        decoy = between.pop() if between and draft.rng.random() < _CHANCE_OF_A_DECOY else None
        twins, arrival = [], draft.start
        for piece, ahead in pairwise([first, *between, last]):
            leaving = _far_dead_end(draft, piece, arrival)
            arrival = _far_dead_end(draft, ahead, draft.finish if ahead is last else None, leaving)
            twins.append((leaving, arrival))
        if decoy:
            leaving = _far_dead_end(draft, draft.rng.choice([first, *between]), None)
            twins.append((leaving, _far_dead_end(draft, decoy, None, leaving)))
        for pair in twins:
            draft.join(*pair, is_a_passage=False)
        (draft.way,) = solve(draft.tree, [draft.start], [draft.finish])
        draft.rng.shuffle(twins)  # Or the alphabet would give the order away.
        draft.rules.append(Portals(tuple((min(pair), max(pair)) for pair in twins)))


def _cut_into_pieces(draft: Draft, count: int) -> list[list[int]]:
    """Put up walls until the maze has so many pieces of a like size, with its gates in two."""
    least = _SMALLEST_PIECE * len(draft) / count
    pieces = [list(range(len(draft)))]
    while len(pieces) < count:
        piece = max(pieces, key=len)
        root = draft.start if len(pieces) == 1 else piece[0]
        parents, queue, sizes = {root: root}, [root], dict.fromkeys(piece, 1)
        for cell in queue:
            queue += (children := [other for other in draft.tree[cell] if other not in parents])
            parents |= dict.fromkeys(children, cell)
        for cell in reversed(queue[1:]):
            sizes[parents[cell]] += sizes[cell]
        cells = draft.way[1:] if len(pieces) == 1 else queue[1:]  # The first parts the gates.
        cells = [cell for cell in cells if least <= sizes[cell] <= len(piece) - least]
        if not cells:
            raise Unfit(NO_PLACE)
        cell = draft.rng.choice(cells)
        draft.part(cell, parents[cell], with_a_wall=True)
        pieces = Groups(len(draft), draft.pairs()).members()
    return pieces


def _far_dead_end(draft: Draft, piece: list[int], source: int | None, twin: int = UNREACHED) -> int:
    """Put a portal in a dead end of the piece: best far from `source`, and not near its twin."""
    centres = draft.grid.centres
    steps = [_SHORTEST_STRETCH] * len(draft) if source is None else distances(draft.tree, [source])
    ends = draft.dead_ends(
        cell
        for cell in piece
        if steps[cell] >= _SHORTEST_STRETCH
        if twin == UNREACHED or abs(centres[cell] - centres[twin]) > _SHORTEST_HOP
    )
    if not ends:
        raise Unfit(NO_PLACE)
    weights = [steps[cell] ** _PREFERENCE_FOR_FAR for cell in ends]
    return draft.put_sign(draft.rng.choices(ends, weights)[0])


class Portal(LetterSign):
    name = "portal"

    def parts(self) -> Sequence[tuple[BaseGeometry, bool]]:
        return _whirl()


@cache
def _whirl() -> Sequence[tuple[BaseGeometry, bool]]:
    """Return the arms of a whirl, and the eye that holds the letter."""
    arms = []
    for arm in range(_ARMS):
        turns = 2 * np.pi * (arm + np.linspace(0, _ARM_LENGTH, _POINTS_AN_ARM)) / _ARMS
        radii = np.linspace(_EYE, 0.5, _POINTS_AN_ARM)
        arms.append(shapely.LineString(to_xy(radii * np.exp(1j * turns))).buffer(_HALF_AN_ARM))
    return (shapely.union_all(arms), False), (disc(0, _EYE), True)


class Twins(NamedTuple):
    number: int | str
    letters: str = LETTERS


class PortalsKind(RuleKind[Twins]):
    """A maze in pieces, between which the way hops from a letter to its twin."""

    key = "portals"
    sample: ClassVar = {"portals": 2, "size": 8}
    setting = (
        NumberOrSwitch,
        Field(0, description="Pairs of letters to hop between: 1 to 9, or true for the level's."),
    )
    maker = PortalsMaker
    drawer = WalkDrawer()
    mixes_with = ("padlocks",)
    has_letters = True

    @classmethod
    def deal(cls, section: Section, seed: str, labels: Words) -> Sequence[Self]:
        is_mixed = any(getattr(section, key) for key in cls.mixes_with)
        return [cls(Twins(getattr(section, cls.key), _BESIDE_PADLOCKS if is_mixed else LETTERS))]

    def wanted(self, spec: MazeSpec) -> Wanted:
        return wanted_number(self.value.number, spec)

    def legend(self, labels: Words, maze: FinishedMaze | None) -> LegendRow:
        return LegendRow((self._portal(0),) * 2, labels["portals"])

    def _portal(self, place: int) -> Portal:
        """Return one of a pair. Beside padlocks, its colour too is counted from the other end."""
        letters = self.value.letters
        return Portal(letters[place], place if letters == LETTERS else _FIRST_COLOR - place)

    def letters_in_turn(self, maze: FinishedMaze, labels: Words) -> str:
        twins = Portals.of(maze).twins
        letters = dict(zip(map(frozenset, twins), self.value.letters, strict=False))
        steps = map(frozenset, pairwise(maze.solution))
        hops = ", ".join(letters[step] for step in steps if step in letters)
        return fill_in(labels["hop_order"], letters=hops) if len(twins) > 1 else ""

    def example(self, labels: Words) -> Self:
        return type(self)(self.value._replace(number=1))

    def signs(self, maze: FinishedMaze) -> list[tuple[Sign, complex]]:
        return [
            (self._portal(place), maze.cells[cell])
            for place, pair in enumerate(Portals.of(maze).twins)
            for cell in pair
        ]
