"""The castle: battlements, banners, towers, and trees."""

from mazeprint.kinds.terraces.draw import forms as f
from mazeprint.kinds.terraces.draw.forms import Architecture, Figure, Ornament, Part
from mazeprint.kinds.terraces.draw.paints import Paint, palette

_MERLON = 34  # Degrees round a tower.


def castle() -> Architecture:
    colors = palette(
        top="fffdf5",
        riser="ecc39b",
        ink="3a2438",
        pale="fbe0bd",
        lit="f0b482",
        shade="cf7f5f",
        deep="a85a4c",
        opening="59304a",
        glow="ffd84d",
        accent="e23d45",
        accent_shade="a82739",
        leaf="4fa865",
        leaf_shade="2b7650",
        ground="a3d183",
        rock="7dab66",
        rock_shade="59875a",
    )
    crenels = Part(Paint.SHADE, [f.oblong(x, 0, x + 24, 23) for x in (13, 63)], False)
    door = Ornament([Part(Paint.OPENING, [f.arch(50, 27, 0, 76)], False)], is_at_the_foot=True)
    window = Ornament([Part(Paint.OPENING, [f.arch(50, 14, 88, 56)], False)])
    slits = Ornament([Part(Paint.OPENING, [f.arch(x, 8, 80, 52) for x in (32, 68)], False)])
    cloth = Part(Paint.ACCENT, [f.ring(28, 34, 72, 34, 72, 108, 50, 90, 28, 108)], False)
    banner = Ornament([cloth, Part(Paint.GLOW, [f.ring(50, 46, 61, 60, 50, 74, 39, 60)], False)])
    courses = [f.oblong(14, 48, 46, 61), f.oblong(52, 48, 84, 61), f.oblong(33, 67, 65, 80)]
    stones = Ornament([Part(Paint.SHADE, courses, False)])
    return Architecture(
        colors,
        [crenels],
        [door, door, window, window, slits, banner, stones, None, None, None],
        [_spire(), _keep()],
        [f.fir(f.LEAF_TONES), _oak(), f.fir(f.LEAF_TONES), _spire()],
    )


def _spire() -> Figure:
    window = Part(Paint.OPENING, [f.arch(-3, 4, 26, 36)], False)
    walls = *f.drum(16, 0, 52), window, *f.drum(19.5, 52, 57, f.PALE_TONES)
    return [*walls, *f.cone(22, 59, 97, f.ACCENT_TONES)]


def _keep() -> Figure:
    def merlon(middle: float, paint: Paint) -> Part:
        first, last = middle - _MERLON / 2, middle + _MERLON / 2
        return Part(paint, [f.closed(f.rim(63j, 24, first, last) + f.rim(72j, 24, last, first))])

    windows = Part(Paint.OPENING, [f.arch(-7, 3.5, 28, 37), f.arch(7, 3.5, 28, 37)], False)
    behind = (merlon(middle, Paint.SHADE) for middle in (30, 90, 150))
    in_front = merlon(-150, Paint.LIT), merlon(-90, Paint.LIT), merlon(-30, Paint.SHADE)
    return [*f.drum(19, 0, 54), windows, *f.drum(24, 54, 63), *behind, *in_front]


def _oak() -> Figure:
    trunk = Part(Paint.OPENING, [f.ring(-6, -2, 6, -2, 3, 30, -3, 30)])
    lobes = (-15 + 45j, 100, 290), (0 + 38j, 225, 315), (15 + 45j, -110, 80), (0 + 65j, -10, 190)
    crown = [point for middle, first, last in lobes for point in f.arc(middle, 17, 18, first, last)]
    dark = [*f.arc(38j, 17, 18, 270, 315), *f.arc(15 + 45j, 17, 18, -110, 80), 16 + 44j, 8 + 32j]
    return [trunk, *f.shaded(crown, dark, f.LEAF_TONES)]
