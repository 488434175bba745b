"""Every built-in shape on every grid at three sizes, proved on the pixels; and the time to cut.

python tests/bench/shapes.py
"""

import json
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from itertools import product
from pathlib import Path

import shapely

sys.path.insert(0, str(Path(__file__).parents[1]))

from support import assert_page_is_true, assert_rules

import mazeprint
from mazeprint.check.audit import audit
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import GRID_NAMES, grid_for
from mazeprint.grids.grid import OUTSIDE, GridNeeds
from mazeprint.grids.tilings import TILINGS
from mazeprint.shapes.outline import fitted, silhouette_names, size_for
from mazeprint.shapes.shape import Shape
from mazeprint.support.geometry import to_xy
from mazeprint.support.workers import Workers


def prove(case):
    shape, grid, size = case
    section = {"shape": shape, "grid": grid, "size": size * 3 // 2 if grid == "tiles" else size}
    config = {"sections": [section], "output": {"formats": ["json"]}, "solutions": {"per_page": 1}}
    with tempfile.TemporaryDirectory() as folder:
        try:
            built = mazeprint.build(config, folder)
            (maze,) = json.loads(Path(folder, "mazes.json").read_bytes())["mazes"]
            assert_rules(maze)
            assert_page_is_true(built.folder, built.report["puzzles"][0], maze)
            assert audit(built.folder, Workers())[1] == []
        except Exception as error:
            print(*case, repr(error), flush=True)
            return "refused" if isinstance(error, mazeprint.MazeprintError) else "faulty"
    return "proved"


def cutting():
    for grid in GRID_NAMES:
        times = []
        for shape in Shape("name", "heart"), Shape("name", "cat"), Shape("text", "LOVE"):
            size = size_for(shape, 2000, 0.8)
            start = time.perf_counter()
            grid_for(shape, grid, size, GridNeeds())
            times.append(time.perf_counter() - start)
        print(f"{grid}: cutting 2,000 cells takes at most {max(times):.2f} s")


def outline_error(case):
    """How far the true outline strays from the printed one, in cells, at 25 cells across."""
    shape, size = Shape("name", case[0]), Size(25, 25)
    grid = grid_for(shape, case[1], size, GridNeeds())
    rim = shapely.linestrings(to_xy(grid.ends[grid.sides[:, 1] == OUTSIDE]))
    printed = shapely.STRtree([*rim, *shapely.get_parts(grid.ink)])
    true = shapely.points(shapely.get_coordinates(fitted(shape, size).boundary.segmentize(0.1)))
    # Where a corridor joins two parts, the outline is open on purpose.
    on_edge = true[shapely.dwithin(grid.silhouette.boundary, true, 0.01)]
    return printed.query_nearest(on_edge, return_distance=True)[1].max(), case


def outlines():
    with ProcessPoolExecutor() as pool:
        error, case = max(
            pool.map(outline_error, product(silhouette_names(), TILINGS), chunksize=5)
        )
    print(f"outlines: at worst {error:.3f} of a cell, for {case}")


def sweep():
    with ProcessPoolExecutor() as pool:
        print(
            Counter(
                pool.map(prove, product(silhouette_names(), GRID_NAMES, (12, 20, 30)), chunksize=6)
            )
        )


if __name__ == "__main__":
    for name in sys.argv[1:] or ["cutting", "outlines", "sweep"]:
        globals()[name]()
