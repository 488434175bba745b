"""Reads and writes the traces of the bundled pictures and icons, which are made beforehand.

They are one archive, with a member for each picture. `templates/art/remake.py` writes it.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from mazeprint.config.values import Color
from mazeprint.support.files import bundled
from mazeprint.support.packing import pack, unpack

ARCHIVE = "traces.zip"
_STEPS_A_PIXEL = 100  # Tracing snaps every corner to these, so whole numbers lose nothing.
_UNIX = 3  # A zip file names the system that wrote it, and must be the same from any.


class PackedRegions(NamedTuple):
    """A picture's regions of colour, in whole numbers that compress well."""

    moves: NDArray[np.int32]  # From each corner to the next: a row of x, and a row of y.
    ring_starts: list[int]
    region_starts: list[int]
    colors: list[Color]

    @classmethod
    def of(cls, regions: Sequence[tuple[shapely.Polygon, Color]]) -> "PackedRegions":
        _, corners, (rings, starts) = shapely.to_ragged_array([area for area, _ in regions])
        steps = np.rint(corners * _STEPS_A_PIXEL)
        if not np.array_equal(steps / _STEPS_A_PIXEL, corners):
            raise ValueError("a corner lies between two steps, and would move")
        moves = np.diff(steps, axis=0, prepend=0).T.astype("<i4")
        return cls(moves, rings.tolist(), starts.tolist(), [color for _, color in regions])

    def unpacked(self) -> Iterable[tuple[shapely.Polygon, Color]]:
        corners = np.ascontiguousarray(self.moves.cumsum(axis=1).T) / _STEPS_A_PIXEL
        starts = np.array(self.ring_starts), np.array(self.region_starts)
        areas = shapely.from_ragged_array(shapely.GeometryType.POLYGON, corners, starts)
        return zip(areas, self.colors, strict=True)


class Capacity(NamedTuple):
    """How well a picture holds a maze."""

    coarsest: int  # The fewest cells along its longer side.
    coverage: float  # The share of its silhouette that the maze should cover at that size.


class MazeTrace(NamedTuple):
    """What is known of a library picture that can hold a maze."""

    regions: dict[float, PackedRegions]  # By the widest line that was taken for an outline.
    outline: BaseGeometry  # Without its loose bits.
    capacity: Capacity


class PictureTrace(NamedTuple):
    at_gate: PackedRegions
    for_maze: MazeTrace | None


_CLASSES = PackedRegions, Capacity, MazeTrace, PictureTrace


@lru_cache(maxsize=128)
def picture_trace(name: str) -> PictureTrace:
    trace: PictureTrace = unpack(_archive().read(f"pictures/{name}"), _CLASSES)
    return trace


def maze_trace(name: str) -> MazeTrace:
    """Return the trace of a library picture that can hold a maze, or raise KeyError."""
    if (trace := picture_trace(name).for_maze) is None:
        raise KeyError(name)
    return trace


def icon_trace(name: str) -> BaseGeometry:
    outline: BaseGeometry = unpack(_archive().read(f"icons/{name}"))
    return outline


def write_traces(
    path: Path, pictures: dict[str, PictureTrace], icons: dict[str, BaseGeometry]
) -> None:
    """Write the archive. The same traces always give the same bytes."""
    with ZipFile(path, "w") as archive:
        for folder, traces in ("pictures", pictures), ("icons", icons):
            for name in sorted(traces):
                member = ZipInfo(f"{folder}/{name}")
                member.create_system = _UNIX
                archive.writestr(member, pack(traces[name], _CLASSES), ZIP_DEFLATED, 9)


@cache
def _archive() -> ZipFile:
    # Not an open file, whose position a forked process would share.
    return ZipFile(BytesIO(bundled("art", ARCHIVE).read_bytes()))
