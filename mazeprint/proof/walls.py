"""Proves one printed maze of walls or roads from its pixels."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

from mazeprint.proof.art import ArtPixels, art_faults, is_faint, lines_show_the_way
from mazeprint.proof.claims import ClaimedCrossing, ClaimedGate, ClaimedPuzzle, ClaimedRoads, Point
from mazeprint.proof.proof import Faults, Proof
from mazeprint.proof.scan import (
    CELL_MIDDLE,
    WHITE,
    Scan,
    among,
    around,
    commonest,
    extent_of,
    has_another_piece_over,
    within_range,
)
from mazeprint.support.bitmaps import Areas, Mask, eroded, grown, label, leaders, shrunk

_PALE = 125  # In a picture: a distance from white.
_SAME_COLOR, _SHIFTED_COLOR = 28, 70  # Of 255, in any channel.
_ARROW_TIP, _AT_A_BRIDGE, _AROUND_A_GATE = 0.4, 0.45, 1.5  # Cells each way from a point.
_NEAR_A_WALL, _IN_A_DOOR, _LARGEST_FREE_DETAIL = 0.15, 0.07, 3  # Cells.
_LEAST_ISLAND = 2  # Pixels for each that a cell is wide: less than any whole wall has.
_LINE_EDGE, _STRAY_PIXELS = 1.5, 2  # Pixels.
_WIDEST_LINE = 0.6  # Cells. A fill is wider, but its walls are printed over it.
_LEAST_ROOM = 0.15  # Of a cell's area.
_CUT_OFF = 0.5  # Of a cell's area. Less behind a narrow place is only a nook.
_CROWDED = 'Build again; if it stays, use thinner walls, a smaller size or a lower "per_page".'
_REDRAW = 'Build again; if it stays, replace this maze with "reroll".'


class WallProof(Proof):
    """Proves a maze of walls or roads. It shuts the gates, and numbers the areas of paper left."""

    def __init__(self, puzzle: ClaimedPuzzle, page: Any) -> None:
        super().__init__(puzzle, page)
        self.regions, self.loops_under = joined_under(self, label(self.paper & ~self._stoppers()))
        self.outside = int(self.regions[0, 0])
        self.behind_gates = [self.label_at(self.regions, gate.inside) for gate in puzzle.gates]
        self.ways = among(self.regions, [region for region in self.behind_gates if region])

    def faults(self) -> Faults:
        puzzle, count = self.puzzle, len(self.puzzle.entrances)
        if at_crossings := list(crossing_faults(self)):
            yield from at_crossings
            return
        if puzzle.roads and (
            self.outside in self.behind_gates or self._reaches_the_verge(puzzle.roads)
        ):
            yield "leak", f"a road's edge has a gap that is no gate. {_REDRAW}"
            return
        if self.outside in self.behind_gates:
            yield "leak", f"the outline has a gap that is no gate. {_REDRAW}"
            return
        for gate, region in zip(puzzle.gates, self.behind_gates, strict=True):
            if not region or not self._is_open(gate, region):
                yield "shut gate", f'gate "{gate.label}" is not open. {_CROWDED}'
        for i, entrance in enumerate(puzzle.entrances):
            for j, exit in enumerate(puzzle.exits):
                claimed = (i, j) in puzzle.connects and entrance.solves and exit.solves
                pair = f'"{entrance.label}" to "{exit.label}"'
                if claimed and self.behind_gates[i] != self.behind_gates[count + j]:
                    yield "unsolvable", f"no way leads from {pair}. {_CROWDED}"
                if not claimed and self.behind_gates[i] == self.behind_gates[count + j] != 0:
                    yield "false pair", f"a way leads from {pair}, and should not. {_REDRAW}"
        if self._has_a_cut_off_road(puzzle.roads) if puzzle.roads else self._has_a_sealed_room():
            yield "sealed room", f"a part cannot be reached from any gate. {_CROWDED}"
        near = (
            self.paper[around(self.pixel(at), _NEAR_A_WALL * self.cell)]
            for at in puzzle.wall_points
        )
        if any(paper.all() for paper in near):
            yield "missing wall", "some of its walls are not printed. Build again."
        elif puzzle.scored_on == "only route" and (self.loops_under or self._has_a_loop()):
            yield "second way", f"a gap in a wall opens a way that should be shut. {_REDRAW}"
        yield from self.own_faults()
        if puzzle.art:
            picture, is_pale = (
                self.inside(puzzle.outline),
                within_range(self.colors, WHITE, _PALE),
            )
            shut_off = picture & is_pale & (self.regions != 0) & (self.regions != self.outside)
            starts = [self.pixel(gate.inside) for gate in puzzle.gates]
            yield from art_faults(
                ArtPixels(self.ways, shut_off & ~self.ways, picture, starts, self.cell)
            )

    def own_faults(self) -> Faults:
        """Yield what else is wrong, for a kind that asks more of a maze than a way through."""
        yield from ()

    def lets_a_pen_through(self, radius: float) -> bool:
        """Whether a pen of so many pixels gets from the gates to every part of the ways."""
        cores, gates = label(shrunk(self.ways, max(1, int(radius)))), self.puzzle.gates
        reached = [self.label_at(cores, gate.inside) for gate in gates]
        true_ones = {at for at, gate in zip(reached, gates, strict=True) if gate.solves}
        is_cut_off = has_another_piece_over(cores, reached, _CUT_OFF * self.cell**2)
        return len(true_ones) == 1 and 0 not in reached and not is_cut_off

    def _has_a_sealed_room(self) -> bool:
        # Nearly all pixels are ink, ways or the outside, and to count those would be slow.
        rest = ~(self.ways | among(self.regions, [0, self.outside]))
        areas = np.bincount(self.regions[rest])
        inside = np.bincount(self.regions[rest & self.within], minlength=len(areas))
        sealed = set(
            np.flatnonzero((areas > _LEAST_ROOM * self.cell**2) & (inside > areas / 2)).tolist()
        )
        pockets = {self.label_at(self.regions, point) for point in self.puzzle.pockets}
        return bool(sealed - pockets)

    def _has_a_cut_off_road(self, roads: ClaimedRoads) -> bool:
        """The verges are shut off too, so only the roads are asked to be within reach."""
        return not all(map(self._is_on_the_ways, roads.road_points))

    def _reaches_the_verge(self, roads: ClaimedRoads) -> bool:
        """Lines on the ground may keep such a gap from leading all the way outside."""
        return any(map(self._is_on_the_ways, roads.verge_points))

    def _is_on_the_ways(self, point: Point) -> bool:
        return bool(self.ways[around(self.pixel(point), 0)].any())

    def _has_a_loop(self) -> bool:
        """With only one way, every wall hangs on the outline. One that stands free has a gap."""
        rest = label(~eroded(self.ways, 1))  # Thickened, so that a slanting line holds together.
        areas = np.bincount(rest[~among(rest, [0, rest[0, 0]])])
        islands = np.flatnonzero(areas > _LEAST_ISLAND * self.cell)
        return not all(self._is_a_small_detail(rest == island) for island in islands)

    def _is_a_small_detail(self, island: Mask) -> bool:
        """An eye may stand free within one cell of a picture."""
        is_small = self.puzzle.art and extent_of(island) < _LARGEST_FREE_DETAIL * self.cell
        return bool(is_small and (island & ~self.within).any())

    def key_faults(self, page: Any) -> Faults:
        """Lays the key's line over the puzzle's own walls, to see what it joins and crosses."""
        puzzle, key = self.puzzle, self.puzzle.solution
        assert key
        colors = self.render(page, key)
        # The line is looked up where it starts: a conversion to CMYK shifts the colour claimed.
        start = next((gate for gate in puzzle.gates if gate.solves), puzzle.gates[0])
        near = colors[around(self.pixel(start.inside), CELL_MIDDLE * self.cell)].reshape(-1, 3)
        misses = np.abs(near.astype(int) - key.line_color).max(axis=1, initial=0)
        color = (
            near[misses.argmin()] if misses.min(initial=255) < _SHIFTED_COLOR else key.line_color
        )
        line = within_range(colors, color, _SAME_COLOR) & self.within
        pieces, _ = joined_under(self, label(line), NEAR_A_LINE)
        ends = [self.label_at(pieces, gate.inside) for gate in puzzle.gates]
        count = len(puzzle.entrances)
        joined = (set(ends[:count]) & set(ends[count:])) - {0}
        if any(
            gate.solves != (end in joined) for gate, end in zip(puzzle.gates, ends, strict=True)
        ):
            yield "broken key", f"the key's line does not join the true gates. {_CROWDED}"
            return
        if not keeps_under(self, line):
            yield "broken key", "the key's line does not dip under a bridge. Build again."
        # Only the middle of the line counts: its edge may brush a heavy wall.
        half = min(key.line_weight / self.ratio(key) * self.zoom, _WIDEST_LINE * self.cell) / 2
        core = eroded(among(pieces, joined), max(0, int(half - _LINE_EDGE)))
        for gate in puzzle.gates:  # An arrow's tip may reach in.
            core[around(self.pixel(_middle(gate)), _ARROW_TIP * self.cell)] = False
        for crossing in puzzle.crossings:  # A bridge's sides are bolder than in the key.
            core[around(self.pixel(crossing.middle), _AT_A_BRIDGE * self.cell)] = False
        if np.count_nonzero(core & ~self.paper) > _STRAY_PIXELS:
            yield "key crosses a wall", f"the key's line goes through a wall. {_REDRAW}"
        if (art := puzzle.art) and puzzle.scored_on == "only route":
            doors = [around(self.pixel(at), _IN_A_DOOR * self.cell) for at in art.seam_doors]
            gaps = [door for door in doors if self.ways[door].all()]
            taken = sum(bool(line[gap].any()) for gap in gaps)
            if lines_show_the_way(taken, len(gaps), art.possible_doors):
                yield "telling lines", f"the gaps in the bold lines show the way. {_REDRAW}"
        if puzzle.art and is_faint(colors, line, self.ways & ~grown(line, 2)):
            yield "faint key", 'its line is lost among the tints. Use a darker "solution_color".'

    def _is_open(self, gate: ClaimedGate, region: int) -> bool:
        if gate.opening is None:
            return True
        window = around(self.pixel(_middle(gate)), _AROUND_A_GATE * self.cell)
        near, regions = label(self.paper[window]), self.regions[window]
        return bool(np.intersect1d(near[regions == region], near[regions == self.outside]).size)

    def _stoppers(self) -> Mask:
        """A line across each gate, so that the outside cannot join two of them."""
        image = Image.new("1", self.size)
        for gate in self.puzzle.gates:
            if gate.opening:
                a, b = np.array(list(map(self.pixel, gate.opening)))
                over = (b - a) / max(1, float(np.hypot(*(b - a)))) * 2
                ImageDraw.Draw(image).line([tuple(a - over), tuple(b + over)], 1, 3)
        return np.asarray(image)


def _middle(gate: ClaimedGate) -> Point:
    (x0, y0), (x1, y1) = gate.opening or (gate.inside, gate.inside)
    return (x0 + x1) / 2, (y0 + y1) / 2


_NEAR_A_ROAD = 0.04  # Cells each way from a point...
NEAR_A_LINE = 0.12  # ...and for a key's line, which may be thin, and has begun to bend there.
_FURTHER_OUT = 1.5  # Times as far from the middle.
_AROUND = 0.95  # Cells. Within this, no way leads from one of the two roads to the other.
_THINNER_WALLS = "Build again; if it stays, use thinner walls."


def crossing_faults(scan: Scan) -> Iterator[tuple[str, str]]:
    for crossing in scan.puzzle.crossings:
        if fault := _fault(scan, crossing):
            yield fault


def _fault(scan: Scan, crossing: ClaimedCrossing) -> tuple[str, str] | None:
    x, y = scan.pixel(crossing.middle)
    rows, columns = around((x, y), _AROUND * scan.cell)
    paper = scan.paper[rows, columns].copy()
    down, across = np.indices(paper.shape)
    # A diamond leaves out the corners, where the next roads run.
    paper &= abs(across + columns.start - x) + abs(down + rows.start - y) < _AROUND * scan.cell
    areas = label(paper)

    def area_at(point: Point) -> int:
        across, down = scan.pixel(point)
        at = across - columns.start, down - rows.start
        return commonest(areas[around(at, _NEAR_A_ROAD * scan.cell)])

    def beyond(point: Point) -> Point:
        (x0, y0), (x1, y1) = crossing.middle, point
        return x0 + (x1 - x0) * _FURTHER_OUT, y0 + (y1 - y0) * _FURTHER_OUT

    deck = area_at(crossing.middle)
    if not deck or any(area_at(beyond(end)) != deck for end in crossing.over):
        return "shut bridge", f"the way over a crossing is not open. {_THINNER_WALLS}"
    if deck in map(area_at, crossing.under):
        return "crossroads", f"a bridge lacks a side, so its two ways meet. {_THINNER_WALLS}"
    if any(not area_at(end) or area_at(end) != area_at(beyond(end)) for end in crossing.under):
        return "shut bridge", f"the way under a crossing does not reach it. {_THINNER_WALLS}"
    return None


def joined_under(scan: Scan, areas: Areas, reach: float = _NEAR_A_ROAD) -> tuple[Areas, bool]:
    """With one number for the areas on both sides of each bridge; and whether that made a loop."""
    pairs = [[scan.label_at(areas, end, reach) for end in c.under] for c in scan.puzzle.crossings]
    if not (pairs := list(filter(all, pairs))):
        return areas, False
    leader = leaders(int(areas.max()) + 1, *np.array(pairs).T)
    merged = np.count_nonzero(leader != np.arange(len(leader)))
    return leader[areas], bool(merged < len(pairs))


def keeps_under(scan: Scan, line: Mask) -> bool:
    """Whether the key's line lies on a bridge only where it goes over it."""

    def is_at(point: Point) -> bool:
        return bool(line[around(scan.pixel(point), NEAR_A_LINE * scan.cell)].any())

    return all(all(map(is_at, c.over)) for c in scan.puzzle.crossings if is_at(c.middle))
