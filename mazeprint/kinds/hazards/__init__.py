"""`hazards:` opens short cuts through a maze, and puts a picture to keep clear of in each."""

from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np
from pydantic import Field

from mazeprint.config.design import BLACK
from mazeprint.config.values import Color
from mazeprint.drawing.colors import tint
from mazeprint.drawing.items import WHITE, Drawing, Frame, Item
from mazeprint.drawing.look import Look
from mazeprint.drawing.walls import in_finer_units
from mazeprint.kinds.rules.draft import NO_PLACE, Draft, LaidRule, Unfit
from mazeprint.kinds.rules.draw import RED, PictureSign, Sign
from mazeprint.kinds.rules.kind import PictureRule, PicturesOrSwitch
from mazeprint.kinds.rules.make import RuleMaker
from mazeprint.kinds.rules.stored import Cell
from mazeprint.maze.finished import FinishedMaze
from mazeprint.puzzles.kind import Words
from mazeprint.puzzles.task import LegendRow
from mazeprint.score.states import States
from mazeprint.support.geometry import Box, Lines

_IN_A_HUNDRED_CELLS = 6
_GROWTH = 0.75  # The power of the cells by which their number grows.
_SPREAD = 0.6, 1.15  # Each one shortens a wrong way, and some mazes have few to spare.
_FEWEST = 2
_MOST = 40
_EDGE = 0.06  # Of the sign's side.
_OCTAGON = np.exp(1j * np.pi / 8 * np.arange(1, 18, 2)) / (2 * np.cos(np.pi / 8))  # 1 across.
_PALE = 0.2  # The strength of the tint inside that edge.


@dataclass(frozen=True)
class Hazards(LaidRule):
    key = "hazards"
    is_bare = True

    cells: tuple[Cell, ...]

    def applied(self, puzzle: States) -> States:
        """Return the moves without any into or out of a hazard's cell."""
        shut, moves = set(self.cells), enumerate(puzzle.moves)
        clear = [[] if at in shut else [to for to in own if to not in shut] for at, own in moves]
        return replace(puzzle, moves=clear)


class HazardsMaker(RuleMaker):
    """Bars every loop that it opens, so that only the carved way is left."""

    key = "hazards"

    def score_of_its_rule(self) -> float:
        return -2

    def lay(self, draft: Draft, number: int) -> None:
        wanted, cells = _IN_A_HUNDRED_CELLS * (len(draft) / 100) ** _GROWTH, list[int]()
        wanted *= draft.rng.uniform(*_SPREAD)
        while len(cells) < max(_FEWEST, min(_MOST, round(wanted))):
            if (cell := _bar_a_short_cut(draft)) is None:
                break
            cells.append(cell)
        if len(cells) < (1 if draft.is_tight else _FEWEST):
            raise Unfit(NO_PLACE)
        draft.rules.append(Hazards(tuple(sorted(cells))))


def _bar_a_short_cut(draft: Draft) -> int | None:
    """Open a short cut and put a hazard in it. Return its cell, or None if no place is left."""
    for short_cut in draft.short_cuts(draft.branching()):
        cells, door = short_cut.cells, short_cut.door
        # A hazard at a fork would shut off the cells behind it.
        places = {
            cells[index]: index
            for index in short_cut.may_be_barred[1:]
            if len(draft.passages[cells[index]]) + (door <= index <= door + 1) == 2
        }
        if free := draft.for_a_sign(places, even_if_crowded=len(draft.barred) < _FEWEST):
            index = places[draft.put_sign(draft.rng.choice(free))]
            draft.open_and_bar(short_cut, cells[index - 1 : index + 2])
            return cells[index]
    return None


@dataclass(frozen=True)
class Hazard(PictureSign):
    size = 1.15  # No line need pass beside it.


@dataclass(frozen=True)
class MarkedHazard(PictureSign):
    """A hazard among things to collect, whose picture may look much like it."""

    size = 1.34

    def draw(self, box: Box, look: Look, ground: Color) -> list[Item]:
        """Draw the picture on a stop sign. A plain ring would look like a coin."""
        weight = look.line(_EDGE * box.width)
        line = RED if look.art_in_color else BLACK
        # A file may have a white ground of its own, which would show on a tint.
        fill = tint(RED, _PALE) if look.art_in_color and isinstance(self.source, str) else WHITE
        inner = Box.around(box.centre, box.width / self.size, box.height / self.size)
        frame = Frame(box.centre, box.width - weight)
        face = in_finer_units(Drawing(Lines.of([_OCTAGON]), frame, fill=fill))
        edge = replace(face, stroke=line, weight=weight, fill=None)
        return [face, *super().draw(inner, look, fill), edge]


class HazardsKind(PictureRule):
    """A maze with several ways through, of which all but one pass a hazard."""

    key = "hazards"
    sample: ClassVar = {"hazards": "shark", "size": 8}
    setting = (
        PicturesOrSwitch,
        Field(
            (),
            description="A picture to keep clear of, by name or file, or true for the theme's. "
            "A list takes turns.",
        ),
    )
    maker = HazardsMaker
    mixes_with = ("collect",)
    usual_pictures = "fire", "ghost", "snake", "cactus"

    @property
    def sign(self) -> PictureSign:
        return (MarkedHazard if self.value.is_mixed else Hazard)(self.key, super().sign.source)

    def legend(self, labels: Words, maze: FinishedMaze | None) -> LegendRow:
        count = len(Hazards.of(maze).cells) if maze else _MOST
        rule = self.value.caption or labels["hazards"]
        return LegendRow((self.sign,), rule.replace("{count}", str(count)))

    def signs(self, maze: FinishedMaze) -> list[tuple[Sign, complex]]:
        return [(self.sign, maze.cells[cell]) for cell in Hazards.of(maze).cells]
