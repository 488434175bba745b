"""Proves one printed maze of walls or roads from its pixels, with its picture if it has one."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from mazeprint.proof.claims import ClaimedCrossing, ClaimedGate, ClaimedPuzzle, Point
from mazeprint.proof.proof import Faults, Proof
from mazeprint.proof.scan import (
    WHITE,
    Scan,
    among,
    around,
    commonest,
    extent_of,
    lightness_of,
    within_range,
)
from mazeprint.support.bitmaps import Areas, Mask, eroded, grown, label, leaders, shrunk

_SAME_COLOR = 28  # Of 255 in any channel.
_SHIFTED_COLOR = 70  # Of 255 in any channel.
_LEAST_ISLAND = 2  # Pixels for each that a cell is wide: less than any whole wall has.
_LINE_EDGE = 1.5  # Pixels.
_STRAY_PIXELS = 2
_LARGEST_FREE_DETAIL = 3  # Cells.
_WIDEST_LINE = 0.6  # Cells. A fill is wider, but its walls are printed over it.
_LEAST_SEALED_AREA = 0.15  # Of a cell's area.
_CUT_OFF = 0.5  # Of a cell's area. Less behind a narrow place is only a nook.
_FURTHER_OUT = 1.5  # Times as far from the middle of a crossing.
# In cells, each way from a point.
_ARROW_TIP = 0.4
_AT_A_BRIDGE = 0.45
_AROUND_A_GATE = 1.5
_NEAR_A_WALL = 0.15
_NEAR_A_SKINS_WALL = 0.2
_THICKER_IN_A_SKIN = 0.1
_AROUND_A_FIND = 0.42
_IN_A_DOOR = 0.07
_NEAR_A_ROAD = 0.04
_NEAR_A_LINE = 0.12  # A key's line may be thin, and has begun to bend beside a bridge.
_AROUND_A_CROSSING = 0.95  # Within this, no way leads from one of the two roads to the other.

_CROWDED = 'Build again; if it stays, use thinner walls, a smaller size or a lower "per_page".'
_REDRAW = 'Build again; if it stays, replace this maze with "reroll".'
_THINNER_WALLS = "Build again; if it stays, use thinner walls."
_LEAST_COVER = 0.5  # Of the picture.
_LEAST_CONTRAST = 70  # Of 255.
_PALE = 125  # Of 255: the distance from white within which a colour looks like a field.
_DARKER_TINTS = 25  # A percentile.
_OTHER_PICTURE = 'Build again; if it stays, use a larger "size" or another picture.'
# In cells.
_HALF_A_WALL = 0.1
_HALF_A_PENCIL = 0.1
_PART_CUT_OFF = 0.6  # An area. A smaller one behind a narrow neck is only a nook.
_HALF_A_LANE = 0.24
_LONG_LANE = 3.3
_HALF_AN_OPEN_AREA = 0.9
_BESIDE = 0.27


class WallProof(Proof):
    """Proves a maze of walls or roads. It shuts the gates, and numbers the areas of paper left."""

    def __init__(
        self, puzzle: ClaimedPuzzle, page: Any, other_starts: Sequence[Point] = ()
    ) -> None:
        super().__init__(puzzle, page)
        self.other_starts = other_starts
        areas = label(self.paper & ~self._lines_across_gates())
        self.regions, self.loops_under = _joined_under_bridges(self, areas)
        self.outside = int(self.regions[0, 0])
        self.behind_gates = [self.label_at(self.regions, gate.inside) for gate in puzzle.gates]
        self._reached = self.behind_gates + [self.label_at(self.regions, at) for at in other_starts]
        self.ways = among(self.regions, filter(None, self._reached))

    def faults(self) -> Faults:
        """Yield each printed fault: a leak, a shut gate, no way or a false one, a sealed part."""
        puzzle = self.puzzle
        if at_crossings := [f for c in puzzle.crossings if (f := _crossing_fault(self, c))]:
            yield from at_crossings
            return
        # Lines on the ground may keep a gap in a road's edge from leading all the way outside.
        leaks = self.outside in self._reached
        if puzzle.roads and (leaks or any(map(self._is_on_the_ways, puzzle.roads.verge_points))):
            yield "leak", f"a road's edge has a gap that is no gate. {_REDRAW}"
            return
        if leaks:
            yield "leak", f"the outline has a gap that is no gate. {_REDRAW}"
            return
        for gate, region in zip(puzzle.gates, self.behind_gates, strict=True):
            if not region or not self._is_open(gate, region):
                yield "shut gate", f'gate "{gate.label}" is not open. {_CROWDED}'
        yield from self.gate_pair_faults()
        if self._has_a_sealed_area():
            yield "sealed room", f"a part cannot be reached from any gate. {_CROWDED}"
        # In a skin, the top of a wall may be as pale as the floor.
        bare, reach = (self.ways, _NEAR_A_SKINS_WALL) if puzzle.skin else (self.paper, _NEAR_A_WALL)
        if any(bare[self.near(at, reach)].all() for at in puzzle.wall_points):
            yield "missing wall", "some of its walls are not printed. Build again."
        elif self.has_a_second_way():
            yield "second way", f"a gap in a wall opens a way that should be shut. {_REDRAW}"
        yield from self.own_faults()
        if puzzle.art:
            yield from art_faults(self, self.ways, self._shut_paper())

    def gate_pair_faults(self) -> Faults:
        """Yield a fault for each pair of gates that is joined when it should not be, or is not."""
        puzzle, count = self.puzzle, len(self.puzzle.entrances)
        for i, entrance in enumerate(puzzle.entrances):
            for j, exit in enumerate(puzzle.exits):
                claimed = (i, j) in puzzle.connects and entrance.solves and exit.solves
                pair = f'"{entrance.label}" to "{exit.label}"'
                if claimed and self.behind_gates[i] != self.behind_gates[count + j]:
                    yield "unsolvable", f"no way leads from {pair}. {_CROWDED}"
                if not claimed and self.behind_gates[i] == self.behind_gates[count + j] != 0:
                    yield "false pair", f"a way leads from {pair}, and should not. {_REDRAW}"

    def has_a_second_way(self) -> bool:
        """Whether a maze that should have only one route has a loop."""
        is_a_tree = self.puzzle.scored_on == "only route"
        return is_a_tree and (self.loops_under or next(self.free_walls(), None) is not None)

    def own_faults(self) -> Faults:
        """Yield what else is wrong, for a kind that asks more of a maze than a way through."""
        yield from ()

    def lets_a_pen_through(self, radius: float) -> bool:
        """Whether a pen of so many pixels gets from the gates to every part of the ways."""
        reached, cut_off = self.reach_of_pen(self.ways, max(1, int(radius)))
        true_ones = {at for at, gate in zip(reached, self.puzzle.gates, strict=True) if gate.solves}
        return len(true_ones) == 1 and 0 not in reached and cut_off <= _CUT_OFF * self.cell**2

    def _shut_paper(self) -> Mask:
        """Return a mask of the paper that is neither the outside, nor reached from a gate."""
        return ~(self.ways | among(self.regions, [0, self.outside]))

    def _has_a_sealed_area(self) -> bool:
        """Whether some road or corridor is reached from no gate, and is no claimed pocket."""
        if self.puzzle.skin:  # Its walls enclose pale tops, and a dead end may hold a find.
            ends = (
                self.ways[self.near(at, self._around_an_end)] for at in self.puzzle.floor_points
            )
            return not all(end.any() for end in ends)
        if roads := self.puzzle.roads:  # The verges are meant to be shut off.
            return not all(map(self._is_on_the_ways, roads.road_points))
        # Nearly all pixels are ink, ways or the outside, and to count those would be slow.
        rest = self._shut_paper()
        areas = np.bincount(self.regions[rest])
        inside = np.bincount(self.regions[rest & self.within], minlength=len(areas))
        is_sealed = (areas > _LEAST_SEALED_AREA * self.cell**2) & (inside > areas / 2)
        pockets = {self.label_at(self.regions, point) for point in self.puzzle.pockets}
        return bool(set(np.flatnonzero(is_sealed).tolist()) - pockets)

    @property
    def _around_an_end(self) -> float:
        """Return how far from a dead end's middle its floor must show, in a skin."""
        return _AROUND_A_FIND if self.puzzle.roads else _NEAR_A_WALL

    def _is_a_find(self, island: Mask) -> bool:
        """Whether this free-standing ink lies wholly in a dead end of a skin's paths."""
        ends = self.puzzle.floor_points if self.puzzle.roads else ()
        return any(island[self.near(at, _AROUND_A_FIND)].sum() == island.sum() for at in ends)

    def _is_on_the_ways(self, point: Point) -> bool:
        return bool(self.ways[self.near(point, 0)].any())

    def free_walls(self) -> Iterator[Mask]:
        """Yield each wall that stands free of the outline, so that a way leads all round it."""
        rest = label(~eroded(self.ways, 1))  # Thickened, so that a slanting line holds together.
        areas = np.bincount(rest[~among(rest, [0, rest[0, 0]])])
        islands = (rest == number for number in np.flatnonzero(areas > _LEAST_ISLAND * self.cell))
        return (
            island
            for island in islands
            if not (self._is_a_small_detail(island) or self._is_a_find(island))
        )

    def _is_a_small_detail(self, island: Mask) -> bool:
        """Whether this free-standing ink is only a small detail of a picture, such as an eye."""
        is_small = self.puzzle.art and extent_of(island) < _LARGEST_FREE_DETAIL * self.cell
        return bool(is_small and (island & ~self.within).any())

    def key_faults(self, page: Any) -> Faults:
        """Yield a fault if the key's line misses the true gates, crosses a wall or is faint, or if
        a picture's lines give it away. The line is laid over the puzzle's own walls."""
        puzzle, key = self.puzzle, self.puzzle.solution
        assert key
        colors, line = self.key_line(page)
        pieces, _ = _joined_under_bridges(self, label(line), _NEAR_A_LINE)
        ends = [self.label_at(pieces, gate.inside) for gate in puzzle.gates]
        count = len(puzzle.entrances)
        joined = (set(ends[:count]) & set(ends[count:])) - {0}
        if [end in joined for end in ends] != [gate.solves for gate in puzzle.gates]:
            yield "broken key", f"the key's line does not join the true gates. {_CROWDED}"
            return
        if not _keeps_under_bridges(self, line):
            yield "broken key", "the key's line does not dip under a bridge. Build again."
        # Only the middle of the line counts: its edge may brush a heavy wall.
        half = min(key.line_weight / self.ratio(key) * self.zoom, _WIDEST_LINE * self.cell) / 2
        core = eroded(among(pieces, joined), max(0, int(half - _LINE_EDGE)))
        for gate in puzzle.gates:  # An arrow's tip may reach in.
            core[self.near(_middle_of_gate(gate), _ARROW_TIP)] = False
        for crossing in puzzle.crossings:  # A bridge's sides are bolder than in the key.
            core[self.near(crossing.middle, _AT_A_BRIDGE)] = False
        walls = ~self.paper
        if puzzle.skin and not puzzle.roads:  # The key's own walls are thinner than a skin's.
            bodies = ~(self.ways | (self.regions == self.outside))
            walls = eroded(bodies, round(_THICKER_IN_A_SKIN * self.cell))
        if np.count_nonzero(core & walls) > _STRAY_PIXELS:
            yield "key crosses a wall", f"the key's line goes through a wall. {_REDRAW}"
        if (art := puzzle.art) and puzzle.scored_on == "only route":
            doors = [self.near(at, _IN_A_DOOR) for at in art.seam_doors]
            gaps = [door for door in doors if self.ways[door].all()]
            taken = sum(bool(line[gap].any()) for gap in gaps)
            if lines_show_the_way(taken, len(gaps), art.possible_doors):
                yield "telling lines", f"the gaps in the bold lines show the way. {_REDRAW}"
        yield from self.faint_key_faults(colors, line)

    def key_line(self, page: Any) -> tuple[NDArray[np.uint8], Mask]:
        """Render the key over the puzzle's pixels, and return that with a mask of its line."""
        puzzle, key = self.puzzle, self.puzzle.solution
        assert key
        colors = self.render(page, key)
        # The line is looked up where it starts: a conversion to CMYK shifts the colour claimed.
        start = next((gate for gate in puzzle.gates if gate.solves), puzzle.gates[0])
        near = colors[self.near(start.inside)].reshape(-1, 3)
        misses = np.abs(near.astype(int) - key.line_color).max(axis=1, initial=0)
        is_found = misses.min(initial=255) < _SHIFTED_COLOR
        color = near[misses.argmin()] if is_found else key.line_color
        return colors, within_range(colors, color, _SAME_COLOR) & self.within

    def faint_key_faults(self, colors: NDArray[np.uint8], line: Mask) -> Faults:
        """Yield a fault if the key's line is hard to see on a picture."""
        if self.puzzle.art and is_faint(colors, line, self.ways & ~grown(line, 2)):
            yield "faint key", 'its line is lost among the tints. Use a darker "solution_color".'

    def _is_open(self, gate: ClaimedGate, region: int) -> bool:
        """Whether bare paper leads through the gate, from the outside to this region."""
        if gate.opening is None:
            return True
        window = self.near(_middle_of_gate(gate), _AROUND_A_GATE)
        near, regions = label(self.paper[window]), self.regions[window]
        return bool(np.intersect1d(near[regions == region], near[regions == self.outside]).size)

    def _lines_across_gates(self) -> Mask:
        """Return a mask that shuts each gate, so that the outside cannot join two of them."""
        image = Image.new("1", self.size)
        for gate in self.puzzle.gates:
            if gate.opening:
                a, b = np.array(list(map(self.pixel, gate.opening)))
                over = (b - a) / max(1, float(np.hypot(*(b - a)))) * 2
                ImageDraw.Draw(image).line([tuple(a - over), tuple(b + over)], 1, 3)
        return np.asarray(image)


