"""`one_way:` opens short cuts through a maze, and lets arrows allow them only the wrong way."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import ClassVar, Self

import numpy as np
from pydantic import Field

from mazeprint.config.design import BLACK
from mazeprint.config.fields import Switch
from mazeprint.config.values import POINTS_PER, Color
from mazeprint.drawing.items import Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.solution import SolutionLine
from mazeprint.drawing.walls import in_finer_units
from mazeprint.grids.grid import passage
from mazeprint.kinds.rules.draft import NO_PLACE, Draft, LaidRule, Unfit
from mazeprint.kinds.rules.draw import RED, RuleDrawer, Sign
from mazeprint.kinds.rules.kind import RuleKind
from mazeprint.kinds.rules.make import RuleMaker
from mazeprint.kinds.rules.stored import Cell
from mazeprint.maze.finished import FinishedMaze
from mazeprint.maze.roads.network import doors_of
from mazeprint.puzzles.kind import Words
from mazeprint.puzzles.task import LegendRow
from mazeprint.score.states import States
from mazeprint.support.geometry import Box, Lines, unit

_IN_A_HUNDRED_CELLS = 5  # Short cuts.
_GROWTH = 0.75  # The power of the cells by which their number grows.
_MOST = 40
_HALF_AN_ARROW = -0.5 + 0.125j, -0.04 + 0.125j, -0.04 + 0.34j  # Its tip is at 0.5.
_ARROW = np.array([0.5, *np.conj(_HALF_AN_ARROW[::-1]), *_HALF_AN_ARROW, 0.5])
_THINNER = 0.62  # Of the usual line in a key.
_BESIDE_A_KEYS_LINE = 1.15  # Times its size, so that its head shows.


@dataclass(frozen=True)
class OneWay(LaidRule):
    key = "one_way"
    is_bare = True

    arrows: tuple[tuple[Cell, Cell], ...]  # Each from a cell, to a cell.

    def applied(self, puzzle: States) -> States:
        """Return the moves without any against an arrow."""
        barred, moves = {(to, at) for at, to in self.arrows}, enumerate(puzzle.moves)
        return replace(
            puzzle, moves=[[to for to in own if (at, to) not in barred] for at, own in moves]
        )


class OneWayMaker(RuleMaker):
    """Turns every short cut that it opens into a way back, and puts arrows on the answer too."""

    key = "one_way"

    def score_of_its_rule(self) -> float:
        return -2

    def lay(self, draft: Draft, number: int) -> None:
        wanted = min(_MOST, round(_IN_A_HUNDRED_CELLS * (len(draft) / 100) ** _GROWTH))
        arrows = list[tuple[int, int]]()
        while len(arrows) < wanted and (arrow := _bar_a_short_cut(draft)):
            arrows.append(arrow)
        if not arrows:
            raise Unfit(NO_PLACE)
        # Were there none on the answer, every arrow would say "not this way".
        steps = list(pairwise(draft.way))
        for pair in draft.rng.sample(steps, len(steps)):
            if len(arrows) < 2 * len(draft.barred) and _takes_an_arrow(draft, pair):
                arrows.append(_put_arrow(draft, pair))
        draft.rules.append(OneWay(tuple(sorted(arrows))))


def _bar_a_short_cut(draft: Draft) -> tuple[int, int] | None:
    """Open a short cut, and return an arrow in it that points back. None if no place is left."""
    for short_cut in draft.short_cuts(draft.branching()):
        cells, door = short_cut.cells, short_cut.cells[short_cut.door : short_cut.door + 2]
        pairs = [(cells[index + 1], cells[index]) for index in short_cut.may_be_barred]
        pairs = [pair for pair in pairs if _takes_an_arrow(draft, pair, door)]
        if pairs and draft.taken.isdisjoint(door):
            arrow = _put_arrow(draft, draft.rng.choice(pairs))
            draft.open_and_bar(short_cut, arrow)
            return arrow
    return None


def _takes_an_arrow(draft: Draft, pair: tuple[int, int], door: Sequence[int] = ()) -> bool:
    """Whether an arrow between two cells would be clear, once this other door is open too.

    At a fork, a reader who only turns past its tip would seem to go against it.
    """
    is_at_a_fork = any(len(draft.passages[cell]) + (cell in door) > 2 for cell in pair)
    is_clear = not is_at_a_fork or draft.is_tight
    return is_clear and draft.has_plain_door(*pair) and draft.taken.isdisjoint(pair)


def _put_arrow(draft: Draft, pair: tuple[int, int]) -> tuple[int, int]:
    draft.taken.update(pair)
    return pair


@dataclass(frozen=True)
class Arrow(Sign):
    name = "arrow"
    size = 1.2
    is_in_a_cell = False

    heading: complex = 1

    def draw(self, box: Box, look: Look, ground: Color) -> list[Item]:
        return self._filled(box.centre, box.width, RED if look.art_in_color else BLACK)

    def in_a_key(self, box: Box, look: Look, walls: Color) -> tuple[list[Item], list[Item]]:
        """Draw the arrow under the line, in the colour of the walls."""
        return self._filled(box.centre, box.width * _BESIDE_A_KEYS_LINE, walls), []

    def _filled(self, middle: complex, length: float, color: Color) -> list[Item]:
        ring = Lines.of([_ARROW * self.heading])
        return [in_finer_units(Drawing(ring, Frame(middle, length), fill=color))]


class _ThinLine(SolutionLine):
    def weight(self, maze: FinishedMaze, frame: Frame, look: Look) -> float:
        """Return a weight that leaves the heads of the arrows under it in sight."""
        return look.line(_THINNER * super().weight(maze, frame, look))


class OneWayDrawer(RuleDrawer):
    line = _ThinLine()


class OneWayKind(RuleKind[bool]):
    """A maze with several ways through, of which all but one go against an arrow."""

    key = "one_way"
    reported_names = ("one-way",)
    sample: ClassVar = {"one_way": True, "size": 8}
    setting = Switch, Field(False, description="Arrows that the way may never go against.")
    maker = OneWayMaker
    drawer = OneWayDrawer()
    least_sign = 3.6 * POINTS_PER["mm"]  # The line goes over an arrow, and not beside it.

    @property
    def name(self) -> str:
        return self.reported_names[0]

    def legend(self, labels: Words, maze: FinishedMaze | None) -> LegendRow:
        return LegendRow((Arrow(),), labels["one_way"])

    def example(self, labels: Words) -> Self:
        return self

    def signs(self, maze: FinishedMaze) -> list[tuple[Sign, complex]]:
        doors, cells = doors_of(maze), maze.cells
        return [
            (Arrow(unit(cells[to] - cells[at])), doors[passage(at, to)])
            for at, to in OneWay.of(maze).arrows
        ]
