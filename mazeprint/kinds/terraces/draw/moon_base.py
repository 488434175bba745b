"""The moon base: portholes, airlocks, domes, antennae, a rocket and craters."""

from mazeprint.kinds.terraces.draw import forms as f
from mazeprint.kinds.terraces.draw.forms import Architecture, Figure, Ornament, Part
from mazeprint.kinds.terraces.draw.paints import Paint, palette

_GLASS = Paint.LEAF, Paint.LEAF_SHADE


def moon_base() -> Architecture:
    colors = palette(
        top="ffffff",
        riser="c5cbe2",
        ink="1f2140",
        pale="e4e8f5",
        lit="98a2cb",
        shade="69719f",
        deep="4d5384",
        opening="2b2e5a",
        glow="ffd84d",
        accent="ff8a3c",
        accent_shade="d65a2a",
        leaf="8fe6f0",
        leaf_shade="45b3d6",
        ground="cfc8bf",
        rock="9c948f",
        rock_shade="6f6870",
    )
    frame = Part(Paint.OPENING, [f.arc(50 + 60j, 26, 26)[::2]], False)
    porthole = Ornament([frame, Part(Paint.LEAF, [f.arc(50 + 60j, 17, 17)[::2]], False)])
    panes = [f.oblong(x, 47, x + 16, 67) for x in (19, 42, 65)]
    strip = Part(Paint.OPENING, [f.oblong(12, 40, 88, 74)], False)
    lights = Ornament([strip, Part(Paint.GLOW, panes, False)])
    hatch = f.ring(20, 0, 80, 0, 80, 88, 66, 106, 34, 106, 20, 88)
    leaves = [
        f.ring(50 + 3 * x, 0, 50 + 22 * x, 0, 50 + 22 * x, 84, 50 + 12 * x, 97, 50 + 3 * x, 97)
        for x in (-1, 1)
    ]
    airlock = Ornament([Part(Paint.OPENING, [hatch], False), Part(Paint.PALE, leaves, False)], True)
    vent = Ornament([Part(Paint.SHADE, [f.oblong(22, y, 78, y + 8) for y in (42, 57, 72)], False)])
    return Architecture(
        colors,
        [Part(Paint.ACCENT, [f.oblong(0, 13, 100, 23)], False)],
        [porthole, porthole, lights, airlock, vent, None, None, None],
        [_dome(34), _dish(), _rocket(), _mast()],
        [_craters(), _dome(12), _craters(), _dish()],
    )


def _dome(height: float) -> Figure:
    """Return a glass dome with an aerial, on a drum of this height."""
    top = height + 28
    ribs = [f.arc(1j * height, x, 28, 90, -22) for x in (-14, 14)]
    ribs.append(f.rim(1j * (height + 15), 23.6, -180, 0))
    aerial = (
        Part(None, [f.line(0, top, 0, top + 14)]),
        Part(Paint.ACCENT, [f.arc(1j * top + 16j, 3, 3)]),
    )
    base = f.drum(30, 2, height, f.PALE_TONES)
    return [*base, *aerial, *f.dome(28, height, _GLASS), Part(None, ribs)]


def _dish() -> Figure:
    bowl = [
        Part(Paint.LIT, [f.closed(f.arc(0, 28, 19, -180, 0))]),
        Part(Paint.TOP, [f.arc(0, 28, 10)]),
        Part(None, [f.line(-17, 0, 0, 23, 17, 0), f.line(0, -3, 0, 23)]),
        Part(Paint.ACCENT, [f.arc(24j, 3.5, 3.5)]),
    ]
    post = f.drum(15, 0, 24, f.PALE_TONES) + f.cone(9, 25, 64, f.ACCENT_TONES)
    return [*post, *f.turned(bowl, 32, -2 + 66j)]


def _mast() -> Figure:
    legs = f.line(-13, 0, 0, 84, 13, 0)
    struts = f.line(-13, 0, 10.5, 16, -8.2, 31, 6.2, 44, -4.3, 56, 2.8, 66)
    mirrored = [-point.conjugate() for point in struts]
    waves = [f.arc(86j, r, r, middle - 35, middle + 35) for r in (10, 17) for middle in (0, 180)]
    return [Part(None, [legs, struts, mirrored, *waves]), Part(Paint.ACCENT, [f.arc(86j, 5, 5)])]


def _rocket() -> Figure:
    side = f.line(10, 14, 14, 34, 15, 52, 13, 68, 9, 81)
    other = [-point.conjugate() for point in reversed(side)]
    fins = [f.ring(13 * x, 48, 26 * x, 28, 27 * x, 2, 10 * x, 18) for x in (-1, 1)]
    return [
        Part(Paint.ACCENT, fins),
        Part(Paint.OPENING, [f.ring(-7, 14, 7, 14, 9, 5, -9, 5)]),
        *f.shaded(side + other, side + f.line(4, 81, 8, 52, 5, 14), (Paint.TOP, Paint.LIT)),
        Part(Paint.ACCENT, [f.ring(-9, 81, 9, 81, 5, 91, 0, 99, -5, 91)]),
        Part(Paint.LEAF, [f.arc(62j, 7, 7)]),
    ]


def _craters() -> Figure:
    def crater(middle: complex, radius: float) -> Figure:
        lip = middle + 0.3j * radius
        slope = f.closed(f.rim(middle, radius, -180, 0) + f.rim(lip, 0.78 * radius, 0, 180))
        hollow = Part(Paint.ROCK_SHADE, [f.rim(lip, 0.62 * radius)])
        return [Part(Paint.PALE, [slope]), hollow]

    return crater(17 + 27j, 15) + crater(2j, 32)