def _middle_of_gate(gate: ClaimedGate) -> Point:
    (x0, y0), (x1, y1) = gate.opening or (gate.inside, gate.inside)
    return (x0 + x1) / 2, (y0 + y1) / 2


def _crossing_fault(scan: Scan, crossing: ClaimedCrossing) -> tuple[str, str] | None:
    """Return a fault unless both roads of this crossing are open, and apart from each other."""
    x, y = scan.pixel(crossing.middle)
    reach = _AROUND_A_CROSSING * scan.cell
    rows, columns = around((x, y), reach)
    paper = scan.paper[rows, columns].copy()
    down, across = np.indices(paper.shape)
    # A diamond leaves out the corners, where the next roads run.
    paper &= abs(across + columns.start - x) + abs(down + rows.start - y) < reach
    areas = label(paper)

    def area_at(point: Point) -> int:
        """Return the number of the area of paper at this point, or 0 for ink."""
        across, down = scan.pixel(point)
        at = across - columns.start, down - rows.start
        return commonest(areas[around(at, _NEAR_A_ROAD * scan.cell)])

    def beyond(point: Point) -> Point:
        """Return a point in the same direction from the crossing's middle, but further out."""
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


def _joined_under_bridges(
    scan: Scan, areas: Areas, reach: float = _NEAR_A_ROAD
) -> tuple[Areas, bool]:
    """Give the areas on both sides of each bridge one number, and say whether that made a loop."""
    pairs = [[scan.label_at(areas, end, reach) for end in c.under] for c in scan.puzzle.crossings]
    if not (pairs := list(filter(all, pairs))):
        return areas, False
    leader = leaders(int(areas.max()) + 1, *np.array(pairs).T)
    merged = np.count_nonzero(leader != np.arange(len(leader)))
    return leader[areas], bool(merged < len(pairs))


