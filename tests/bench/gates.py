"""How far apart a single pair of gates lies, on finished mazes of every shape, grid and level.

python tests/bench/gates.py [sweep] [words]
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.configs import WORDS
from support.spans import runs_through_every_letter, span_shares, sticks_out

from mazeprint.config.difficulty import LEVELS
from mazeprint.config.values import Size
from mazeprint.grids.catalogue import GRID_NAMES
from mazeprint.pipeline.cache import find_maze
from mazeprint.puzzles.difficulty import Difficulty
from mazeprint.puzzles.spec import MazeSpec
from mazeprint.score.metrics import level_midpoint
from mazeprint.search.attempts import grid_of
from mazeprint.search.sizing import size_with_area, smallest_area
from mazeprint.shapes.outline import silhouette_names
from mazeprint.shapes.shape import Shape
from mazeprint.support.errors import Refusal

FAR = 0.65  # Of the shape's longest distance.
SIZES = [(9, 9), (12, 12), (12, 15), (15, 20), (20, 20), (20, 26), (30, 36), (50, 60)]


def spec_for(number):
    rng, names = Random(number), silhouette_names()
    return MazeSpec(
        shape=Shape("name", names[number % len(names)]),
        grid=rng.choice(GRID_NAMES),
        size=Size(*rng.choice(SIZES)),
        difficulty=Difficulty(level_midpoint(rng.choice(list(LEVELS))), is_number=False),
        seed=f"gates {number}",
        gates_at_sides=rng.random() < 0.3,
    )


def measure(spec):
    """The shares by steps and by length, and whether an arrow sticks out. None if refused."""
    try:
        maze = find_maze(spec).maze
    except Refusal:
        return None
    gates = maze.entrances + maze.exits
    shares = span_shares(grid_of(spec, spec.size), maze)
    return *shares, any(sticks_out(maze.box, gate, spec.gates_at_sides) for gate in gates)


def report(name, found):
    steps, lengths, arrows = zip(*found, strict=True)
    far = sum(min(shares) >= FAR for shares in zip(steps, lengths, strict=True))
    print(
        f"{name}: {far} of {len(found)} far apart ({far / len(found):.1%}); median "
        f"{median(steps):.2f} by steps, {median(lengths):.2f} by length; {sum(arrows)} stick out"
    )


def sweep(count=920):
    specs = [spec_for(number) for number in range(count)]
    with ProcessPoolExecutor() as pool:
        found = zip(specs, pool.map(measure, specs, chunksize=4), strict=True)
        built = [(spec, result) for spec, result in found if result]
    for name in GRID_NAMES:
        if on_grid := [result for spec, result in built if spec.grid == name]:
            report(name, on_grid)
    report("all", [result for _, result in built])
    print(f"{count - len(built)} refused")


def passes_every_letter(number):
    texts = *WORDS, "Tiffany", "I LOVE YOU", "Zoë", "Hi!"
    shape = Shape("text", texts[number % len(texts)], has_bars=True)
    spec = replace(spec_for(number), shape=shape, size=None)
    size = size_with_area(spec, smallest_area(spec) * Random(number).choice([1, 1.5, 3]))
    maze = find_maze(replace(spec, size=size)).maze
    if not (passes := runs_through_every_letter(grid_of(spec, size), maze)):
        print(f"  not {shape} on {spec.grid} at {size}", flush=True)
    return passes


def words(count=120):
    with ProcessPoolExecutor() as pool:
        passed = sum(pool.map(passes_every_letter, range(count)))
    print(f"words: {passed} of {count} run from the first letter to the last, through every one")


if __name__ == "__main__":
    for name in sys.argv[1:] or ["sweep", "words"]:
        globals()[name]()
