"""The temple: colonnades, hanging vines, porticoes and palms."""

from mazeprint.kinds.terraces.draw import forms as f
from mazeprint.kinds.terraces.draw.forms import Architecture, Figure, Ornament, Part
from mazeprint.kinds.terraces.draw.paints import Paint, palette


def temple() -> Architecture:
    colors = palette(
        top="fffef4",
        riser="e0cb8e",
        ink="33301f",
        pale="f8ebbd",
        lit="e8cb80",
        shade="bd9752",
        deep="94703f",
        opening="54452e",
        glow="ffd84d",
        accent="2fb0a5",
        accent_shade="1c7f7e",
        leaf="5db548",
        leaf_shade="2a7d3f",
        ground="86c48a",
        rock="a08a5c",
        rock_shade="756243",
    )
    bays = [f.ring(*_bay(left, left + 28)) for left in (11, 61)]
    colonnade = Ornament([Part(Paint.OPENING, bays, False)])
    key = f.ring(
        *(20, 42, 80, 42, 80, 88, 36, 88, 36, 62, 58, 62, 58, 70, 46, 70, 46, 79, 69, 79),
        *(69, 52, 30, 52, 30, 88, 20, 88),
    )
    carving = Ornament([Part(Paint.SHADE, [key], False)])
    vines = Ornament(_vine(30, 5) + _vine(72, 3))
    return Architecture(
        colors,
        [Part(Paint.ACCENT, [f.oblong(0, 12, 100, 21)], False)],
        [colonnade, colonnade, colonnade, vines, Ornament(_vine(52, 5)), carving, None, None],
        [_portico(), _palm(), _shrine(), _palm()],
        [_palm(), _column(), _palm()],
    )


def _bay(left: float, right: float) -> tuple[float, ...]:
    """Return the corners of the dark between two columns, which their capitals and bases narrow."""
    down = (6, 32), (6, 39), (0, 46), (0, 132), (6, 138), (6, 146)
    sides = [(left + x, y) for x, y in down] + [(right - x, y) for x, y in reversed(down)]
    return tuple(number for point in sides for number in point)


def _vine(x: float, leaves: int) -> Figure:
    """Return a strand of leaves that hangs from a walkway, to the left and the right in turn."""

    def leaf(y: float, side: int) -> f.Ring:
        return f.ring(x - 4 * side, y, x + 15 * side, y + 1, x + 21 * side, y + 22, x, y + 21)

    return [
        Part(paint, [leaf(2 + 19 * n, side) for n in range(first, leaves, 2)], False)
        for first, side, paint in ((0, -1, Paint.LEAF_SHADE), (1, 1, Paint.LEAF))
    ]


def _palm() -> Figure:
    trunk = Part(Paint.SHADE, [f.ring(-9, -2, 1, -2, 2, 30, 4, 66, -1, 66, -5, 32)])
    bark = Part(None, [f.line(-7, 14, 1, 12), f.line(-5, 28, 2, 26), f.line(-3, 42, 3, 40)])
    blade = f.line(0, 0, 7, 7, 17, 9, 27, 4, 33, -7, 25, -3, 22, -6, 17, -1, 13, -4, 9, 0)
    right, left = f.closed(blade), f.closed([-point.conjugate() for point in blade])
    fronds: Figure = []
    for degrees, size, paint in (
        (-32, 0.9, Paint.LEAF_SHADE),
        (58, 0.85, Paint.LEAF),
        (10, 1, Paint.LEAF),
    ):
        fronds += f.turned([Part(paint, [right])], degrees, 1 + 67j, size)
        fronds += f.turned([Part(paint, [left])], -degrees, 1 + 67j, size)
    return [trunk, bark, *fronds]


def _column() -> Figure:
    flutes = Part(None, [f.line(x, 10, x, 62) for x in (-3.5, 3.5)])
    shaft = *f.drum(10, 8, 68, f.PALE_TONES), flutes
    creeper = [f.ring(-13, y, -4, y + 3, -1, y + 12, -11, y + 10) for y in (12, 40)]
    creeper.append(f.ring(13, 26, 4, 29, 1, 38, 11, 36))
    return [*f.block(17, 0, 8), *shaft, Part(Paint.LEAF, creeper), *f.block(17, 71, 78)]


def _portico() -> Figure:
    steps = [f.oblong(-33, 0, 33, 24), f.oblong(-30, 24, 30, 29)]
    columns = [f.oblong(x - 3.5, 29, x + 3.5, 62) for x in (-23, -7.7, 7.7, 23)]
    return [
        Part(Paint.LIT, steps),
        Part(Paint.OPENING, [f.oblong(-24, 29, 24, 62)], False),
        Part(Paint.PALE, columns),
        Part(Paint.ACCENT, [f.oblong(-29, 62, 29, 68)]),
        Part(Paint.PALE, [f.ring(-33, 68, 33, 68, 0, 89)]),
        Part(Paint.GLOW, [f.arc(76j, 4, 4)]),
    ]


def _shrine() -> Figure:
    tiers = f.block(32, 9, 30) + f.block(25, 30, 42) + f.block(18, 42, 53) + f.block(12, 53, 73)
    doors = [f.ring(3 * x, 48, 9 * x, 51.5, 9 * x, 65, 3 * x, 61.5) for x in (-1, 1)]
    roof = f.block(15, 73, 78, f.ACCENT_TONES) + f.block(6, 78, 86)
    return [*tiers, Part(Paint.OPENING, doors, False), *roof]