def _keeps_under_bridges(scan: Scan, line: Mask) -> bool:
    """Whether the key's line lies on a bridge only where it goes over it."""

    def is_at(point: Point) -> bool:
        """Whether the key's line passes near this point."""
        return bool(line[scan.near(point, _NEAR_A_LINE)].any())

    return all(all(map(is_at, c.over)) for c in scan.puzzle.crossings if is_at(c.middle))


def art_faults(scan: Scan, ways: Mask, shut: Mask) -> Iterator[tuple[str, str]]:
    """Yield a fault if the maze covers too little, or has an unclear gap or a false corridor.
    `ways` is the paper that a gate leads to, and `shut` any other that is not the outside."""
    picture = scan.inside(scan.puzzle.outline)
    covered = grown(ways, round(_HALF_A_WALL * scan.cell)) & picture
    if (share := covered.sum() / max(1, picture.sum())) < _LEAST_COVER:
        yield "small maze", f"it covers {share:.0%} of its picture, not half. {_OTHER_PICTURE}"
    _, cut_off = scan.reach_of_pen(ways, round(_HALF_A_PENCIL * scan.cell))
    if cut_off > _PART_CUT_OFF * scan.cell**2:  # A pencil is too broad for a crack.
        yield "narrow gap", "a gap is neither plainly open nor shut. Use thinner walls."
    pale = shut & picture & within_range(scan.colors, WHITE, _PALE)
    if _has_a_false_corridor(pale, ways, scan.cell):
        yield "false corridor", f"a shut part of the picture looks like a way. {_OTHER_PICTURE}"


