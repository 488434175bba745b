"""Fits the formula of mazeprint/puzzles/reach.py: python tests/bench/reach.py [TRIALS]

Each trial searches one grid for its lowest and its highest score. The script prints how far the
formula is out, and the numbers that would fit these trials best.
"""

import math
import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from random import Random

import numpy as np

from mazeprint.grids.catalogue import GRID_NAMES, SUITED, TILES
from mazeprint.kinds.weave.make import WeaveMaker
from mazeprint.maze.carvers import CARVERS
from mazeprint.puzzles import reach
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.metrics import score_of
from mazeprint.search.attempts import Search, grid_of
from mazeprint.search.candidate import ANY_SCORE, Target
from mazeprint.search.sizing import reach_of, size_with_area
from mazeprint.shapes.art.library import art_names
from mazeprint.shapes.outline import silhouette_names
from mazeprint.shapes.shape import RECTANGLE, Shape
from mazeprint.support.errors import MazeprintError, Refusal

GATES = (2, 1), (1, 2), (2, 2), (3, 1), (1, 3), (1, 4), (3, 3), (3, 2), (4, 4)
ENDS = (Target(-100, 0), 150), (Target(300, 0), 300)  # Each with its swaps.


def random_spec(rng):
    shapes = RECTANGLE, Shape("name", rng.choice(silhouette_names()))
    shapes += Shape("art", rng.choice(list(art_names()))), Shape("text", rng.choice(["Mia", "DAD"]))
    (shape,) = rng.choices(shapes, [35, 40, 18, 7])
    grid = SUITED if shape.is_art else rng.choice(["square", "square", *GRID_NAMES])
    entrances, exits = ((None,) * count for count in rng.choice(GATES))
    settings = [
        {},
        {"entrances": entrances, "exits": exits, "connect": rng.choice(["one"] * 3 + ["all"])},
        {"exits": ("center",)},
        {"loops": rng.choice([0.1, 0.25, 0.5, 1])} if grid != TILES else {},
        {"algorithm": rng.choice(list(CARVERS))} if grid != TILES else {},
        {"maker": WeaveMaker(rng.choice([0.3, 0.6, 1]))} if grid == "square" else {},
    ]
    return MazeSpec(shape, grid, **rng.choices(settings, [25, 22, 6, 10, 15, 22])[0])


def trial(seed):
    """The spec's terms, the two scores that were found, and the formula's; or None."""
    rng = Random(seed)
    spec, area = random_spec(rng), math.exp(rng.uniform(math.log(24), math.log(2500)))
    try:
        spec = replace(spec, size=size_with_area(spec, area), seed=str(seed))
        grid, found = grid_of(spec, spec.size), []
        for target, swaps in ENDS:
            search = Search(spec)
            maze = search.run(grid, ANY_SCORE, 2)
            if maze is None or maze.shortfalls:
                return None
            maze.swap_toward(target, swaps, search.rng, steered=True)
            found.append(score_of(maze.metrics.effort))
    except (Refusal, MazeprintError):
        return None
    gates = math.log2(sum(spec.gate_counts) - 1)
    terms = {name: spec.grid == name for name in (*GRID_NAMES, SUITED)}
    terms |= {name: spec.algorithm == name for name in CARVERS if name != "runs"}
    terms |= {
        "a doubling": math.log2(len(grid.centres) / 100),
        "thinness": reach._thinness(spec, grid.silhouette.area),
        "false gates": gates * (not spec.connect_all),
        "connected gates": gates * spec.connect_all,
        "center gate": spec.has_center_gate,
        "loops": math.sqrt(spec.loops),
        "weave": math.sqrt(spec.maker.value) if spec.maker else 0,
    }
    return terms, found, reach_of(spec, grid)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        seeds = range(int(sys.argv[1]) if sys.argv[1:] else 800)
        terms, found, formula = zip(*filter(None, pool.map(trial, seeds)), strict=True)
    errors = np.abs(np.array(found) - np.array(formula))
    print(f"{len(found)} trials. Points by which the formula is out, at the low and the high end:")
    print("  median", np.median(errors, axis=0).round(1))
    print("  nine in ten within", np.percentile(errors, 90, axis=0).round(1))
    table = np.array([list(each.values()) for each in terms], dtype=float)
    for name, (low, high) in zip(terms[0], np.linalg.lstsq(table, found)[0], strict=True):
        print(f"{name:16} {low:6.1f} {high:6.1f}")
