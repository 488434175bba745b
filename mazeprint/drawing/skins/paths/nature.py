"""Motifs of plants, stones and small creatures."""

import cmath

import numpy as np

from mazeprint.drawing.skins.paths.motif import (
    Part,
    Style,
    curve,
    joined,
    oval,
    polygon,
    softened,
    strokes,
    tapered,
)

_CROWN = joined(
    oval(-0.22j, 0.6),
    *(oval(-0.22j + cmath.rect(0.48, turn * 0.898 - 1.57) * 1.0, 0.3) for turn in range(7)),
)
TREE = (
    Part(polygon(-0.11 + 0.2j, 0.11 + 0.2j, 0.17 + 0.98j, -0.17 + 0.98j), "wood"),
    Part(_CROWN, "leaf"),
    Part(
        joined(oval(-0.22 - 0.48j, 0.24, 0.17, -30), oval(0.12 - 0.62j, 0.09)), "lit", Style.PATCH
    ),
    Part(
        strokes(
            curve(0.05 + 0.1j, 0.3 + 0.2j, 0.42 - 0.05j), curve(-0.45, -0.35 + 0.16j, -0.2 + 0.12j)
        ),
        style=Style.FINE_LINE,
    ),
)

_BOUGHS = 0.4 - 0.42j, 0.2 - 0.42j, 0.6 + 0.1j, 0.34 + 0.1j, 0.76 + 0.62j
FIR = (
    Part(polygon(-0.13 + 0.5j, 0.13 + 0.5j, 0.13 + 0.98j, -0.13 + 0.98j), "wood"),
    Part(polygon(-1j, *_BOUGHS, *(-point.conjugate() for point in _BOUGHS[::-1])), "needle"),
)

_SHRUB = joined(
    oval(-0.55 + 0.22j, 0.4), oval(-0.1j, 0.55), oval(0.55 + 0.22j, 0.4), oval(0.3j, 0.6, 0.33)
)
_LEAVES = (
    (-0.2 - 0.25j, 55),
    (0.18 - 0.2j, -55),
    (-0.6 + 0.22j, 40),
    (0.6 + 0.22j, -40),
    (0.25j, 90),
)
BUSH = (
    Part(_SHRUB, "shrub"),
    Part(joined(*(oval(at, 0.17, 0.08, tilt) for at, tilt in _LEAVES)), "sprig", Style.PATCH),
)

TUFT = (
    Part(
        strokes([-0.8 - 0.35j, -0.35 + 0.55j], [-0.8j, 0.55j], [0.8 - 0.4j, 0.35 + 0.55j]),
        "blade",
        Style.LINE,
    ),
)

FLOWER = (
    Part(
        joined(oval(0, 0.4), *(oval(cmath.rect(0.6, n * 1.257 - 1.57), 0.38) for n in range(5))),
        "petal",
    ),
    Part(oval(0, 0.3), "heart"),
)

_STALKS = curve(0.92j, -0.1 + 0.2j, -0.42 - 0.88j), curve(0.05 + 0.92j, 0.1 + 0.1j, 0.26 - 0.98j)
REEDS = (
    Part(
        joined(
            tapered(curve(-0.1 + 0.92j, -0.35 + 0.1j, -0.92 - 0.12j), 0.12),
            tapered(curve(0.15 + 0.92j, 0.4 + 0.1j, 0.88 - 0.3j), 0.12),
            tapered(curve(0.02 + 0.92j, 0.3j, -0.06 - 0.3j), 0.08),
        ),
        "reed",
        Style.MARK,
    ),
    Part(strokes(*_STALKS), "reed", Style.LINE),
    Part(strokes(_STALKS[0][10:15], _STALKS[1][10:15]).buffer(0.14), "cattail", Style.MARK),
)

_ROCK = polygon(-0.95 + 0.55j, -0.8 - 0.2j, -0.25 - 0.68j, 0.45 - 0.5j, 0.8 + 0.1j, 0.7 + 0.55j)
STONES = (
    Part(softened(_ROCK, 0.3), "stone"),
    Part(oval(-0.25 - 0.22j, 0.28, 0.14, -30), "shine", Style.PATCH),
    Part(oval(0.55 + 0.42j, 0.38, 0.27), "stone", Style.DETAIL),
)
_COBBLE = polygon(-1.05 + 0.1j, -0.55 - 0.68j, 0.5 - 0.72j, 1.08 - 0.05j, 0.6 + 0.7j, -0.5 + 0.66j)
PEBBLE = (
    Part(softened(_COBBLE, 0.5), "stone"),
    Part(oval(-0.25 - 0.25j, 0.34, 0.16, -15), "shine", Style.PATCH),
)

_PAD = oval(0, 1, 0.86).difference(polygon(0.05 + 0.05j, 1.2 + 0.35j, 0.7 + 1j))
PLAIN_PAD = (Part(_PAD, "pad"),)
LILY_PAD = (
    *PLAIN_PAD,
    Part(
        strokes(
            *([0.2 * way, 0.62 * way] for way in np.exp(1j * np.array([1.9, 2.9, 3.9, 4.9, 5.9])))
        ),
        "vein",
        Style.FINE_LINE,
    ),
)
WATER_LILY = (
    *PLAIN_PAD,
    *(
        Part(
            joined(
                *(oval(0.1j - 0.12 + cmath.rect(0.36, np.radians(d)), 0.38, 0.17, d) for d in tilts)
            ),
            "petal",
            style,
        )
        for tilts, style in [
            ((-170, -10), Style.DETAIL),
            ((-130, -50), Style.DETAIL),
            ((-90,), Style.DETAIL),
        ]
    ),
)

_WRIGGLE = [complex(x, 0.13 * np.sin(x * 5.6)) for x in np.linspace(-0.86, 0.8, 33)]
WORM = (
    Part(joined(strokes(_WRIGGLE).buffer(0.105), oval(_WRIGGLE[-1], 0.15)), "worm"),
    Part(
        strokes(
            *(
                [
                    _WRIGGLE[n] + side * 1j * (_WRIGGLE[n + 1] - _WRIGGLE[n - 1])
                    for side in (-0.75, 0.75)
                ]
                for n in range(4, 28, 4)
            )
        ),
        style=Style.FINE_LINE,
    ),
    Part(oval(_WRIGGLE[-1] + 0.03 - 0.02j, 0.04), style=Style.PATCH),
)

_TAP = np.array([complex(x, 0.035 * np.sin(x * 7)) for x in np.linspace(-0.95, 1, 33)])
_ROOTLET = np.array(curve(0, 0.2 + 0.45j, 0.55 + 0.35j, 0.85 + 0.7j))
ROOT = (
    Part(
        joined(
            oval(_TAP[0], 0.045),
            tapered(_TAP.tolist(), 0.045, 0.004),
            *(
                tapered(
                    _TAP[2 + 3 * n] + size * (_ROOTLET.conj() if n % 2 else _ROOTLET), size / 14
                )
                for n, size in enumerate([0.26, 0.3, 0.22, 0.28, 0.26, 0.18, 0.22, 0.16, 0.13])
            ),
        ),
        "root",
        Style.MARK,
    ),
)
