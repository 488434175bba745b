"""Draws the walls under one row of walkways, with their ornaments."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from mazeprint.drawing.items import Item
from mazeprint.kinds.terraces.draw.brush import Brush
from mazeprint.kinds.terraces.draw.forms import ACCENT_TONES, Architecture, Figure, Ring, closed
from mazeprint.kinds.terraces.draw.paints import Paint
from mazeprint.kinds.terraces.lattice import CORNERS, STEPS, WALL, Place
from mazeprint.kinds.terraces.walkways import Line, Walkways

_DARKER = {Paint.PALE: Paint.LIT, Paint.LIT: Paint.SHADE, Paint.SHADE: Paint.DEEP}
_STOREY = 1.45  # Gaps.
_HATCHING = {False: 0.27, True: 0.11}  # Corridors between lines, by whether a wall is shaded.
_CLOSEST_HATCHING = 2.6  # Line weights.
_WIDEST_HATCHING = {False: 6.0, True: 2.8}  # Points.


class _Facing(NamedTuple):
    """One of the two ways that a visible wall can face, by the sides and corners of its landing."""

    is_shaded: bool
    side: int  # The one that the wall stands under.
    corner: int  # At which the wall ends. It starts at the front corner.
    onward: int  # The side beyond which it goes on toward the back...
    backward: int  # ...and toward the front.


_FACINGS = _Facing(False, 3, 3, 2, 0), _Facing(True, 0, 1, 1, 3)


class Wall(NamedTuple):
    """The wall under one side of a landing or of a passage."""

    top: Line  # From its front end.
    foot: tuple[complex, complex]  # Likewise.
    is_shaded: bool
    edges: tuple[complex, complex]  # How far up each end is inked. A seam in a wall is not.
    landing: int | None = None  # The cell above it, unless a passage is.

    @property
    def ring(self) -> Ring:
        return closed([*self.top, *self.foot[::-1]])


def walls_by_row(walkways: Walkways, on_the_ground: int | None) -> dict[int, list[Wall]]:
    """Return each row's walls, which face the reader. One cell may have none under it."""
    levels = dict(zip(walkways.places, walkways.levels, strict=True))
    if on_the_ground is not None:
        levels[walkways.places[on_the_ground]] += WALL

    rise = 1j * walkways.lattice.rise
    grounds = {facing: _grounds(levels, facing) for facing in _FACINGS}

    def walls_at(cell: int, facing: _Facing, ground: list[int]) -> Iterator[Wall]:
        """Yield the walls under a landing, and under the passage that leads back from it."""

        def seam(foot: complex, other: int) -> complex:
            """Return where the wall meets the other cell's, which may not reach so far down."""
            return foot - rise * max(0, ground[other] - ground[cell])

        sides, middle = walkways.beyond[cell], walkways.middles[cell]
        down = rise * (walkways.levels[cell] - ground[cell])
        near, far = middle + CORNERS[0], middle + CORNERS[facing.corner]
        before, other = sides.get(facing.backward), sides.get(facing.onward)
        if facing.side not in sides and down:
            foot = near + down, far + down
            first = near if before is None else seam(foot[0], before)
            edges = first, far if other is None else foot[1]
            yield Wall([near, far], foot, facing.is_shaded, edges, cell)
        if other is not None:
            end, climb = walkways.corner(other, 0), walkways.climb(cell, other)
            foot = far + down, end + down + rise * climb
            last = end if facing.side in walkways.beyond[other] else seam(foot[1], other)
            edges = far if facing.side in sides else foot[0], last
            yield Wall(walkways.profile(far, end, climb), foot, facing.is_shaded, edges)

    return {
        row: [wall for cell in cells for own in grounds.items() for wall in walls_at(cell, *own)]
        for row, cells in walkways.rows().items()
    }


def _grounds(levels: dict[Place, int], facing: _Facing) -> list[int]:
    """Return the level at each wall's foot: the ground of the cell it faces, or the other's."""
    (a, b), (c, d) = STEPS[facing.side], STEPS[facing.backward]
    return [
        min(level, levels.get((x + a, y + b), levels.get((x + c, y + d), level))) - WALL
        for (x, y), level in levels.items()
    ]


