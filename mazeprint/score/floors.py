"""What is too easy at any level."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from mazeprint.score.metrics import Metrics

_AMPLE_CELLS = 60
_AMPLE_REGION = 30  # Cells for each tree of passages.
_TRIVIAL_CELLS, _TRIVIAL_TILES = 12, 26  # Ways among blocks fork about half as often.


@dataclass(frozen=True)
class Floors:
    false_entrances: int
    blocked: bool
    require: Mapping[str, float] = field(default_factory=dict)

    def shortfalls(self, metrics: Metrics) -> dict[str, float]:
        """Each reason to reject the maze, with the share of the floor that is missing."""
        cells, regions = metrics.cells, 1 + len(metrics.regions)
        # A small or crowded maze cannot have all this: `room` falls from 1 to 0.
        trivial = _TRIVIAL_TILES if self.blocked else _TRIVIAL_CELLS
        room = min(
            (cells - trivial) / (_AMPLE_CELLS - trivial),
            (cells / regions - 6) / (_AMPLE_REGION - 6),
        )
        room = min(1.0, max(0.0, room))
        decisions = max(2, 0.35 * math.sqrt(cells))
        if room < 1:
            decisions = round(decisions * room)
        checks = [
            (
                "too little to get wrong",
                metrics.effort_ratio - 1,
                (0.15 if cells < 300 else 0.3) * room,
            ),
            ("heading for the goal solves it", metrics.misdirection, 0.15 * room),
            ("too few decisions", metrics.decisions + self.false_entrances, decisions),
            ("solution too direct", metrics.detour - 1, 0.4 * room),
            ("one guess decides all", 1 - metrics.largest_branch, 0.65 * room),
        ]
        for share, reach in metrics.regions:
            checks.append(("a false gate's region is too small", share, 0.4 * room))
            checks.append(("a false gate fails too soon", reach, 0.6 * room))
        for name, least in self.require.items():
            checks.append((f"{name} below the required {least:g}", getattr(metrics, name), least))
        missing: dict[str, float] = {}
        for reason, value, floor in checks:
            if value < floor - 1e-9 and floor > 0:
                missing[reason] = missing.get(reason, 0) + (floor - value) / floor
        return missing
