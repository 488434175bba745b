"""Draws the ground on which terraces stand, and the towers and trees on their plots."""

from collections.abc import Iterator
from itertools import cycle, pairwise
from random import Random

import numpy as np
import shapely

from mazeprint.drawing.items import Item
from mazeprint.kinds.terraces.draw.brush import Brush
from mazeprint.kinds.terraces.draw.forms import Architecture, Figure, Ring, closed
from mazeprint.kinds.terraces.draw.paints import Paint
from mazeprint.kinds.terraces.lattice import WIDTH
from mazeprint.kinds.terraces.stored import Plot, Terraces
from mazeprint.support.geometry import Box, Lines, multiline, to_xy

_UPRIGHT = 0.01  # Corridors across, for an edge that shows no rock under it.
_FAR = 7  # Corridors across, beyond which a plot cannot touch the flag.
_HATCHING = 4.5  # Points between the lines on the ground.


def draw_ground(terraces: Terraces, brush: Brush) -> list[Item]:
    """Draw the ground, on a plinth of rock that is lit from the left."""
    ring, down = [complex(*point) for point in terraces.ground], 1j * terraces.plinth
    # Clockwise, the edges that run to the left are the ones at the front.
    fronts = [(a, b) for a, b in pairwise(ring) if b.real < a.real - _UPRIGHT]
    items = [item for gap in _gaps(terraces, ring) for item in _draw_level(gap, brush)]
    for a, b in sorted(fronts, key=lambda edge: (edge[0] + edge[1]).imag):
        paint = Paint.ROCK if b.imag < a.imag else Paint.ROCK_SHADE
        items += brush.draw([closed([a, b, b + down, a + down])], paint, Paint.INK)
    return items + _draw_level(ring, brush)


def _gaps(terraces: Terraces, ground: Ring) -> list[Ring]:
    """Return the strips between a landing and the one straight behind it that lack ground."""
    levels, point = terraces.levels, terraces.lattice.point
    pairs = (((a, b), (a + 1, b + 1)) for a, b in levels if (a + 1, b + 1) in levels)
    at_the_rim = (
        (p, q) for p, q in pairs if (p[0], q[1]) not in levels or (q[0], p[1]) not in levels
    )
    ends = ((point(p, levels[p]), point(q, levels[q])) for p, q in at_the_rim)
    strips = [closed([a - WIDTH, a + WIDTH, b + WIDTH, b - WIDTH]) for a, b in ends]
    area = shapely.Polygon(to_xy(ground))
    shapely.prepare(area)
    return [strip for strip in strips if not area.contains(shapely.polygons(to_xy(strip)))]


def _draw_level(ring: Ring, brush: Brush) -> list[Item]:
    items = brush.draw([ring], Paint.GROUND, Paint.INK)
    if brush.is_hatched:
        items += brush.draw(_level_lines(ring, _HATCHING / brush.frame.scale), None, Paint.INK)
    return items


def _level_lines(ring: Ring, apart: float) -> Iterator[Ring]:
    """Yield level lines across the area within a ring."""
    box = Box.bounding(np.array(ring))
    rows = 1j * np.arange(box.top, box.bottom, apart)[:, None] + [box.left, box.right]
    inside = multiline(rows).intersection(shapely.Polygon(to_xy(ring)).buffer(0))
    return (line.tolist() for line in Lines.of_strings(shapely.get_parts(inside)) if len(line) > 1)


def scenery_by_row(
    terraces: Terraces, architecture: Architecture, brush: Brush, rng: Random, flag: Ring
) -> dict[int, list[Item]]:
    """Return the drawn scenery of each row, but none by the flag. The figures take turns."""
    turns = {}
    for is_on_the_skyline, figures in (True, architecture.towers), (False, architecture.gardens):
        first = rng.randrange(len(figures))
        turns[is_on_the_skyline] = cycle([*figures[first:], *figures[:first]])
    rows: dict[int, list[Item]] = {}
    cloth = shapely.Polygon(to_xy(flag) if flag else None)
    for plot in sorted(terraces.plots, key=lambda plot: plot.foot):
        if flag and abs(plot.foot[0] - flag[0].real) < _FAR and plot.area.intersects(cloth):
            continue
        figure = next(turns[plot.is_on_the_skyline])
        rows.setdefault(plot.row, []).extend(_draw_figure(figure, plot, brush))
    return rows


def _draw_figure(figure: Figure, plot: Plot, brush: Brush) -> Iterator[Item]:
    foot, scale = complex(*plot.foot), plot.height / 100
    for paint, rings, is_outlined in figure:
        placed = ([foot + scale * point.conjugate() for point in ring] for ring in rings)
        yield from brush.draw(placed, paint, Paint.INK if is_outlined else None)