def lines_show_the_way(taken: int, gaps: int, possible: int) -> bool:
    """Whether the gaps in a picture's bold lines give the solution away. For every two that the key
    takes, a third must lead astray, as far as half of the other possible places allow."""
    # The scorer has its own copy: a check shares no code with what it checks.
    return gaps - taken < min((taken + 1) // 2, (possible - taken) // 2)


def is_faint(colors: NDArray[np.uint8], line: Mask, under: Mask) -> bool:
    """Whether the key's line is hardly darker than the darker of the tints that it runs over."""
    lightness = lightness_of(colors)
    if not (line.any() and under.any()):
        return False
    tints = np.percentile(lightness[under], _DARKER_TINTS)
    return bool(tints - np.median(lightness[line]) < _LEAST_CONTRAST)


def _has_a_false_corridor(shut: Mask, ways: Mask, cell: float) -> bool:
    """Whether shut paper beside the ways is long and about as wide as one, so looks like one."""
    beside = grown(ways, round(_BESIDE * cell))
    for part in _pieces_over(label(shut), cell**2):
        if not (part & beside).any():
            continue
        part = np.pad(part[np.ix_(part.any(axis=1), part.any(axis=0))], 1)
        if not shrunk(part, round(_HALF_AN_OPEN_AREA * cell)).any():
            lanes = _pieces_over(label(shrunk(part, round(_HALF_A_LANE * cell))), cell)
            if any(extent_of(lane) > _LONG_LANE * cell for lane in lanes):
                return True
    return False


def _pieces_over(labels: Areas, least: float) -> Iterator[Mask]:
    """Yield a mask of each labelled area that has more than so many pixels."""
    for number in np.flatnonzero(np.bincount(labels.ravel())[1:] > least):
        yield labels == number + 1