def draw_faces(walls: Sequence[Wall], brush: Brush) -> list[Item]:
    """Draw walls in their two tones. A stroke of the same tone hides the seams between them."""
    items: list[Item] = []
    for is_shaded, paint in (False, Paint.LIT), (True, Paint.SHADE):
        rings = [wall.ring for wall in walls if wall.is_shaded == is_shaded]
        items += brush.draw(rings, paint, None if brush.is_hatched else paint, brush.look.line(0))
    return items


def draw_walls(
    walls: Sequence[Wall], gap: float, architecture: Architecture, brush: Brush, rng: Random
) -> list[Item]:
    """Draw one row's walls with their ornaments and their lines, in a few drawings."""
    layers = defaultdict[tuple[int, Paint | None], list[Ring]](list)
    for wall in walls:
        across = (wall.foot[1] - wall.foot[0]) / 100
        for first_layer, figure, corner, down in _ornaments(wall, gap, architecture, rng):
            for layer, (paint, rings, _) in enumerate(figure, first_layer):
                own = _DARKER.get(paint, paint) if paint and wall.is_shaded else paint
                layers[layer, own] += (
                    [corner + point.real * across + point.imag * down for point in ring]
                    for ring in rings
                )
    items = draw_faces(walls, brush)
    if brush.is_hatched:
        items += brush.draw((line for w in walls for line in _hatching(w, brush)), None, Paint.INK)
    for (_, paint), rings in sorted(layers.items(), key=lambda layer: layer[0][0]):
        items += brush.draw(rings, paint, Paint.INK if brush.is_hatched else None)
    return items + brush.draw(map(_edges, walls), None, Paint.INK)


def draw_in_accent(walls: Sequence[Wall], brush: Brush) -> list[Item]:
    """Draw these few walls bare, in the brush's accents."""
    tones = ((wall, ACCENT_TONES[wall.is_shaded]) for wall in walls)
    return [item for wall, tone in tones for item in brush.draw([wall.ring], tone, Paint.INK)]


def _ornaments(
    wall: Wall, gap: float, architecture: Architecture, rng: Random
) -> Iterator[tuple[int, Figure, complex, complex]]:
    """Yield a wall's figures, each with its first layer, its corner, and one unit of its y."""
    top, unit = wall.top[0], 1j * gap / 100
    storeys = int((wall.foot[0] - top).imag / gap / _STOREY)
    if len(wall.top) == 2:
        yield 0, architecture.trim, top, unit
    for storey in range(storeys):
        if not (ornament := rng.choice(architecture.ornaments)):
            continue
        if not ornament.is_at_the_foot:
            yield 1, ornament.parts, top + 1j * gap * _STOREY * storey, unit
        elif storey == storeys - 1:
            yield 1, ornament.parts, wall.foot[0], -unit


def _edges(wall: Wall) -> Line:
    """Return the line along a wall's foot, and up its ends as far as they stand free."""
    (near, far), foot = wall.edges, wall.foot
    return [near] * (near != foot[0]) + [*foot] + [far] * (far != foot[1])


def _hatching(wall: Wall, brush: Brush) -> Iterator[Line]:
    """Yield upright lines over a wall. They fall alike on all walls, so no seam shows."""
    corridor = brush.frame.scale
    apart = min(_HATCHING[wall.is_shaded] * corridor, _WIDEST_HATCHING[wall.is_shaded])
    apart = max(apart, _CLOSEST_HATCHING * brush.fine * (2 - wall.is_shaded)) / corridor
    top, foot = (np.array(own if wall.is_shaded else own[::-1]) for own in (wall.top, wall.foot))
    xs = apart * np.arange(math.ceil(top[0].real / apart), math.ceil(top[-1].real / apart))
    highs, lows = (xs + 1j * np.interp(xs, own.real, own.imag) for own in (top, foot))
    return map(list, zip(highs.tolist(), lows.tolist(), strict=True))
