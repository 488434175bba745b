"""The ice palace: icicles, pointed windows, crystals, and firs under snow."""

from mazeprint.kinds.terraces.draw import forms as f
from mazeprint.kinds.terraces.draw.forms import Architecture, Figure, Ornament, Part
from mazeprint.kinds.terraces.draw.paints import Paint, palette

_SNOW = Paint.TOP, Paint.PALE


def ice() -> Architecture:
    colors = palette(
        top="ffffff",
        riser="a9d3f0",
        ink="1d3266",
        pale="d5f0fc",
        lit="7dbdea",
        shade="568cd4",
        deep="4671bd",
        opening="2c478f",
        glow="ffe27a",
        accent="b9a3f2",
        accent_shade="8168d1",
        leaf="46a9a6",
        leaf_shade="277a88",
        ground="c6d6f0",
        rock="8fd6e3",
        rock_shade="559fc9",
    )
    fringe = f.ring(0, 0, 100, 0, 100, 12, 92, 13, 83, 38, 73, 13, 61, 13, 50, 54, 38, 13, 27, 13)
    icicles = [*fringe[:-1], *f.line(18, 32, 9, 13, 0, 12, 0, 0)]
    gate = f.ring(24, 0, 76, 0, 76, 60, 67, 82, 50, 100, 33, 82, 24, 60)
    door = Ornament([Part(Paint.OPENING, [gate], False)], is_at_the_foot=True)
    pane = Ornament([Part(Paint.GLOW, [f.ring(50, 58, 65, 74, 65, 104, 35, 104, 35, 74)], False)])
    gem = Ornament([Part(Paint.OPENING, [f.ring(50, 56, 66, 78, 50, 100, 34, 78)], False)])
    glints = [f.ring(14, 96, 54, 56, 68, 56, 14, 110), f.ring(44, 100, 84, 60, 84, 68, 44, 108)]
    return Architecture(
        colors,
        [Part(Paint.PALE, [icicles], False)],
        [door, pane, pane, gem, Ornament([Part(Paint.PALE, glints, False)]), None, None, None],
        [
            _crystals(f.PALE_TONES, f.ACCENT_TONES),
            _spire(),
            _crystals(f.ACCENT_TONES, f.WALL_TONES),
        ],
        [_snowy_fir(), _crystals(f.ACCENT_TONES, f.PALE_TONES), _snowman(), _snowy_fir()],
    )


def _crystal(half: float, height: float, tones: f.Tones) -> Figure:
    """Return one six-sided crystal with its point."""
    neck, foot = height - 1.7 * half, 0.6 * half
    left = f.ring(-foot, 0, 0, -3, 0, neck - 4, -half, neck)
    right = f.ring(foot, 0, 0, -3, 0, neck - 4, half, neck)
    tips = [f.ring(x, neck, 0, neck - 4, 0, height) for x in (-half, half)]
    facets = zip((*tones, Paint.TOP, tones[0]), (left, right, *tips), strict=True)
    return [Part(paint, [facet]) for paint, facet in facets]


def _crystals(tallest: f.Tones, others: f.Tones) -> Figure:
    beside = f.turned(_crystal(9, 68, others), 19, -7 + 1j)
    beside += f.turned(_crystal(9, 58, others), -23, 7 + 1j)
    return [*beside, *_crystal(13, 98, tallest), *f.turned(_crystal(7, 34, others), -14, 5 - 4j)]


def _spire() -> Figure:
    window = Part(Paint.GLOW, [f.ring(-8, 26, 2, 26, 2, 37, -3, 43, -8, 37)])
    eaves = f.line(-20, 57, -17, 44, -13, 52, -8, 42, -4, 50, 1, 41, 6, 50, 11, 43, 14, 52, 18, 45)
    icicles = Part(Paint.TOP, [f.closed([*eaves, 20 + 57j])])
    return [*f.drum(16, 0, 56), window, icicles, *f.cone(20, 59, 99, f.ACCENT_TONES)]


def _snowy_fir() -> Figure:
    figure = [Part(Paint.OPENING, [f.oblong(-4, -2, 4, 14)])]
    for radius, low, tip in (28, 22, 64), (21, 45, 82), (14, 67, 97):
        figure += f.cone(radius, low, tip, f.LEAF_TONES)
        figure += f.cone(0.72 * radius, low + 0.28 * (tip - low), tip, _SNOW)
    return figure


def _snowman() -> Figure:
    dots = [f.arc(at, 2, 2) for at in (-5 + 57j, 5 + 57j, 26j, 16j)]
    return [
        Part(None, [f.line(-18, 28, -33, 42), f.line(18, 28, 33, 42)]),
        Part(Paint.TOP, [f.arc(18j, 22, 22)]),
        Part(Paint.TOP, [f.arc(53j, 15, 15)]),
        Part(Paint.ACCENT, [f.ring(-14, 43, 14, 43, 13, 36, 14, 24, 7, 24, 6, 36, -14, 36)]),
        Part(Paint.INK, dots, False),
        Part(Paint.GLOW, [f.ring(0, 53, 12, 49, 0, 48)]),
        Part(
            Paint.OPENING, [f.ring(-16, 64, 16, 64, 16, 67, 9, 67, 9, 81, -9, 81, -9, 67, -16, 67)]
        ),
    ]
