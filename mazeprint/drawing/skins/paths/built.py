"""Motifs of things that people build: houses, valves and gauges."""

import cmath

from shapely import box

from mazeprint.drawing.skins.paths.motif import Part, Style, joined, oval, polygon, strokes


def _door(left: float, right: float, top: float) -> Part:
    radius = (right - left) / 2
    arch = oval(complex(left + radius, top + radius), radius)
    return Part(joined(arch, box(left, top + radius, right, 0.92)), "door", Style.DETAIL)


COTTAGE = (
    Part(box(-0.8, -0.1, 0.8, 0.92), "wall"),
    Part(box(0.25, -0.95, 0.52, -0.5), "wall", Style.DETAIL),
    Part(polygon(-1 + 0.05j, -0.62 - 0.68j, 0.62 - 0.68j, 1 + 0.05j), "roof"),
    _door(-0.56, -0.14, 0.26),
    Part(box(0.12, 0.26, 0.56, 0.64), "glass", Style.DETAIL),
)
GABLED_HOUSE = (
    Part(polygon(-0.72 + 0.92j, -0.72 - 0.1j, -0.75j, 0.72 - 0.1j, 0.72 + 0.92j), "wall"),
    Part(polygon(-1 - 0.08j, -0.98j, 1 - 0.08j, 0.8 + 0.16j, -0.54j, -0.8 + 0.16j), "roof"),
    _door(-0.22, 0.22, 0.3),
    Part(oval(-0.06j, 0.18), "glass", Style.DETAIL),
)
TOWN_HOUSE = (
    Part(box(-0.7, -0.45, 0.7, 0.92), "wall"),
    Part(polygon(-0.92 - 0.38j, -0.98j, 0.92 - 0.38j), "roof"),
    _door(0.1, 0.48, 0.34),
    Part(
        joined(
            box(-0.48, -0.18, -0.12, 0.16),
            box(0.12, -0.18, 0.48, 0.16),
            box(-0.48, 0.36, -0.12, 0.7),
        ),
        "glass",
        Style.DETAIL,
    ),
)

_SPOKES = strokes(*([0, cmath.rect(0.8, turn * 1.047)] for turn in range(6))).buffer(0.065)
VALVE = (
    Part(_SPOKES, "spoke", Style.MARK),
    Part(oval(0, 1).difference(oval(0, 0.72)), "wheel"),
    Part(oval(0, 0.24), "brass", Style.DETAIL),
)
_TICKS = (cmath.rect(1, turn * 0.7 - 3.67) for turn in range(7))
GAUGE = (
    Part(oval(0, 1), "brass"),
    Part(oval(0, 0.76), "dial"),
    Part(strokes(*([0.5 * way, 0.64 * way] for way in _TICKS)), style=Style.FINE_LINE),
    Part(
        joined(polygon(-0.1 - 0.04j, 0.36 - 0.42j, 0.06 + 0.12j), oval(0.03j, 0.13)),
        "needle",
        Style.PATCH,
    ),
)
